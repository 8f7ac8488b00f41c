import { type ReactNode, useMemo, useRef } from "react";
import type { DataMap } from "../../../game/document/data.ts";
import type { Method } from "../../../game/model/building.ts";
import { useHappening, useTable } from "../context/table.ts";
import { Builder, type Built } from "./builder.tsx";
import { savedDrafts, tableKey } from "./state/progress.ts";

/** The builder at a table, for a new character or for `actor`. Its dice are the table's. */
export default function TableBuilder({
  actor,
  onClose,
}: {
  actor: string | undefined;
  onClose: () => void;
}): ReactNode {
  const { id, game, view, isGm, send, show } = useTable();
  const awaited = useRef<{ method: Method; resolve: (totals: number[]) => void }>(undefined);
  const seen = actor === undefined ? undefined : view.actors[actor];
  const saved = useMemo(() => savedDrafts(view.actors), [view.actors]);

  // With real dice the line comes long after the command is acknowledged.
  useHappening((happening) => {
    if (happening.type !== "line" || happening.line.seat !== view.me.id || !awaited.current) return;
    const [heading, ...rolls] = happening.line.notes;
    if (heading?.kind !== "event" || !heading.words.includes(awaited.current.method.label)) return;
    awaited.current.resolve(rolls.flatMap((note) => (note.kind === "dice" ? Number(note.working.value) : [])));
    awaited.current = undefined;
  });

  function roll(method: Method, typed?: boolean): Promise<number[] | undefined> {
    return new Promise((resolve) => {
      awaited.current = { method, resolve };
      send({ type: "method.roll", method: method.key, typed }).then((done) => done ?? resolve(undefined));
    });
  }

  async function finish(data: DataMap, { choices, draft, passport }: Built): Promise<boolean> {
    const done = await send(
      actor === undefined
        ? { type: "character.add", data, draft, traveler: passport && { table: id, passport } }
        : { type: "character.advance", actor, choices, draft },
    );
    if (done) show(actor ?? done.created[0]);
    return done !== undefined;
  }

  return (
    <Builder
      game={game}
      base={seen?.data ?? undefined}
      reopened={seen?.reopened}
      onReopen={isGm && actor ? (reopened) => send({ type: "character.reopen", actor, reopened }) : undefined}
      saved={saved}
      storageKey={tableKey(id, actor)}
      mayAward={isGm}
      roll={roll}
      onDone={finish}
      onClose={onClose}
    />
  );
}
