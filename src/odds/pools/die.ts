/**
 * What the modifiers that treat each die alone do to one die.
 *
 * Each of them is linear: the outcome of a die that is either this or that is the outcome of this plus the outcome
 * of that. So a row of values can be split into those that pass a test and those that fail, and each followed apart.
 */
import { type Faces, isCounting, passes, testsOf } from "../../formula/dice/pool.ts";
import type { Clamp, PoolModifier, Selection, Test, Triggered } from "../../formula/syntax/syntax.ts";
import { type ChanceRow, chained, massOf, point, RowSum } from "../solve/chance-row.ts";
import { COST, type Effort } from "../solve/effort.ts";
import { plainSum } from "./uniform.ts";

/** Whether it puts more dice in the pool, where other modifiers only change the ones that are there. */
export function addsDice(modifier: PoolModifier<number>): modifier is Triggered<number> {
  return modifier.kind === "explode" || modifier.kind === "explode once" || modifier.kind === "penetrate";
}

/** What a value adds to the total, given the modifiers that count: itself, if there are none. */
export function scoreOf(value: number, counting: readonly PoolModifier<number>[]): number {
  if (counting.length === 0) return value;
  let score = 0;
  for (const each of counting) if ("on" in each && passes(each.on, value)) score += each.kind === "success" ? 1 : -1;
  return score;
}

export function clamped(value: number, { kind, amount }: Clamp<number> | Selection<number>): number {
  return kind === "min" ? Math.max(value, amount) : Math.min(value, amount);
}

export class DieOdds {
  /** A die just thrown. */
  readonly fresh: ChanceRow;

  constructor(
    private readonly faces: Faces,
    private readonly effort: Effort,
  ) {
    const { listed } = faces;
    this.fresh = listed
      ? listed.reduce((tally, face) => tally.add(point(face), 1 / listed.length), new RowSum(effort)).row()
      : plainSum(1, faces, effort);
  }

  /** All that a die with these values adds to the total, with the dice it sets off. No modifier may keep or drop. */
  score(values: ChanceRow, modifiers: readonly PoolModifier<number>[]): ChanceRow {
    const [modifier, ...rest] = modifiers;
    if (modifier === undefined || values.chances.length === 0) return values;
    if (isCounting(modifier)) return this.moved(values, (value) => scoreOf(value, modifiers));
    if (!addsDice(modifier)) return this.score(this.changed(values, modifier), rest);
    const { passing, failing } = this.split(values, modifier);
    const tally = new RowSum(this.effort).add(this.score(failing, rest));
    if (passing.chances.length === 0) return tally.row();
    const { stop, again } = this.extras(modifier);
    const chain = chained(this.score(stop, rest), this.score(again, rest), this.effort);
    return tally.addSum(this.score(passing, rest), chain).row();
  }

  /** The values of a die after a modifier that leaves it one die. */
  changed(values: ChanceRow, modifier: PoolModifier<number>): ChanceRow {
    if ("amount" in modifier) return this.moved(values, (value) => clamped(value, modifier));
    const { passing, failing } = this.split(values, modifier);
    const tally = new RowSum(this.effort).add(failing);
    if (modifier.kind === "reroll once") return tally.add(this.fresh, massOf(passing)).row();
    const { stop, again } = this.extras(modifier);
    if (modifier.kind === "reroll") return tally.add(stop, massOf(passing) / massOf(stop)).row();
    return tally.addSum(passing, chained(stop, again, this.effort)).row();
  }

  /** The values of a die that a modifier throws: those that end the chain, and those that throw another. */
  extras(modifier: Triggered<number>): { stop: ChanceRow; again: ChanceRow } {
    const tests = modifier.kind === "explode once" ? [] : testsOf(modifier, this.faces);
    const less = modifier.kind === "penetrate" ? 1 : 0;
    return { stop: this.only(this.fresh, tests, false, -less), again: this.only(this.fresh, tests, true, -less) };
  }

  split(values: ChanceRow, modifier: Triggered<number>): { passing: ChanceRow; failing: ChanceRow } {
    const tests = testsOf(modifier, this.faces);
    return { passing: this.only(values, tests, true, 0), failing: this.only(values, tests, false, 0) };
  }

  private only(values: ChanceRow, tests: readonly Test<number>[], passing: boolean, shift: number): ChanceRow {
    this.effort.spend(COST.object + values.chances.length * (tests.length + 1) * COST.cell);
    const chances = values.chances.map((chance, i) => (passes(tests, values.low + i) === passing ? chance : 0));
    return new RowSum(this.effort).add({ ...values, chances }, 1, shift).row();
  }

  private moved(values: ChanceRow, move: (value: number) => number): ChanceRow {
    const tally = new RowSum(this.effort);
    const one = { ...point(0), open: values.open };
    values.chances.forEach((chance, i) => {
      if (chance > 0) tally.add(one, chance, move(values.low + i));
    });
    return tally.row();
  }
}
