import type { ReactNode } from "react";
import type { Preview } from "../../../rules/checks/preview.ts";
import { peace, type Surroundings } from "../../../rules/surroundings.ts";
import type { CommandOf } from "../../../table/protocol/command.ts";
import { boardOf } from "../../../table/state/scenes.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { useTable } from "../context/table.ts";
import { Chance } from "../inputs/chance.tsx";

interface RollDialogProps {
  readonly title: string;
  readonly verb: string;
  readonly preview: Preview | undefined;
  readonly command: CommandOf<"check" | "act">;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function RollDialog({ title, verb, preview, command, onClose, children }: RollDialogProps): ReactNode {
  const { view, isGm, send } = useTable();
  const refused = preview?.refusal !== undefined;
  const { typesDice } = view.me;

  function roll(typed?: boolean): void {
    onClose();
    send({ ...command, typed, anyway: refused || undefined });
  }

  const actions = (
    <>
      <Chance preview={preview} />
      {view.allowsTypedDice && (!preview || preview.odds) && (
        <Button onClick={() => roll(!typesDice)}>{typesDice ? "Roll for me" : "Real dice"}</Button>
      )}
      <Button type="submit" kind="primary" disabled={refused && !isGm} data-autofocus>
        {refused && isGm ? "Do it anyway" : verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} onSubmit={roll} actions={actions}>
      {children}
    </Dialog>
  );
}

export function useSurroundings(): Surroundings {
  const { view, actor } = useTable();
  return peace(
    Object.keys(view.actors).flatMap((id) => actor(id) ?? []),
    boardOf(view),
  );
}
