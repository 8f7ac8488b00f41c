import { type ReactNode, useState } from "react";
import type { Reach } from "../../../combat/movement.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import { lengthText } from "../../../rules/steps/action.ts";
import { Button } from "../../ui/controls/button.tsx";
import { NumberField } from "../../ui/controls/field.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { type SeatAtTable, useTable } from "../context/table.ts";

export function reachText(table: SeatAtTable, { acting, farthest }: Reach): string {
  if (farthest === Infinity) return "";
  if (farthest <= 0) return "No movement left.";
  if (acting >= farthest) return `Move up to ${lengthText(table, farthest)}.`;
  const rest = `${lengthText(table, farthest)} and do nothing else.`;
  return acting > 0 ? `Move ${lengthText(table, acting)} and still act, or ${rest}` : `Move ${rest}`;
}

/** Without a map, a move is only a distance. */
export function MoveDialog({ actor, reach, onClose }: { actor: Actor; reach: Reach; onClose: () => void }): ReactNode {
  const table = useTable();
  const [length, setLength] = useState(Math.max(1, Number.isFinite(reach.acting) ? reach.acting || reach.farthest : 1));
  const tooFar = length > reach.farthest;

  function move(): void {
    onClose();
    table.send({ type: "fight.move", actor: actor.id, to: length, anyway: tooFar || undefined });
  }

  const actions = (
    <Button type="submit" kind="primary" disabled={tooFar && !table.isGm}>
      {tooFar && table.isGm ? "Do it anyway" : `Move ${lengthText(table, length)}`}
    </Button>
  );
  return (
    <Dialog title={`${actor.name}: Move`} onClose={onClose} onSubmit={move} actions={actions}>
      <NumberField
        label="How far"
        hint={reachText(table, reach)}
        error={tooFar ? `That is too far. ${reachText(table, reach)}` : undefined}
        min={1}
        value={length}
        onChange={setLength}
        autoFocus
      />
    </Dialog>
  );
}
