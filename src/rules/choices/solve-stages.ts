// The exact odds of a check with pools or choices. It tries each way that the dice can fall, and takes each choice by
// its default. Rerolls that start from the same kept dice are solved once.

import type { Flag } from "../../formula/check/tree.ts";
import { localsRead, walk } from "../../formula/check/walk.ts";
import type { PoolDie } from "../../formula/dice/pool-dice.ts";
import { shown } from "../../formula/explain/trace.ts";
import { add } from "../../formula/run/arithmetic.ts";
import { Frame } from "../../formula/run/frame.ts";
import { TooMuchWork } from "../../formula/run/meter.ts";
import type { Value } from "../../formula/value.ts";
import type { GameFormula } from "../../game/model/formula.ts";
import type { Assignment, ChoosingSide, Stages } from "../../game/model/play/choice.ts";
import type { Cost } from "../../game/model/play/cost.ts";
import type { CheckStep } from "../../game/model/play/step.ts";
import type { Branch } from "../../odds/solve/branches.ts";
import { FlagTray, remembered } from "../../odds/solve/branches.ts";
import { COST, Effort, TooCostly } from "../../odds/solve/effort.ts";
import { solve } from "../../odds/solve/solve.ts";
import { cleanChance } from "../../odds/statistics.ts";
import type { CheckOdds } from "../checks/preview.ts";
import type { Actor } from "../state/actor.ts";
import type { Instance } from "../state/instance.ts";
import { fuser } from "./fuse.ts";
import type { Move } from "./moves.ts";
import { hasDiceCached, Moves } from "./moves.ts";
import { PoolOdds } from "./pool-odds.ts";

/** Chances by index: success first, then each outcome, then each flag. */
type Chances = Float64Array;

const MOST_FLAGS = 30;
const CUT = 1e-15;
const fusers = new WeakMap<Stages, ReturnType<typeof fuser>>();

export function solveStages(step: CheckStep, stages: Stages, frame: Frame): CheckOdds {
  const solver = new StageSolver(step, stages, frame, []);
  const chances = metered(frame, 4, () => solver.fromTheStart());
  const { outcomes } = step.rule;
  const flags = new Set([...flagsIn(stages), ...solver.tray.flags]);
  const chanceOf = (index: number): number => cleanChance(chances[index] ?? 0);
  const flagChance = (bit: number): number => (bit < 0 ? 0 : chanceOf(1 + outcomes.length + bit));
  const [goal, otherGoal] = solver.goals;
  return {
    success: chanceOf(0),
    goal: otherGoal === undefined ? goal : undefined,
    outcomes: outcomes.map((name, index) => ({ name, chance: chanceOf(1 + index) })),
    flags: [...flags].map((flag) => ({ flag, chance: flagChance(solver.tray.flags.indexOf(flag)) })),
  };
}

function flagsIn({ roll, raise }: Stages): Flag[] {
  const nodes = [...roll.flatMap((it) => (it.kind === "value" ? it.value.node : [])), raise.node];
  return nodes.flatMap(walk).flatMap((node) => (node.kind === "raise" ? node.flag : []));
}

/** Gives a side's chance of success after a move, or after keeping the dice. There is none if that is too costly. */
export function chanceSolver(
  step: CheckStep,
  stages: Stages,
  moves: Moves,
  frame: Frame,
  side: ChoosingSide,
): (move?: Move) => number | undefined {
  let solver: StageSolver | undefined;
  let isCostly = false;
  return (move) => {
    if (isCostly) return undefined;
    try {
      const [success = 0] = metered(frame, 1, () => {
        solver ??= new StageSolver(step, stages, frame, moves.made);
        return solver.after(move, stages.sides.indexOf(side));
      });
      return cleanChance(side.isOpponent ? 1 - success : success);
    } catch (error) {
      isCostly = error instanceof TooCostly;
      if (isCostly) return undefined;
      throw error;
    }
  };
}

/** Odds that take too long must not stop the roll itself, so they have their own limit on work. */
function metered(frame: Frame, allowances: number, solve: () => Chances): Chances {
  try {
    return (frame.self as Actor).meter.aside(allowances, solve);
  } catch (error) {
    throw error instanceof TooMuchWork ? new TooCostly() : error;
  }
}

class StageSolver {
  readonly tray = new FlagTray();
  /** The first two different goals that have come up. */
  readonly goals: number[] = [];
  private readonly effort = new Effort(CUT);
  private readonly frame: Frame;
  private readonly moves: Moves;
  private readonly pools: PoolOdds;
  /** By local, the flags that its dice have raised. */
  private readonly raised: number[] = [];
  private readonly values = new Map<GameFormula, () => readonly Branch[]>();
  private readonly rerolls = new Map<string, Chances>();
  /** A spare local that names the moves made so far, since what they have paid may change what formulas give. */
  private readonly history: number;
  private readonly leafCost: number;
  private readonly fused: ReturnType<typeof fuser>;

  constructor(
    private readonly step: CheckStep,
    private readonly stages: Stages,
    { self, locals }: Frame,
    made: readonly Move[],
  ) {
    this.history = locals.length;
    this.fused = fusers.get(stages) ?? fuser(stages);
    fusers.set(stages, this.fused);
    this.frame = new Frame(this.tray, self, [...locals, ""]);
    this.moves = new Moves(step, stages, this.frame);
    this.moves.made.push(...made);
    this.pools = new PoolOdds(stages, this.frame, this.effort);
    this.leafCost = COST.entry + walk(stages.settle.node).length * COST.cell;
  }

  fromTheStart(): Chances {
    const sum = this.blank();
    this.assign(this.fused(this.stages.roll), [], 0, 1, (chance) => this.decide(0, chance, sum));
    return sum;
  }

  after(move: Move | undefined, side: number): Chances {
    const sum = this.blank();
    if (move) this.take(move, side, 1, sum);
    else this.decide(side + 1, 1, sum);
    return sum;
  }

  /** Adds to `sum` what comes of the dice as they lie, if each side from this one on takes its defaults. */
  private decide(from: number, chance: number, sum: Chances): void {
    const { stages, frame } = this;
    this.effort.spend(this.leafCost);
    const isSuccess = stages.settle.run(frame);
    for (let side = from; side < stages.sides.length; side++) {
      const move = this.moves.byDefault(stages.sides[side] as ChoosingSide);
      if (move) {
        this.take(move, side, chance, sum);
        return;
      }
    }
    this.count(isSuccess, chance, sum);
  }

  private count(isSuccess: boolean, chance: number, sum: Chances): void {
    const { step, frame, tray, goals } = this;
    const { outcomes } = step.rule;
    const addAt = (index: number): void => {
      sum[index] = (sum[index] as number) + chance;
    };
    if (isSuccess) addAt(0);
    const outcome = step.outcome ? outcomes.indexOf(step.outcome.read(frame)) : -1;
    if (outcome >= 0) addAt(1 + outcome);
    tray.raised = 0;
    for (const { index } of this.stages.roll) tray.raised |= this.raised[index] ?? 0;
    this.stages.raise.run(frame);
    for (let bit = 0, bits = tray.raised; bits !== 0; bit++, bits >>= 1) if (bits & 1) addAt(1 + outcomes.length + bit);
    const goal = goals.length < 2 ? step.goal?.read(frame) : undefined;
    if (goal !== undefined && goal !== goals[0]) goals.push(goal);
  }

  private take(move: Move, side: number, chance: number, sum: Chances): void {
    const { moves, frame } = this;
    const { assignments, costs, rollsDice, key } = move.choice;
    const before = frame.locals.slice();
    moves.focus(move);
    const thrown = assignments.map((it) => (it.kind === "pool" ? moves.thrown(it, move) : undefined));
    const paid = costs.map(({ amount }) => amount.read(frame));
    frame.locals[this.history] = `${before[this.history]}/${side} ${key} ${move.amount} ${paid}`;
    const solve = (weight: number, into: Chances): void => {
      const refund = payForNow(costs, paid, frame);
      moves.made.push(move);
      try {
        this.assign(this.fused(assignments), thrown, 0, weight, (each) => this.decide(side, each, into));
      } finally {
        moves.made.pop();
        refund();
      }
    };
    try {
      if (!rollsDice) solve(chance, sum);
      else {
        const start = this.startOf(assignments, thrown);
        const known = this.rerolls.get(start) ?? this.blank();
        if (!this.rerolls.has(start)) solve(1, known);
        this.rerolls.set(start, known);
        for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] as number) + chance * (known[at] as number);
      }
    } finally {
      for (let at = 0; at < before.length; at++) frame.locals[at] = before[at] as Value;
    }
  }

  /** All that a reroll's results depend on: the moves so far, and whatever it keeps or reads. */
  private startOf(assignments: readonly Assignment[], thrown: readonly (readonly number[] | undefined)[]): string {
    const { locals } = this.frame;
    const replaced = replacedUnread(assignments);
    let start = String(locals[this.history]);
    for (const { index, kind } of this.stages.roll) {
      if (replaced.has(index)) continue;
      const gone = thrown[assignments.findIndex((it) => it.index === index)] ?? [];
      const faces =
        kind === "pool" && (locals[index] as readonly PoolDie[]).map((die, at) => (gone.includes(at) ? "?" : die.face));
      start += `|${faces ? faces.sort() : shown(locals[index] ?? null)} ${this.raised[index] ?? 0}`;
    }
    return start;
  }

  /** Calls `next` for each way that the assignments from `at` on can come out. */
  private assign(
    assignments: readonly Assignment[],
    thrown: readonly (readonly number[] | undefined)[],
    at: number,
    chance: number,
    next: (chance: number) => void,
  ): void {
    const assignment = assignments[at];
    if (!assignment) {
      next(chance);
      return;
    }
    const { frame, raised } = this;
    const { index } = assignment;
    const [value, flags] = [frame.locals[index] as Value, raised[index] ?? 0];
    if (assignment.kind === "value" && !hasDiceCached(assignment.value)) {
      frame.locals[index] = assignment.value.read(frame);
      raised[index] = 0;
      this.assign(assignments, thrown, at + 1, chance, next);
    } else {
      const ways =
        assignment.kind === "pool"
          ? this.pools.ways(assignment, thrown[at], this.moves.areUsedUp)
          : this.ways(assignment.value);
      for (const way of ways) {
        frame.locals[index] = way.value;
        raised[index] = way.flags;
        this.assign(assignments, thrown, at + 1, chance * way.chance, next);
      }
    }
    frame.locals[index] = value;
    raised[index] = flags;
  }

  private ways(formula: GameFormula): readonly Branch[] {
    const { frame, effort, tray } = this;
    const find =
      this.values.get(formula) ??
      remembered(() => solve(formula.node, frame, effort, tray).outcomes, frame.locals, [
        this.history,
        ...new Set(localsRead(formula.node)),
      ]);
    this.values.set(formula, find);
    return find();
  }

  private blank(): Chances {
    return new Float64Array(1 + this.step.rule.outcomes.length + MOST_FLAGS);
  }
}

const unread = new WeakMap<readonly Assignment[], ReadonlySet<number>>();

/** The locals that some assignments replace without reading. Reading a goal or a success may read any of them. */
function replacedUnread(assignments: readonly Assignment[]): ReadonlySet<number> {
  const known = unread.get(assignments);
  if (known) return known;
  const [replaced, read] = [new Set<number>(), new Set<number>()];
  let readsResults = false;
  for (const each of assignments) {
    const formula = each.kind === "pool" ? each.pool.die : each.value;
    for (const index of localsRead(formula.node)) if (!replaced.has(index)) read.add(index);
    readsResults ||= each.kind === "value" && each.isSpare === true && read.size > 0;
    if (each.kind === "value" && !read.has(each.index)) replaced.add(each.index);
  }
  unread.set(assignments, readsResults ? new Set() : replaced);
  return replacedUnread(assignments);
}

/** Pays without a word in the log, and gives a function that takes the payment back. */
function payForNow(costs: readonly Cost[], amounts: readonly number[], frame: Frame): () => void {
  const refunds = costs.map(({ of, field }, at) => {
    const instance = of.read(frame) as Instance | null;
    const [stored, amount = 0] = [instance?.stored[field.index], amounts[at]];
    instance?.set(field, add(instance.base(field.index) as number, field.goesUp ? amount : 0 - amount));
    return () => instance?.store(field, stored);
  });
  return () => {
    for (const refund of refunds.reverse()) refund();
  };
}
