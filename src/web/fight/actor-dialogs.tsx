import { type ReactNode, useState } from "react";
import type { Actor } from "../../rules/actor.ts";
import type { Track } from "../../rules/health.ts";
import { labelFor } from "../../rules/working.ts";
import { useAmount } from "../sheet/amount.tsx";
import { pathOf } from "../sheet/reading.ts";
import { safely } from "../sheet/safely.ts";
import { Health, healthOf } from "../sheet/tracks.tsx";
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
  const { send } = useTable();
  const { amount, box } = useAmount("By how much", { autoFocus: true });
  const tracks = healthOf(actor);
  const [first] = tracks;
  if (!first) return null;
  const disabled = amount === undefined;
  async function change({ thing, field }: Track, isHarm: boolean): Promise<void> {
    const [path, subtract] = [pathOf(thing, field), isHarm !== field.goesUp];
    if (!disabled && (await send({ type: "actor.adjust", actor: actor.id, path, by: amount, subtract }))) onClose();
  }
  const actions = (
    <>
      {tracks.map((track) => (
        <Button key={labelFor(track.thing, track.field)} disabled={disabled} onClick={() => change(track, false)}>
          Heal{tracks.length > 1 && ` ${track.thing === actor ? track.field.label : track.thing.name}`}
        </Button>
      ))}
      <Button type="submit" kind="primary" disabled={disabled}>
        Harm
      </Button>
    </>
  );
  const title = `${actor.name}: ${labelFor(first.thing, first.field)}`;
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
