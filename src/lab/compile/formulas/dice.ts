/** Dice, compiled. They are drawn in the same order as `formula/dice/roll-pool.ts` draws them. */

import type { Node, NodeOf } from "../../../formula/check/tree.ts";
import { childrenOf, hasDice } from "../../../formula/check/walk.ts";
import { facesOf, isCounting, isDigits, mapModifiers } from "../../../formula/dice/pool.ts";
import { LIMITS } from "../../../formula/limits.ts";
import type { Handful, PoolModifier, Test, Triggered } from "../../../formula/syntax/syntax.ts";
import { WORK } from "../../machine/machine.ts";
import { closeGaps, dropWorst } from "../../machine/pools.ts";
import { type Code, constant, flag, INT, js, NO, not, type Range, ranged, widest, YES } from "../code.ts";
import { compared, minus, plus, times } from "../operators.ts";
import { type Scope, Variable } from "../scope.ts";
import { numberIn } from "../state/cells.ts";
import type { Writer } from "../writer.ts";
import { formula } from "./formula.ts";

/** So many plain dice are written out, and more are a loop. */
const FEW = 4;

/** One kind of die, as one roller throws it. */
interface Die {
  readonly low: Code;
  readonly high: Code;
  draw(): Code;
}

export function pool(scope: Scope, node: NodeOf<"pool">): Code {
  const { out } = scope;
  const { source, modifiers } = node;
  if ("group" in source) {
    const items = source.group.map((item) => out.hold(formula(scope, item)));
    const tray = new Tray(scope, node, widest(items));
    for (const item of items) tray.put(item);
    return tray.total();
  }
  const count = countOfDice(out, formula(scope, source.count));
  const die = dieOf(scope, node, source.sides);
  if (modifiers.length > 0) {
    const tray = new Tray(scope, node, INT, die);
    out.metered(() => out.count(NO, count, () => tray.put(die.draw())), count);
    return tray.total();
  }
  if (count.value !== undefined && count.value <= FEW)
    return Array.from({ length: count.value }, die.draw).reduce(plus, NO);
  const sum = out.variable(NO, { isWhole: true, limit: count.limit * die.high.limit });
  out.metered(() => out.count(NO, count, () => out.line(js`${sum}+=${die.draw()}`)), count);
  return { ...sum, isSettled: true };
}

export function countOfDice(out: Writer, count: Code): Code {
  return wholeBetween(out, count, 0, LIMITS.dice);
}

/** Leaves any other number to the interpreter, which says what is wrong with it. */
export function wholeBetween(out: Writer, code: Code, least: number, most: number): Code {
  if (code.value !== undefined && code.isWhole && code.value >= least && code.value <= most) return code;
  const held = out.hold(code);
  out.giveUpIf(flag(js`(${held}|0)!==${held}||${held}<${least}||${held}>${most}`));
  return { ...ranged(held, { isWhole: true, limit: Math.min(held.limit, Math.max(most, -least)) }), isSettled: true };
}

export function rollerOf(scope: Scope, { roller }: NodeOf<"pool" | "unroll">): Code {
  return scope.out.hold(scope.roller ?? (roller ? formula(scope, roller) : scope.self));
}

function dieOf(scope: Scope, node: NodeOf<"pool">, sides: Handful<Node>["sides"]): Die {
  const { out } = scope;
  const roller = rollerOf(scope, node);
  const draw = (faces: Code): Code => {
    out.charge(WORK.step);
    return scope.isMaximum ? faces : out.hold(ranged(js`machine.dice.draw(${faces},${roller})`, faces));
  };
  if (sides === "fate")
    return { low: constant(-1), high: YES, draw: () => out.hold(minus(draw(constant(3)), constant(2))) };
  if (isDigits(sides)) {
    const { low, high } = facesOf(sides);
    const digits = (): Code[] => Array.from({ length: sides.places }, () => draw(constant(6)));
    const join = (face: Code, digit: Code): Code => plus(times(face, constant(10)), digit);
    return { low: constant(low), high: constant(high), draw: () => out.hold(digits().reduce(join)) };
  }
  const high = wholeBetween(out, formula(scope, sides), 1, LIMITS.sides);
  return { low: YES, high, draw: () => draw(high) };
}

/** The dice of a pool that has modifiers. They lie in the unused cells, in the order thrown, and dropped ones are taken out. */
class Tray {
  private readonly out: Writer;
  private readonly start: Code;
  private readonly end: Code;

  /** A group has no `die`. */
  constructor(
    private readonly scope: Scope,
    private readonly node: NodeOf<"pool">,
    private range: Range,
    private readonly die?: Die,
  ) {
    this.out = scope.out;
    this.start = this.out.hold(ranged(js`machine.cellsUsed`, INT));
    this.end = this.out.variable(this.start);
  }

  put(value: Code): void {
    this.out.line(js`cells[${this.end}++]=${value}`);
  }

  total(): Code {
    const { scope, out, node } = this;
    // A modifier's number may roll dice of its own, which must not land on these.
    const rollsMore = childrenOf(node).some(hasDice);
    if (rollsMore) out.line(js`machine.cellsUsed=${this.end}`);
    const modifiers = mapModifiers(node.modifiers, (part) => out.hold(formula(scope, part)));
    if (rollsMore) out.line(js`machine.cellsUsed=${this.start}`);
    for (const modifier of modifiers) if (!isCounting(modifier)) this.apply(modifier);
    const counting = modifiers.filter((modifier): modifier is Triggered<Code> => isCounting(modifier));
    const sum = new Variable(scope, node);
    this.eachDie((value) => {
      if (counting.length === 0) sum.set(plus(sum.code, value));
      for (const { kind, on } of counting)
        out.when(this.passes(on, value), () => out.line(js`${sum.code}+=${kind === "success" ? 1 : -1}`));
    });
    return { ...sum.code, isSettled: true };
  }

  private apply(modifier: PoolModifier<Code>): void {
    const { scope, out, start, end, die } = this;
    if ("end" in modifier) {
      const amount = wholeBetween(out, modifier.amount, 0, INT.limit - 1);
      const drops = modifier.kind === "keep" ? js`${end}-${start}-${amount}` : amount;
      const sign = (modifier.kind === "keep") === (modifier.end === "highest") ? 1 : -1;
      out.line(js`${end}=${scope.unit.helper(dropWorst)}(cells,${start},${end},${drops},${sign})`);
    } else if ("amount" in modifier) {
      const amount = die ? wholeBetween(out, modifier.amount, -INT.limit, INT.limit) : modifier.amount;
      this.eachDie((value, cell) =>
        out.when(compared(value, modifier.kind === "min" ? "<" : ">", amount), () => out.line(js`${cell}=${amount}`)),
      );
      this.range = widest([this.range, amount]);
    } else if (die && !scope.isMaximum) {
      this.trigger(modifier, die);
    }
  }

  private trigger({ kind, on }: Triggered<Code>, die: Die): void {
    const { scope, out, start, end } = this;
    const isReroll = kind === "reroll" || kind === "reroll once";
    const tests = on.length > 0 ? on : [{ op: "=" as const, value: isReroll ? die.low : die.high }];
    const again = kind === "reroll once" || kind === "explode once" ? [] : tests;
    const chain = (cell: Code): void => {
      const face = die.draw();
      const goesOn = out.hold(this.passes(again, face));
      if (kind === "compound") out.line(js`${cell}+=${face}`);
      else if (isReroll) out.when(not(goesOn), () => this.put(face));
      else this.put(kind === "penetrate" ? minus(face, YES) : face);
      out.leaveIf(not(goesOn));
    };
    this.eachDie((value, cell) =>
      out.when(this.passes(tests, value), () => {
        if (isReroll) out.line(js`${cell}=NaN`);
        out.block(js`for(;;)`, () => out.metered(() => chain(cell)));
      }),
    );
    if (kind === "compound") this.range = { isWhole: true, limit: LIMITS.draws * LIMITS.sides };
    if (isReroll) out.line(js`${end}=${scope.unit.helper(closeGaps)}(cells,${start},${end})`);
  }

  /** Goes through the dice that are there now, and not those that `body` adds. */
  private eachDie(body: (value: Code, cell: Code) => void): void {
    const { out } = this;
    out.count(this.start, this.end, (at) => body(out.hold(numberIn(js`cells[${at}]`, this.range)), js`cells[${at}]`));
  }

  private passes(tests: readonly Test<Code>[], value: Code): Code {
    return this.out.any(...tests.map((test) => () => compared(value, test.op, test.value)));
  }
}
