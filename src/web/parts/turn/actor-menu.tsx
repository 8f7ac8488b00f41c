import { type ReactNode, useState } from "react";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { Menu } from "../../ui/overlays/menu.tsx";
import { SheetContext } from "../context/sheet.ts";
import { editorOf } from "../context/sheet-editor.ts";
import { useTable } from "../context/table.ts";
import { useFight } from "../context/use-fight.ts";
import { EffectDialog } from "../sheet/dialogs/effect-dialog.tsx";
import { ActionMenu } from "./action-menu.tsx";
import { type ActorDialogProps, HealthDialog, StandingDialog } from "./actor-dialogs.tsx";
import { TokenDialog } from "./token-dialog.tsx";

const DIALOGS = {
  act: ActDialog,
  health: HealthDialog,
  effect: NewEffect,
  standing: StandingDialog,
  token: TokenDialog,
};

/** What the GM can do to one combatant, or to one token. */
export default function ActorMenu({ id }: { id: string }): ReactNode {
  const { view, game, actor, send, show } = useTable();
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const [seen, loaded] = [view.actors[id], actor(id)];
  if (!seen || !loaded) return null;
  const { name, kind, hidden, place } = seen;
  const fighting = view.fight?.combatants[id]?.gone === false;
  const { health } = game.roles;
  const Opened = open && DIALOGS[open];
  return (
    <>
      <Menu
        small
        label={`More for ${name}`}
        items={[
          fighting && id !== view.fight?.active && { label: "Act out of turn…", onSelect: () => setOpen("act") },
          health && { label: `${health.label}…`, onSelect: () => setOpen("health") },
          { label: "Add an effect…", onSelect: () => setOpen("effect") },
          fighting && { label: "Initiative and side…", onSelect: () => setOpen("standing") },
          {
            label: hidden ? "Reveal" : "Hide",
            onSelect: () => send({ type: "actor.token", actor: id, hidden: !hidden }),
          },
          kind === "creature" && {
            label: seen.open ? "Keep its numbers secret" : "Show players its numbers",
            onSelect: () => send({ type: "actor.token", actor: id, open: !seen.open }),
          },
          view.map !== null && { label: "Size and portrait…", onSelect: () => setOpen("token") },
          { label: "Open the sheet", onSelect: () => show(id) },
          fighting && { label: "Make it flee", onSelect: () => send({ type: "fight.flee", actor: id }) },
          fighting && { label: "Remove from the fight", onSelect: () => send({ type: "fight.leave", actor: id }) },
          !fighting &&
            place !== null && {
              label: "Take off the map",
              onSelect: () => send({ type: "map.place", actor: id, to: null }),
            },
          !fighting &&
            kind === "creature" && {
              label: "Remove from the table",
              onSelect: () => send({ type: "actor.remove", actor: id }),
            },
        ]}
      />
      {Opened && <Opened actor={loaded} onClose={() => setOpen(undefined)} />}
    </>
  );
}

function ActDialog({ actor, onClose }: ActorDialogProps): ReactNode {
  const fight = useFight();
  return (
    <Dialog title={`${actor.name}, out of turn`} onClose={onClose}>
      {fight && <ActionMenu fight={fight} actor={actor} />}
    </Dialog>
  );
}

function NewEffect({ actor, onClose }: ActorDialogProps): ReactNode {
  const editor = editorOf(useTable(), actor.id);
  return (
    <SheetContext value={{ actor, open: onClose, inspect: onClose }}>
      <EffectDialog editor={editor} onClose={onClose} />
    </SheetContext>
  );
}
