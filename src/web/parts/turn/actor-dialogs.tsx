import { type ReactNode, useState } from "react";
import { labelFor } from "../../../rules/notes/working.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import type { Track } from "../../../rules/state/health.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/choice.tsx";
import { NumberField } from "../../ui/controls/field.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { safely } from "../context/safely.ts";
import { useTable } from "../context/table.ts";
import { sidesOf } from "../context/use-fight.ts";
import { sideChoices } from "../roster/roster.ts";
import { useAmount } from "../sheet/fields/amount.tsx";
import { pathOf } from "../sheet/fields/reading.ts";
import { Health, healthOf } from "../sheet/fields/tracks.tsx";

export interface ActorDialogProps {
  readonly actor: Actor;
  readonly onClose: () => void;
}

/** Harm or healing that no rule brought about. */
export function HealthDialog({ actor, onClose }: ActorDialogProps): ReactNode {
  const { send } = useTable();
  const { amount, box } = useAmount("By how much", { autoFocus: true });
  const tracks = healthOf(actor);
  const [first] = tracks;
  if (!first) return null;
  const disabled = amount === undefined;
  async function change({ instance, field }: Track, isHarm: boolean): Promise<void> {
    const [path, subtract] = [pathOf(instance, field), isHarm !== field.goesUp];
    if (!disabled && (await send({ type: "actor.adjust", actor: actor.id, path, by: amount, subtract }))) onClose();
  }
  const actions = (
    <>
      {tracks.map((track) => (
        <Button key={labelFor(track.instance, track.field)} disabled={disabled} onClick={() => change(track, false)}>
          Heal{tracks.length > 1 && ` ${track.instance === actor ? track.field.label : track.instance.name}`}
        </Button>
      ))}
      <Button type="submit" kind="primary" disabled={disabled}>
        Harm
      </Button>
    </>
  );
  const title = `${actor.name}: ${labelFor(first.instance, first.field)}`;
  return (
    <Dialog title={title} onClose={onClose} onSubmit={() => change(first, true)} actions={actions}>
      <Health actor={actor} />
      {box}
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
