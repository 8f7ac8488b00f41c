import { canPay } from "../steps/costs.ts";
// What may be done with the dice as they lie. Playing a check and solving it both ask here, so they cannot disagree.

import { hasDice } from "../../formula/check/walk.ts";
import type { PoolDie } from "../../formula/dice/pool-dice.ts";
import { Frame } from "../../formula/run/frame.ts";
import type { GameFormula } from "../../game/model/formula.ts";
import type { Assignment, Choice, ChoosingSide, Stages } from "../../game/model/play/choice.ts";
import type { CheckStep } from "../../game/model/play/step.ts";
import { NO_DICE } from "../state/instance.ts";

/** Choices that one side may take in one roll, and the largest amount. Both keep every roll finite. */
export const MOST_MOVES = 20;
export const LARGEST_AMOUNT = 100;
const MOST_PICKS = 400;

/** One way of taking a choice. */
export interface Move {
  readonly choice: Choice;
  readonly amount: number;
  /** The dice that are thrown again, where the roller picks them. */
  readonly picked?: readonly PoolDie[];
}

type PoolAssignment = Assignment & { kind: "pool" };

export class Moves {
  /** All that have been made, by either side. */
  readonly made: Move[] = [];

  constructor(
    private readonly step: CheckStep,
    private readonly stages: Stages,
    private readonly frame: Frame,
  ) {}

  /** The first choice whose default holds, with the least amount for which it does. */
  byDefault(side: ChoosingSide): Move | undefined {
    const { frame } = this;
    for (const choice of side.choices) {
      if (!this.isLeft(choice, side) || !choice.when.every((test) => test.read(frame))) continue;
      const most = this.largestAmount(choice, choice.amount?.max);
      for (let amount = 1; amount <= most; amount++) {
        if (!this.canPay(choice, amount)) continue;
        const isWanted = choice.default
          ? choice.default.read(frame) && (choice.always || this.mayHelp(choice, side))
          : choice.rollsDice
            ? this.rankOf(frame, side) === 0
            : this.mayHelp(choice, side);
        if (isWanted && this.hasDiceToThrow(choice)) return { choice, amount };
      }
    }
    return undefined;
  }

  /**
   * Every move that is worth offering. Against a secret number, `sees` says which formulas the roller can work out, and
   * nothing else may narrow the offer, or the offer would give the secret away.
   */
  offered(side: ChoosingSide, sees?: (formula: GameFormula) => boolean): Move[] {
    return this.worthwhile(side, sees).flatMap((move) => {
      this.focus(move);
      return move.choice.most ? this.picks(move.choice).map((picked) => ({ ...move, picked })) : move;
    });
  }

  /** The same, without a move for each handful of dice that could be picked. */
  worthwhile(side: ChoosingSide, sees?: (formula: GameFormula) => boolean): Move[] {
    const isKnown = (formula: GameFormula): boolean => sees?.(formula) ?? true;
    return side.choices.flatMap((choice) => {
      if (!this.isLeft(choice, side) || !choice.when.every((it) => !isKnown(it) || it.read(this.frame))) return [];
      const max = choice.amount?.max;
      const moves: Move[] = [];
      let best = this.rankOf(this.frame, side);
      for (let amount = 1; amount <= this.largestAmount(choice, max && isKnown(max) ? max : undefined); amount++) {
        if (!this.canPay(choice, amount) || !this.hasDiceToThrow(choice)) continue;
        if (!sees && !choice.always) {
          // Of amounts that lead to the same result, only the least is offered.
          const rank = choice.rollsDice ? undefined : this.rankAfter(choice, side);
          if (rank === undefined ? !this.mayHelp(choice, side) : rank <= best) continue;
          best = rank ?? best;
        }
        moves.push({ choice, amount });
      }
      return moves;
    });
  }

  /** Whether no choice can follow, however the dice fall. */
  get areUsedUp(): boolean {
    const isUsed = (choice: Choice): boolean =>
      choice.times?.node.kind === "constant" &&
      this.made.filter((move) => move.choice === choice).length >= Number(choice.times.node.value);
    return this.stages.sides.every(({ choices }) => choices.every(isUsed));
  }

  /** Lets the choice's formulas read the move's amount. */
  focus({ choice, amount }: Move): void {
    if (choice.amount) this.frame.locals[choice.amount.index] = amount;
  }

  /** The positions in a pool of the dice that a move throws again. Unless they were picked, they are the lowest. */
  thrown(assignment: PoolAssignment, { choice, picked }: Move): number[] {
    const dice = this.frame.locals[assignment.index] as readonly PoolDie[];
    const open = this.eligible(assignment);
    if (!choice.most) return open;
    if (picked) return open.filter((at) => picked.includes(dice[at] as PoolDie));
    const face = (at: number): number => dice[at]?.face ?? 0;
    return open.sort((a, b) => face(a) - face(b)).slice(0, Math.max(0, choice.most.read(this.frame)));
  }

  private eligible({ index, again }: PoolAssignment): number[] {
    const { locals } = this.frame;
    const open: number[] = [];
    for (const [at, die] of (locals[index] as readonly PoolDie[]).entries()) {
      if (again) locals[again.die] = die;
      if (again?.test.read(this.frame)) open.push(at);
    }
    return open;
  }

  /** Each different handful of the dice that may be thrown again, the lowest first. */
  private picks(choice: Choice): PoolDie[][] {
    const pool = choice.assignments.find((it): it is PoolAssignment => it.kind === "pool");
    if (!pool || !choice.most) return [];
    const dice = this.frame.locals[pool.index] as readonly PoolDie[];
    const open = this.eligible(pool).map((at) => dice[at] as PoolDie);
    open.sort((a, b) => a.face - b.face);
    const most = choice.most.read(this.frame);
    const found: PoolDie[][] = [];
    const extend = (picked: PoolDie[], from: number): void => {
      for (let at = from; at < open.length && picked.length < most && found.length < MOST_PICKS; at++) {
        const die = open[at] as PoolDie;
        if (at > from && open[at - 1]?.face === die.face) continue;
        found.push([...picked, die]);
        extend([...picked, die], at + 1);
      }
    };
    extend([], 0);
    return found;
  }

  private isLeft(choice: Choice, side: ChoosingSide): boolean {
    let [all, these] = [0, 0];
    for (const move of this.made) {
      if (side.choices.includes(move.choice)) all++;
      if (move.choice === choice) these++;
    }
    return all < MOST_MOVES && these < (choice.times?.read(this.frame) ?? Infinity);
  }

  private largestAmount({ amount }: Choice, max: GameFormula<number> | undefined): number {
    return amount ? Math.min(LARGEST_AMOUNT, max?.read(this.frame) ?? Infinity) : 1;
  }

  private canPay(choice: Choice, amount: number): boolean {
    this.focus({ choice, amount });
    return canPay(choice.costs, this.frame);
  }

  private hasDiceToThrow({ assignments, most }: Choice): boolean {
    if (most && most.read(this.frame) < 1) return false;
    const onlyPools = assignments.every((it) => it.kind === "pool" || !hasDiceCached(it.value));
    const pools = assignments.filter((it) => it.kind === "pool");
    return !onlyPools || pools.length === 0 || pools.some((pool) => this.eligible(pool).length > 0);
  }

  /** Whether the move makes the result better or, if it rolls dice, whether there is a better result to be had. */
  private mayHelp(choice: Choice, side: ChoosingSide): boolean {
    const now = this.rankOf(this.frame, side);
    if (!choice.rollsDice) return this.rankAfter(choice, side) > now;
    return now === 0 || (!side.isOpponent && now < this.step.rule.outcomes.length);
  }

  private rankAfter({ assignments }: Choice, side: ChoosingSide): number {
    const trial = new Frame(NO_DICE, this.frame.self, this.frame.locals.slice());
    for (const each of assignments) if (each.kind === "value") trial.locals[each.index] = each.value.read(trial);
    this.stages.settle.run(trial);
    return this.rankOf(trial, side);
  }

  /** 0 for any failure. Among successes, an outcome that is listed earlier ranks higher. */
  private rankOf(frame: Frame, { isOpponent }: ChoosingSide): number {
    const { success, outcome, rule } = this.step;
    if (success.kind === "local" && frame.locals[success.index] === isOpponent) return 0;
    return outcome && !isOpponent ? rule.outcomes.length - rule.outcomes.indexOf(outcome.read(frame)) : 1;
  }
}

const rolled = new WeakMap<GameFormula, boolean>();

export function hasDiceCached(formula: GameFormula): boolean {
  const known = rolled.get(formula) ?? hasDice(formula.node);
  rolled.set(formula, known);
  return known;
}
