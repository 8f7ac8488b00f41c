import type { Editor } from "./sheet.ts";
import type { SeatAtTable } from "./table.ts";

/** How this seat changes an actor's sheet. */
export function editorOf({ view, isGm, send }: SeatAtTable, actor: string): Editor {
  const others = Object.entries(view.actors).flatMap(([id, { name }]) => (id === actor ? [] : { id, name }));
  return { isGm, send, others, fighting: view.fight?.combatants[actor]?.gone === false };
}
