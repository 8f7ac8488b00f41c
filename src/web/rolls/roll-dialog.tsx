import type { ReactNode } from "react";
import { type Ground, peace } from "../../rules/ground.ts";
import type { Preview } from "../../rules/preview.ts";
import type { CommandOf } from "../../table/command.ts";
import { Chance } from "../sheet/chance.tsx";
import { useTable } from "../table/context.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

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

export function useGround(): Ground {
  const { view, actor } = useTable();
  return peace(Object.keys(view.actors).flatMap((id) => actor(id) ?? []));
}
