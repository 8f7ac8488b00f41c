import type { Fight } from "../../combat/fight.ts";
import type { Rolls, Tie } from "../../combat/turn-order.ts";
import { insert, rollOrder } from "../../combat/turn-order.ts";
import type { Initiative } from "../../game/model/roles.ts";
import type { Engine, EngineDice, Judge } from "../engine/engine.ts";
import { teamsOf } from "../engine/engine.ts";
import type { CombatantTally } from "../report/tally.ts";
import { count } from "../report/tally.ts";
import { CompiledFighter } from "./fighter.ts";
import type { Generated, Machine } from "./machine.ts";
import type { Program } from "./program.ts";

/** A fight played by compiled rules. It keeps the turns as `combat/fight.ts` does, for a fight that nobody joins late. */
export class CompiledEngine implements Engine, Rolls<CompiledFighter> {
  readonly fighters: readonly CompiledFighter[];
  readonly rule: Initiative;
  readonly machine: Machine;
  round = 0;
  active: CompiledFighter | undefined = undefined;
  private order: readonly CompiledFighter[] = [];
  /** The place in the order of the next who is due. */
  private next = 0;
  private wasDecided = false;
  private changeCount = 0;
  /** The `changeCount` at which `wasDecided` was worked out. */
  private decidedAt = -1;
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
    this.counted = Int32Array.of(dealt, taken, ...flags.values(), ...actions.values());
    this.totals = new Float64Array(this.counted.length * this.fighters.length);
  }

  get decided(): boolean {
    if (this.machine.isStirred) this.takeStock();
    return this.wasDecided;
  }

  get changes(): number {
    if (this.machine.isStirred) this.takeStock();
    return this.changeCount;
  }

  get isLastTurn(): boolean {
    return !this.order.slice(this.next).some(({ standing }) => standing);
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

  /** Someone has moved or left. */
  noteChange(): void {
    this.changeCount++;
  }

  /** Finds out who is out. That is asked at every turn, and seldom changes. */
  takeStock(): void {
    const { fighters, machine } = this;
    const { cell, workOut, isVolatile } = this.program.isOut;
    const { cells } = machine;
    for (let at = 0; at < fighters.length; at++) {
      const fighter = fighters[at] as CompiledFighter;
      const known = cells[cell + 1 + at];
      const isOut = known === 0 ? false : known === 1 || workOut.run(at + 1) !== 0;
      if (isOut !== fighter.wasOut) this.changeCount++;
      fighter.wasOut = isOut;
    }
    if (this.decidedAt !== this.changeCount) this.wasDecided = isDecided(fighters);
    this.decidedAt = this.changeCount;
    machine.isStirred = isVolatile;
  }

  start(): void {
    const { program, fighters } = this;
    this.machine.texts.forgetNew();
    for (const fighter of fighters) fighter.rollNumbers();
    for (const { answer } of fighters) {
      program.enter.run(answer);
      this.raise(program.events.start, answer);
    }
    this.advance();
  }

  endTurn(): void {
    if (this.active) this.finishTurn(this.active);
    this.advance();
  }

  bookmark(): () => void {
    const { round, active, order, next, fighters } = this;
    const restoreRules = this.machine.bookmark();
    const states = fighters.map(({ token: { x, y }, walked, score, rollOffs, gone }) => ({
      x,
      y,
      walked,
      score,
      rollOffs,
      gone,
    }));
    return () => {
      restoreRules();
      this.round = round;
      this.active = active;
      this.order = order;
      this.next = next;
      this.changeCount++;
      for (let at = 0; at < fighters.length; at++) {
        const fighter = fighters[at] as CompiledFighter;
        const state = states[at] as (typeof states)[number];
        fighter.token.x = state.x;
        fighter.token.y = state.y;
        fighter.walked = state.walked;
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
    this.changeCount++;
    machine.isStirred = true;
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

  /** Goes on to the next who can act. If a whole round passes with nobody able, it rests there, with none active. */
  private advance(): void {
    const { round, program } = this;
    for (;;) {
      if (this.next === this.order.length) {
        this.active = undefined;
        if (this.round > round) return;
        this.startRound();
      }
      const fighter = this.order[this.next++] as CompiledFighter;
      this.active = fighter;
      this.machine.begin();
      program.clocks?.tick(fighter.answer, false);
      if (!fighter.gone) program.events.turn?.run(fighter.answer);
      if (fighter.standing) return;
      this.finishTurn(fighter);
    }
  }

  private finishTurn(fighter: CompiledFighter): void {
    const { program } = this;
    fighter.walked = 0;
    if (!fighter.gone) this.raise(program.events.turnEnd, fighter.answer);
    program.clocks?.tick(fighter.answer, true);
  }

  private startRound(): void {
    const { program, fighters } = this;
    this.machine.cells[program.facts.round] = ++this.round;
    if (this.round === 1 || this.rule.every === "round") this.order = rollOrder(this, fighters);
    this.next = 0;
    if (!program.events.round && !program.initiative.score) return;
    for (let at = 0; at < fighters.length; at++) {
      const fighter = fighters[at] as CompiledFighter;
      if (fighter.gone) continue;
      this.raise(program.events.round, fighter.answer);
      const score = program.initiative.score?.run(fighter.answer) ?? fighter.score;
      if (score === fighter.score) continue;
      fighter.score = score;
      this.order = insert(this, this.order, fighter);
    }
  }

  private raise(event: Generated | undefined, actor: number): void {
    if (event === undefined) return;
    this.machine.begin();
    event.run(actor);
  }
}

/** No two sides are still standing. */
function isDecided(fighters: readonly CompiledFighter[]): boolean {
  let team = -1;
  for (let at = 0; at < fighters.length; at++) {
    const fighter = fighters[at] as CompiledFighter;
    if (fighter.gone || fighter.wasOut) continue;
    if (team >= 0 && fighter.team !== team) return false;
    team = fighter.team;
  }
  return true;
}
