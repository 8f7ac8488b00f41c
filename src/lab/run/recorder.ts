import type { Combatant } from "../../combat/combatant.ts";
import type { Flag } from "../../formula/check/tree.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Watcher } from "../../rules/run-context.ts";
import type { Actor } from "../../rules/state/actor.ts";
import { isHealth } from "../../rules/state/health.ts";
import type { HealthGauge } from "../../rules/state/health-gauge.ts";
import type { Instance } from "../../rules/state/instance.ts";
import {
  type CombatantTally,
  challenge,
  count,
  emptyTally,
  PARTS,
  type SideTally,
  type Tally,
} from "../report/tally.ts";
import type { Arena } from "./arena.ts";

interface Row {
  readonly combatant: Combatant;
  readonly gauge: HealthGauge;
  readonly tally: CombatantTally;
  readonly side: Side;
  /** It has been out at some time in this fight. */
  fell: boolean;
}

interface Side {
  readonly name: string;
  readonly tally: SideTally;
  /** What is left of it at the end of this fight. */
  strength: number;
}

/** Plays the fights numbered `first` to `last`, and counts what happens in them. */
export function playBatch(arena: Arena, first: number, last: number): Tally {
  const recorder = new Recorder(arena);
  arena.fight.context.watcher = recorder;
  for (let number = first; number <= last; number++) recorder.close(number, arena.play(number));
  arena.fight.context.watcher = undefined;
  return recorder.tally;
}

class Recorder implements Watcher {
  readonly tally: Tally;
  private readonly sides: readonly Side[];
  private readonly rows: readonly Row[];

  constructor(private readonly arena: Arena) {
    const { combatants } = arena.fight;
    const names = [...new Set(combatants.map(({ side }) => side))];
    this.tally = emptyTally(names.length, combatants.length);
    this.sides = this.tally.sides.map((tally, index) => ({ name: names[index] as string, tally, strength: 0 }));
    this.rows = combatants.map((combatant, index) => ({
      combatant,
      gauge: arena.gauges[index] as HealthGauge,
      tally: this.tally.combatants[index] as CombatantTally,
      side: this.sides[names.indexOf(combatant.side)] as Side,
      fell: false,
    }));
  }

  flag({ label }: Flag, roller: Actor): void {
    count(this.rowOf(roller).tally.flags, label);
  }

  change(instance: Instance, field: Field, from: number, to: number, cause: Actor): void {
    if (!isHealth(instance, field)) return;
    const { owner } = instance;
    const harm = Math.round((field.goesUp ? to - from : from - to) * PARTS);
    if (harm <= 0) return;
    const row = this.rowOf(owner);
    row.tally.taken += harm;
    row.fell ||= owner.isOut;
    if (cause !== owner) this.rowOf(cause).tally.dealt += harm;
  }

  effect(actor: Actor): void {
    this.rowOf(actor).fell ||= actor.isOut;
  }

  close(number: number, limit: string | undefined): void {
    const { tally } = this;
    const { round, winner } = this.arena.fight;
    let strength = 0;
    for (const row of this.rows) {
      const { actor, gone } = row.combatant;
      const out = actor.isOut;
      if (row.fell || out) row.tally.down++;
      if (gone) row.tally.fled++;
      row.fell = false;
      const left = out || gone ? 0 : 1 + row.gauge.share;
      row.side.strength += left;
      strength += left;
    }
    for (const side of this.sides) {
      if (limit === undefined && side.name === winner) side.tally.wins++;
      challenge(side.tally.worst, strength - 2 * side.strength, number);
      side.strength = 0;
    }
    tally.fights++;
    challenge(tally.longest, round, number);
    if (limit !== undefined) count(tally.limits, limit);
    else count(tally.rounds, round);
    if (limit === undefined && winner === undefined) tally.draws++;
  }

  private rowOf(actor: Actor): Row {
    return this.rows[this.arena.fight.find(actor)?.listed ?? 0] as Row;
  }
}
