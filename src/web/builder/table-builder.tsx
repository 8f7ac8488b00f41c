import { type ReactNode, useRef } from "react";
import type { Method } from "../../game/building.ts";
import type { DataMap } from "../../game/data.ts";
import { patchBetween } from "../../table/patch.ts";
import { useHappening, useTable } from "../table/context.ts";
import { Builder } from "./builder.tsx";
import { tableKey } from "./progress.ts";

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
  const base = actor === undefined ? undefined : (view.actors[actor]?.data ?? undefined);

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

  async function finish(data: DataMap): Promise<boolean> {
    const done = await send(
      actor !== undefined && base
        ? { type: "actor.edit", actor, edits: patchBetween(base, data) }
        : { type: "character.add", data },
    );
    if (done) show(actor ?? done.created[0]);
    return done !== undefined;
  }

  return (
    <Builder
      game={game}
      base={base}
      storageKey={tableKey(id, actor)}
      mayAward={isGm}
      roll={roll}
      onDone={finish}
      onClose={onClose}
    />
  );
}
