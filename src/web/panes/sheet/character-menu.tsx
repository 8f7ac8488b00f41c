import type { ReactNode } from "react";
import { Suspense, useState } from "react";
import type { Actor } from "../../../rules/state/actor.ts";
import type { ActorView } from "../../../table/visibility/view.ts";
import { saveFile } from "../../parts/builder/state/save-file.ts";
import { useTable } from "../../parts/context/table.ts";
import { IS_SITE } from "../../ui/browser/site.ts";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { Menu } from "../../ui/overlays/menu.tsx";

const TakeHome = lazyPart(() => import("../../parts/travel/take-home.tsx"));

export function CharacterMenu({ actor, seen }: { actor: Actor; seen: ActorView }): ReactNode {
  const { id: table, view, isGm, plays, send, show } = useTable();
  const [isLeaving, setLeaving] = useState(false);
  const travels = seen.kind === "character" && plays(actor.id);
  const { id } = actor;
  const players = Object.entries(view.seats).filter(
    ([seat, { role }]) => isGm && role === "player" && seat !== seen.seat,
  );

  return (
    <>
      <Suspense>{isLeaving && <TakeHome actor={actor} onClose={() => setLeaving(false)} />}</Suspense>
      <Menu
        label={`More for ${actor.name}`}
        items={[
          travels && { label: IS_SITE ? "Take to a table…" : "Take home…", onSelect: () => setLeaving(true) },
          {
            label: "Save as a file",
            onSelect: () => saveFile(actor, travels ? { table, travel: view.travels[id]?.travel } : undefined),
          },
          { label: "Print", onSelect: () => print() },
          !isGm &&
            seen.seat === view.me.id &&
            seen.kind === "character" && {
              label: "Put back for anyone to pick up",
              onSelect: async () => (await send({ type: "character.claim", actor: id, seat: null })) && show(undefined),
            },
          ...players.map(([seat, { name }]) => ({
            label: `Give to ${name}`,
            onSelect: () => send({ type: "character.claim", actor: id, seat }),
          })),
          isGm &&
            seen.seat !== null && {
              label: "Free for anyone to pick up",
              onSelect: () => send({ type: "character.claim", actor: id, seat: null }),
            },
          isGm &&
            seen.seat === null && {
              label: seen.hidden ? "Reveal to the players" : "Hide from the players",
              onSelect: () => send({ type: "actor.token", actor: id, hidden: !seen.hidden }),
            },
          isGm &&
            seen.seat === null && {
              label: seen.open ? "Keep its numbers secret" : "Show players its numbers",
              onSelect: () => send({ type: "actor.token", actor: id, open: !seen.open }),
            },
          isGm && {
            label: "Remove from the table",
            danger: true,
            onSelect: () => send({ type: "actor.remove", actor: id }),
          },
        ]}
      />
    </>
  );
}
