import { type ReactNode, useState } from "react";
import type { Actor } from "../../rules/actor.ts";
import { pathOf } from "../sheet/reading.ts";
import { safely } from "../sheet/safely.ts";
import { Level } from "../sheet/tracks.tsx";
import { useTable } from "../table/context.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/choice.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { NumberField } from "../ui/field.tsx";
import { sideChoices } from "./roster.ts";
import { sidesOf } from "./use-fight.ts";

export interface ActorDialogProps {
  readonly actor: Actor;
  readonly onClose: () => void;
}

/** Harm or healing that no rule brought about. */
export function HealthDialog({ actor, onClose }: ActorDialogProps): ReactNode {
  const { game, send } = useTable();
  const [amount, setAmount] = useState(1);
  const { health } = game.roles;
  if (!health) return null;
  const path = pathOf(actor, health);
  const harm = async (by: number): Promise<unknown> =>
    (await send({ type: "actor.adjust", actor: actor.id, path, by: health.goesUp ? by : -by })) && onClose();
  const actions = (
    <>
      <Button onClick={() => harm(-amount)}>Heal</Button>
      <Button type="submit" kind="primary">
        Harm
      </Button>
    </>
  );
  return (
    <Dialog title={`${actor.name}: ${health.label}`} onClose={onClose} onSubmit={() => harm(amount)} actions={actions}>
      <Level thing={actor} field={health} />
      <NumberField label="By how much" min={0} value={amount} onChange={setAmount} autoFocus />
    </Dialog>
  );
}

/** A combatant's place in the order, and whom it fights for. */
export function StandingDialog({ actor, onClose }: ActorDialogProps): ReactNode {
  const { view, game, send } = useTable();
  const { id } = actor;
  const was = {
    score: safely(() => actor.number(game.vocabulary.builtIn.initiative)) ?? 0,
    side: view.fight?.combatants[id]?.side ?? "",
  };
  const [score, setScore] = useState(was.score);
  const [side, setSide] = useState(was.side);

  function save(): void {
    if (score !== was.score) send({ type: "fight.score", actor: id, score });
    if (side !== was.side) send({ type: "fight.join", groups: [{ who: { actor: id }, side }] });
    onClose();
  }

  const hint =
    game.initiative.every === "round"
      ? "It is rolled again next round. To change this round, drag the order."
      : "A changed score counts from the next round.";
  const actions = (
    <Button type="submit" kind="primary">
      Save
    </Button>
  );
  return (
    <Dialog title={actor.name} onClose={onClose} onSubmit={save} actions={actions}>
      <NumberField label="Initiative" hint={hint} value={score} onChange={setScore} autoFocus />
      <Select label="Side" value={side} choices={sideChoices(sidesOf(view))} onChange={setSide} />
    </Dialog>
  );
}
