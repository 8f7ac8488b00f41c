import { type Faces, facesOf, isDigits, literalOf, passes, tellingFaces, testsOf } from "../dice/pool.ts";
import { sidesText } from "../syntax/notation.ts";
import type { Comparison, Handful, Pool, PoolModifier, Syntax, Test, Triggered } from "../syntax/syntax.ts";

export interface PartDescriber {
  readonly warnings: string[];
  part(syntax: Syntax): string;
}

type Kind = Triggered<Syntax>["kind"];

const ACTIONS: Readonly<Record<Kind, (faces: string) => string>> = {
  explode: (faces) => `roll another die for each ${faces}`,
  "explode once": (faces) => `roll another die for each ${faces} among the first dice`,
  compound: (faces) => `on ${faces} roll again and add it to the same die`,
  penetrate: (faces) => `roll another die for each ${faces} and count it 1 less`,
  reroll: (faces) => `reroll each ${faces} until none is left`,
  "reroll once": (faces) => `reroll each ${faces} once`,
  success: (faces) => `count each ${faces}`,
  failure: (faces) => `take 1 away for each ${faces}`,
};

const COMPARISONS: Readonly<Record<Comparison, string>> = {
  "=": "equal to",
  "!=": "other than",
  "<": "below",
  "<=": "of at most",
  ">": "above",
  ">=": "of at least",
};

export function readPool(pool: Pool<Syntax>, reader: PartDescriber): string {
  return new PoolReading(pool, reader).words;
}

/** Follows what is known of the dice from one modifier to the next, to name the faces meant and notice a slip. */
class PoolReading {
  words: string;
  private readonly name: string;
  /** The faces of a fresh die, the values that a die can have by now, and how many dice there are, where known. */
  private readonly faces: Faces | undefined;
  private values: Faces | undefined;
  private count: number | undefined;

  constructor(
    { source, modifiers }: Pool<Syntax>,
    private readonly reader: PartDescriber,
  ) {
    if ("group" in source) {
      this.count = source.group.length;
      this.name = "the group";
      this.words = `the ${this.count === 1 ? "total" : "totals"} of ${source.group.map((item) => reader.part(item)).join(" and ")}`;
    } else {
      const sides = source.sides === "fate" || isDigits(source.sides) ? source.sides : literalOf(source.sides);
      this.count = literalOf(source.count);
      this.faces = sides === undefined ? undefined : facesOf(sides);
      this.name = diceName(source.count, source.sides, reader);
      this.words = this.name;
      if (isDigits(sides))
        this.words +=
          sides.places === 2 ? " (a d6 for tens and a d6 for units)" : " (a d6 each for hundreds, tens and units)";
    }
    this.values = this.faces;
    for (const modifier of modifiers) this.words += `, ${this.read(modifier)}`;
  }

  private read(modifier: PoolModifier<Syntax>): string {
    if ("on" in modifier) return this.triggered(modifier);
    const [amount, words] = [literalOf(modifier.amount), this.reader.part(modifier.amount)];
    if ("end" in modifier) {
      this.select(modifier.kind, amount);
      return `${modifier.kind} the ${modifier.end}${amount === 1 ? "" : ` ${words}`}`;
    }
    const clamp = modifier.kind === "min" ? Math.max : Math.min;
    const { values } = this;
    this.values =
      values && amount !== undefined ? { low: clamp(values.low, amount), high: clamp(values.high, amount) } : undefined;
    return `count anything ${modifier.kind === "min" ? "below" : "above"} ${words} as ${words}`;
  }

  private select(kind: "keep" | "drop", amount: number | undefined): void {
    const { count } = this;
    this.count = undefined;
    if (count === undefined || amount === undefined) return;
    if (kind === "keep" && amount > count) this.warn(`Keeping ${amount} of ${count} keeps all of ${this.name}.`);
    if (kind === "drop" && amount >= count) this.warn(`Dropping ${amount} of ${count} leaves nothing of ${this.name}.`);
    this.count = kind === "keep" ? Math.min(amount, count) : Math.max(0, count - amount);
  }

  private triggered({ kind, on }: Triggered<Syntax>): string {
    const { faces, values } = this;
    const known = on.flatMap(({ op, value }) => {
      const number = literalOf(value);
      return number === undefined ? [] : [{ op, value: number }];
    });
    let words: string;
    if (faces !== undefined && values !== undefined && known.length === on.length) {
      const tests = testsOf({ kind, on: known }, faces);
      this.checkMatches(kind, tests, values);
      words = tests.map((test) => namedFaces(test, values)).join(" or ");
    } else {
      const tests = on.map(({ op, value }) => `result ${COMPARISONS[op]} ${this.reader.part(value)}`);
      words = tests.join(" or ") || (kind.startsWith("reroll") ? "bottom face" : "top face");
    }
    if (kind !== "success" && kind !== "failure") this.widen(kind);
    return ACTIONS[kind](words);
  }

  private checkMatches(kind: Kind, tests: readonly Test<number>[], values: Faces): void {
    const matches = tellingFaces(tests, values).map((face) => passes(tests, face));
    if (matches.includes(true) && matches.includes(false)) return;
    const test = tests.map(({ op, value }) => `${op}${value}`).join(" or ");
    const [first] = tests;
    const hint =
      kind === "success" && first ? ` To compare the total, add spaces: ${this.name} ${first.op} ${first.value}.` : "";
    this.warn(`${matches.includes(true) ? "Every" : "No"} face of ${this.name} matches ${test}.${hint}`);
  }

  /** Widens the range of possible values after an explosion or reroll, since a new die can show any face. */
  private widen(kind: Kind): void {
    const { faces, values } = this;
    if (kind !== "compound" && !kind.startsWith("reroll")) this.count = undefined;
    if (faces === undefined || values === undefined) return;
    const low = Math.min(values.low, kind === "penetrate" ? faces.low - 1 : faces.low);
    if (kind === "compound") this.values = { low: low < 0 ? -Infinity : low, high: Infinity };
    else this.values = { low, high: Math.max(values.high, faces.high) };
  }

  private warn(warning: string): void {
    this.reader.warnings.push(warning);
  }
}

function diceName(count: Syntax, sides: Handful<Syntax>["sides"], reader: PartDescriber): string {
  if (sides === "fate") return `${reader.part(count)} Fate ${literalOf(count) === 1 ? "die" : "dice"}`;
  if (isDigits(sides)) return `${reader.part(count)}${count.kind === "number" ? "" : " of "}d${sidesText(sides)}`;
  const isPlain = sides.kind === "number" && sidesText(sides.value) === String(sides.value);
  if (count.kind === "number" && isPlain) return `${count.value}d${sides.value}`;
  return `${reader.part(count)} ${literalOf(count) === 1 ? "die" : "dice"} with ${reader.part(sides)} sides`;
}

/** `>8` on a d10 is "9 or 10", which leaves no doubt that it is strict. */
function namedFaces({ op, value }: Test<number>, values: Faces): string {
  if (op === "=") return String(value);
  if (op === "!=") return `result other than ${value}`;
  const upward = op === ">" || op === ">=";
  const edge = {
    ">": Math.floor(value) + 1,
    ">=": Math.ceil(value),
    "<": Math.ceil(value) - 1,
    "<=": Math.floor(value),
  }[op];
  const [low, high] = upward ? [edge, values.high] : [values.low, edge];
  if (low > high || low < values.low || high > values.high || !Number.isFinite(high - low)) {
    return `${edge} or ${upward ? "more" : "less"}`;
  }
  if (high - low > 2 || (values.listed && low < high)) return `result from ${low} to ${high}`;
  return low === high ? String(low) : `${low}${high - low === 2 ? `, ${low + 1}` : ""} or ${high}`;
}
