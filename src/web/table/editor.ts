import type { Editor } from "../sheet/context.ts";
import type { Table } from "./context.ts";

/** How this seat changes an actor's sheet. */
export function editorOf({ view, isGm, send }: Table, actor: string): Editor {
  const others = Object.entries(view.actors).flatMap(([id, { name }]) => (id === actor ? [] : { id, name }));
  return { isGm, send, others, fighting: view.fight?.combatants[actor]?.gone === false };
}
