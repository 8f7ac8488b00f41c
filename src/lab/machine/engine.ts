import type { Fight } from "../../combat/fight.ts";
import type { Parties, Rolls, Tie } from "../../combat/turn-order.ts";
import { insert, partiesOf, rollOrder } from "../../combat/turn-order.ts";
import type { Initiative } from "../../game/model/roles.ts";
import type { Engine, EngineDice, Habit, Judge } from "../engine/engine.ts";
import { teamsOf } from "../engine/engine.ts";
import type { CombatantTally } from "../report/tally.ts";
import { count } from "../report/tally.ts";
import { CompiledFighter } from "./fighter.ts";
import type { Generated, Machine } from "./machine.ts";
import type { Program } from "./program.ts";

/** A fight played by compiled rules. It does what `combat/fight.ts` does, for a fight that nobody joins late. */
export class CompiledEngine implements Engine, Rolls<CompiledFighter> {
  readonly fighters: readonly CompiledFighter[];
  readonly rule: Initiative;
  readonly machine: Machine;
  /** The cells have it too, for compiled code to read. */
  private order: readonly CompiledFighter[] = [];
  private readonly parties: Parties<CompiledFighter>;
  /** The offset of each thing that is counted, and for each of those in turn, every fighter's running total. */
  private readonly counted: Int32Array;
  private readonly totals: Float64Array;

  constructor(
    readonly fight: Fight,
    readonly program: Program,
  ) {
    const teams = teamsOf(fight);
    const { dealt, taken, flags, actions } = program.counts;
    this.machine = program.machine;
    this.rule = fight.game.initiative;
    this.fighters = fight.combatants.map((combatant, at) => new CompiledFighter(this, combatant, teams[at] as number));
    this.parties = partiesOf(this.rule, this.fighters);
    this.counted = Int32Array.of(dealt, taken, ...flags.values(), ...actions.values());
    this.totals = new Float64Array(this.counted.length * this.fighters.length);
  }

  get round(): number {
    return (this.machine.cells[this.program.facts.round] as number) | 0;
  }

  get active(): CompiledFighter | undefined {
    const active = this.machine.cells[this.program.turns.active] as number;
    return active === 0 ? undefined : this.fighters[active - 1];
  }

  get decided(): boolean {
    return this.program.standing.isDecided.run() !== 0;
  }

  get isLastTurn(): boolean {
    return !this.order.slice(this.machine.cells[this.program.turns.next]).some(({ standing }) => standing);
  }

  get dice(): EngineDice {
    return this.machine.dice as EngineDice;
  }

  set dice(dice: EngineDice) {
    this.machine.dice = dice;
  }

  get judge(): Judge | undefined {
    return this.machine.judge;
  }

  set judge(judge: Judge | undefined) {
    this.machine.judge = judge;
  }

  start(): void {
    const { program, fighters } = this;
    this.machine.texts.forgetNew();
    for (const fighter of fighters) fighter.rollNumbers();
    for (const { answer } of fighters) {
      program.enter.run(answer);
      this.raise(program.events.start, answer);
    }
    this.endTurn();
  }

  endTurn(): void {
    this.program.turns.endTurn.run(this);
  }

  playSimply(habits: readonly Habit[], turns: number): boolean {
    return this.program.turns.playSimply.run(this, habits, Math.min(turns, 2 ** 30)) !== 0;
  }

  bookmark(): () => void {
    const { order, fighters } = this;
    const { places } = this.program;
    const restoreRules = this.machine.bookmark();
    const states = fighters.map(({ token: { x, y }, score, rollOffs, gone }) => ({ x, y, score, rollOffs, gone }));
    return () => {
      restoreRules();
      this.order = order;
      for (let at = 0; at < fighters.length; at++) {
        const fighter = fighters[at] as CompiledFighter;
        const state = states[at] as (typeof states)[number];
        places.move(fighter.answer, state);
        fighter.score = state.score;
        fighter.rollOffs = state.rollOffs;
        fighter.gone = state.gone;
      }
    };
  }

  /** The counts are among the cells, so going back undoes them. */
  unwatched<T>(work: () => T): T {
    return work();
  }

  keepCounts(): void {
    const { counted, totals } = this;
    const { cells } = this.machine;
    const size = this.fighters.length;
    for (let row = 0, at = 0; row < counted.length; row++) {
      const first = (counted[row] as number) + 1;
      for (let cell = first; cell < first + size; cell++) (totals[at++] as number) += cells[cell] as number;
    }
  }

  takeCounts(tallies: readonly CombatantTally[]): void {
    const { dealt, taken, flags, actions } = this.program.counts;
    for (const [listed, tally] of tallies.entries()) {
      const total = (offset: number): number =>
        this.totals[this.counted.indexOf(offset) * tallies.length + listed] as number;
      tally.dealt += total(dealt);
      tally.taken += total(taken);
      for (const [label, offset] of flags) if (total(offset) > 0) count(tally.flags, label, total(offset));
      for (const [label, offset] of actions) if (total(offset) > 0) count(tally.actions, label, total(offset));
    }
    this.totals.fill(0);
  }

  leave(fighter: CompiledFighter): void {
    const { machine, program, fighters } = this;
    fighter.gone = true;
    machine.cells[program.facts.gone + fighter.answer] = 1;
    for (const offset of program.facts.others.values()) {
      for (const { answer } of fighters) {
        const others = machine.itemsOf(machine.cells[offset + answer] as number);
        machine.cells[offset + answer] = machine.listOf(others.filter((other) => other !== fighter.answer));
      }
    }
    this.raise(program.exit, fighter.answer);
    if (fighter === this.active && !this.decided) this.endTurn();
  }

  isPast(fighter: CompiledFighter): boolean {
    const hasRolled = !Number.isNaN(this.machine.cells[this.program.initiative.cell + fighter.answer]);
    return fighter.gone || (hasRolled && fighter.isOut && !fighter.isLingering);
  }

  shuffle(): void {
    this.program.initiative.deck?.shuffleIfDue(1);
  }

  score({ answer }: CompiledFighter, ally: CompiledFighter | undefined): number {
    const { roll, share } = this.program.initiative;
    this.machine.begin();
    return ally ? share.run(answer, ally.answer) : roll.run(answer);
  }

  tieBreak({ answer }: CompiledFighter, tie: Tie): number {
    this.machine.begin();
    return this.program.initiative.tieBreak.run(answer, this.rule.ties.indexOf(tie));
  }

  /** Compiled code calls this as each round begins, unless it knows that there is nothing to do. */
  startRound(): void {
    const { program, fighters } = this;
    if (this.round === 1 || this.rule.every === "round") this.order = rollOrder(this, fighters, this.parties);
    for (let at = 0; at < fighters.length && (program.events.round || program.initiative.score); at++) {
      const fighter = fighters[at] as CompiledFighter;
      if (fighter.gone) continue;
      this.raise(program.events.round, fighter.answer);
      const score = program.initiative.score?.run(fighter.answer) ?? fighter.score;
      if (score === fighter.score) continue;
      fighter.score = score;
      this.order = insert(this, this.order, fighter);
    }
    const { order, machine } = this;
    for (let at = 0; at < order.length; at++)
      machine.cells[program.turns.order + at] = (order[at] as CompiledFighter).answer;
  }

  private raise(event: Generated | undefined, actor: number): void {
    if (event === undefined) return;
    this.machine.begin();
    event.run(actor);
  }
}
