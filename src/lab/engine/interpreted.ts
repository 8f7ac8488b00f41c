import type { Fight } from "../../combat/fight.ts";
import type { Flag } from "../../formula/check/tree.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Watcher } from "../../rules/run-context.ts";
import type { Actor } from "../../rules/state/actor.ts";
import { isHealth } from "../../rules/state/health.ts";
import type { Instance } from "../../rules/state/instance.ts";
import type { CombatantTally } from "../report/tally.ts";
import { absorbCombatant, count, emptyCombatant, PARTS } from "../report/tally.ts";
import { bookmark } from "./bookmark.ts";
import type { Engine, EngineDice, Fighter, Judge } from "./engine.ts";
import { teamsOf } from "./engine.ts";
import { InterpretedFighter } from "./interpreted-fighter.ts";

/** A fight played by the rules as a table runs them. It is the specification of the compiled engine. */
export class InterpretedEngine implements Engine, Watcher {
  readonly fighters: readonly InterpretedFighter[];
  private judging: Judge | undefined = undefined;

  constructor(readonly fight: Fight) {
    const teams = teamsOf(fight);
    this.fighters = fight.combatants.map(
      (combatant, at) => new InterpretedFighter(fight, combatant, teams[at] as number),
    );
  }

  get round(): number {
    return this.fight.round;
  }

  get active(): Fighter | undefined {
    return this.fight.active && this.fighters[this.fight.active.listed];
  }

  get decided(): boolean {
    return this.fight.decided;
  }

  get isLastTurn(): boolean {
    const { order, active } = this.fight;
    return order.every((other) => other === active || other.turn === "done" || !other.standing);
  }

  get dice(): EngineDice {
    return this.fight.context.dice;
  }

  set dice(dice: EngineDice) {
    this.fight.context.dice = dice;
  }

  get judge(): Judge | undefined {
    return this.judging;
  }

  set judge(judge: Judge | undefined) {
    this.judging = judge;
    this.fight.context.judge =
      judge && ((actor, alternatives) => judge(this.fighterOf(actor)?.listed ?? -1, alternatives));
  }

  start(): void {
    for (const fighter of this.fighters) fighter.enter();
    this.fight.start();
  }

  endTurn(): void {
    this.fight.endTurn();
  }

  bookmark(): () => void {
    return bookmark(this.fight);
  }

  unwatched<T>(work: () => T): T {
    const { context } = this.fight;
    const { notes, watcher } = context;
    Object.assign(context, { notes: undefined, watcher: undefined });
    try {
      return work();
    } finally {
      Object.assign(context, { notes, watcher });
    }
  }

  /** It counts straight into the running total. */
  keepCounts(): void {}

  takeCounts(tallies: readonly CombatantTally[]): void {
    for (const [at, fighter] of this.fighters.entries()) {
      absorbCombatant(tallies[at] as CombatantTally, fighter.counts);
      fighter.counts = emptyCombatant();
    }
  }

  flag({ label }: Flag, roller: Actor): void {
    const fighter = this.fighterOf(roller);
    if (fighter) count(fighter.counts.flags, label);
  }

  change(instance: Instance, field: Field, from: number, to: number, cause: Actor): void {
    const harm = isHealth(instance, field) ? Math.round((field.goesUp ? to - from : from - to) * PARTS) : 0;
    if (harm <= 0) return;
    const [victim, culprit] = [this.fighterOf(instance.owner), this.fighterOf(cause)];
    if (victim) victim.counts.taken += harm;
    if (culprit && culprit !== victim) culprit.counts.dealt += harm;
    this.effect(instance.owner);
  }

  effect(actor: Actor): void {
    const fighter = this.fighterOf(actor);
    if (fighter) fighter.hasFallen ||= actor.isOut;
  }

  /** A sheet that the combatants share is none of them. */
  private fighterOf(actor: Actor): InterpretedFighter | undefined {
    const combatant = this.fight.find(actor);
    return combatant && this.fighters[combatant.listed];
  }
}
