import type { ReactNode } from "react";
import type { Actor } from "../../../rules/state/actor.ts";
import type { ActorView } from "../../../table/visibility/view.ts";
import { saveFile } from "../../parts/builder/state/save-file.ts";
import { useTable } from "../../parts/context/table.ts";
import { Menu } from "../../ui/overlays/menu.tsx";

export function CharacterMenu({ actor, seen }: { actor: Actor; seen: ActorView }): ReactNode {
  const { view, isGm, send, show } = useTable();
  const { id } = actor;
  const players = Object.entries(view.seats).filter(
    ([seat, { role }]) => isGm && role === "player" && seat !== seen.seat,
  );

  return (
    <Menu
      label={`More for ${actor.name}`}
      items={[
        { label: "Save as a file", onSelect: () => saveFile(actor) },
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
  );
}
