/**
 * What the modifiers that treat each die alone do to one die.
 *
 * Each of them is linear: the outcome of a die that is either this or that is the outcome of this plus the outcome
 * of that. So a row of values can be split into those that pass a test and those that fail, and each followed apart.
 */
import { type Faces, isCounting, passes, testsOf } from "../formula/pool.ts";
import type { Clamp, Modifier, Selection, Test, Triggered } from "../formula/syntax.ts";
import { COST, type Effort } from "./effort.ts";
import { chained, massOf, point, type Row, Tally } from "./row.ts";
import { plainSum } from "./uniform.ts";

/** Whether it puts more dice in the pool, where other modifiers only change the ones that are there. */
export function addsDice(modifier: Modifier<number>): modifier is Triggered<number> {
  return modifier.kind === "explode" || modifier.kind === "explode once" || modifier.kind === "penetrate";
}

/** What a value adds to the total, given the modifiers that count: itself, if there are none. */
export function scoreOf(value: number, counting: readonly Modifier<number>[]): number {
  if (counting.length === 0) return value;
  let score = 0;
  for (const each of counting) if ("on" in each && passes(each.on, value)) score += each.kind === "success" ? 1 : -1;
  return score;
}

export function clamped(value: number, { kind, amount }: Clamp<number> | Selection<number>): number {
  return kind === "min" ? Math.max(value, amount) : Math.min(value, amount);
}

export class Die {
  /** A die just thrown. */
  readonly fresh: Row;

  constructor(
    private readonly faces: Faces,
    private readonly effort: Effort,
  ) {
    const { listed } = faces;
    this.fresh = listed
      ? listed.reduce((tally, face) => tally.add(point(face), 1 / listed.length), new Tally(effort)).row()
      : plainSum(1, faces, effort);
  }

  /** All that a die with these values adds to the total, with the dice it sets off. No modifier may keep or drop. */
  score(values: Row, modifiers: readonly Modifier<number>[]): Row {
    const [modifier, ...rest] = modifiers;
    if (modifier === undefined || values.chances.length === 0) return values;
    if (isCounting(modifier)) return this.moved(values, (value) => scoreOf(value, modifiers));
    if (!addsDice(modifier)) return this.score(this.changed(values, modifier), rest);
    const { passing, failing } = this.split(values, modifier);
    const tally = new Tally(this.effort).add(this.score(failing, rest));
    if (passing.chances.length === 0) return tally.row();
    const { stop, again } = this.extras(modifier);
    const chain = chained(this.score(stop, rest), this.score(again, rest), this.effort);
    return tally.addSum(this.score(passing, rest), chain).row();
  }

  /** The values of a die after a modifier that leaves it one die. */
  changed(values: Row, modifier: Modifier<number>): Row {
    if ("amount" in modifier) return this.moved(values, (value) => clamped(value, modifier));
    const { passing, failing } = this.split(values, modifier);
    const tally = new Tally(this.effort).add(failing);
    if (modifier.kind === "reroll once") return tally.add(this.fresh, massOf(passing)).row();
    const { stop, again } = this.extras(modifier);
    if (modifier.kind === "reroll") return tally.add(stop, massOf(passing) / massOf(stop)).row();
    return tally.addSum(passing, chained(stop, again, this.effort)).row();
  }

  /** The values of a die that a modifier throws: those that end the chain, and those that throw another. */
  extras(modifier: Triggered<number>): { stop: Row; again: Row } {
    const tests = modifier.kind === "explode once" ? [] : testsOf(modifier, this.faces);
    const less = modifier.kind === "penetrate" ? 1 : 0;
    return { stop: this.only(this.fresh, tests, false, -less), again: this.only(this.fresh, tests, true, -less) };
  }

  split(values: Row, modifier: Triggered<number>): { passing: Row; failing: Row } {
    const tests = testsOf(modifier, this.faces);
    return { passing: this.only(values, tests, true, 0), failing: this.only(values, tests, false, 0) };
  }

  private only(values: Row, tests: readonly Test<number>[], passing: boolean, shift: number): Row {
    this.effort.spend(COST.object + values.chances.length * (tests.length + 1) * COST.cell);
    const chances = values.chances.map((chance, i) => (passes(tests, values.low + i) === passing ? chance : 0));
    return new Tally(this.effort).add({ ...values, chances }, 1, shift).row();
  }

  private moved(values: Row, move: (value: number) => number): Row {
    const tally = new Tally(this.effort);
    const one = { ...point(0), open: values.open };
    values.chances.forEach((chance, i) => {
      if (chance > 0) tally.add(one, chance, move(values.low + i));
    });
    return tally.row();
  }
}
