/** Formulas that our notation allows, and that another roller or a printed book means differently. */

import { facesOf, isCounting, literalOf, mapPool, passes, tellingFaces } from "../dice/pool.ts";
import { FormulaError } from "../error.ts";
import { readingOf } from "../explain/reading.ts";
import { notationOf } from "../syntax/notation.ts";
import { parseFormula } from "../syntax/parse.ts";
import type { PoolModifier, Settled, Syntax } from "../syntax/syntax.ts";

type Pool = Extract<Syntax, { kind: "pool" }>;

export interface Misreading {
  /** `wrong` is refused when typed. `doubtful` draws a warning anywhere, and `foreign` only when typed. */
  readonly level: "wrong" | "doubtful" | "foreign";
  readonly part: Syntax;
  /** How it is read here, as a sentence. */
  readonly cause: string;
  /** The whole formula for each thing that may be meant, the likeliest first. */
  readonly offers: readonly Respelling[];
}

export interface Respelling {
  readonly text: string;
  /** Such as "to multiply". */
  readonly purpose: string;
}

/** Dice and rolls that an offer writes out one by one. */
const MOST_WRITTEN_OUT = 20;

/** The most warnings for one formula. It is low because each warning quotes the whole formula. */
const MOST_WARNED = 3;

export function misreadingsOf(text: string, syntax: Syntax): Misreading[] {
  const found = [repeated(text, syntax)];
  const visit = (part: Syntax, chain: Syntax): void => {
    if (part.kind === "pool") found.push(...POOL_TESTS.map((test) => test(new Written(text, part, chain))));
    if (part.kind === "binary") found.push(alternatives(text, part));
    const continues = part.kind === "binary" && "+-*/".includes(part.op);
    for (const child of partsOf(part)) visit(child, continues ? chain : child);
  };
  visit(syntax, syntax);
  return found.filter((each) => each !== undefined);
}

/** All that a formula allows but probably does not mean. What is said of one part is one warning. */
export function warningsOf(text: string, syntax: Syntax, typed = false): string[] {
  const plain = new Set(readingOf(syntax).warnings);
  const misreadings = misreadingsOf(text, syntax).filter(({ level }) => typed || level !== "foreign");
  const warnings = misreadings.slice(0, MOST_WARNED).map(({ part, cause, offers }) => {
    const own = part.kind === "pool" ? readingOf(part).warnings.filter((warning) => plain.delete(warning)) : [];
    return [...own, cause, advice(offers)].join(" ");
  });
  return [...plain, ...new Set(warnings)];
}

export function advice(offers: readonly Respelling[]): string {
  return `Write ${offers.map(({ text, purpose }) => `${text.trim()} ${purpose}`.trim()).join(", or ")}.`;
}

/** One roll several times over, with each roll's dice shown apart. */
export function repetitions(times: number, formula: string): Respelling {
  return times > 1 && times <= MOST_WRITTEN_OUT
    ? { text: `{${Array(times).fill(formula).join(", ")}}`, purpose: `to roll it ${times} times and add them up` }
    : { text: formula, purpose: "for each roll" };
}

/** A pool with its text. `chain` is the whole run of arithmetic that it stands in. */
class Written {
  readonly own: string;

  constructor(
    readonly text: string,
    readonly pool: Pool,
    readonly chain: Syntax,
  ) {
    this.own = text.slice(pool.at, pool.end);
  }

  found(level: Misreading["level"], cause: string, ...spellings: [own: string, purpose: string][]): Misreading {
    const [before, after] = [this.text.slice(0, this.pool.at), this.text.slice(this.pool.end)];
    const offers = spellings.map(([own, purpose]) => ({ text: before + own + after, purpose }));
    return { level, part: this.pool, cause, offers };
  }

  /** Takes the parentheses that a spelling with arithmetic needs where it replaces the pool. */
  enclosed(spelling: string): string {
    const binds =
      /[*/×÷−-]\s*$/.test(this.text.slice(0, this.pool.at)) || /^\s*[*/×÷]/.test(this.text.slice(this.pool.end));
    return binds ? `(${spelling})` : spelling;
  }
}

const POOL_TESTS: readonly ((written: Written) => Misreading | undefined)[] = [
  multiplied,
  rolledCount,
  loneGroup,
  countedInSum,
  criticalMark,
  strictComparison,
  lateReroll,
  otherDigits,
];

/** `3#2d6` */
function repeated(text: string, syntax: Syntax): Misreading | undefined {
  const [, times = "", rest = ""] = /^\s*(\d+)\s*#\s*([\d({]*d[\d%f][^#\n]*)/i.exec(text) ?? [];
  if (rest === "" || syntax.kind !== "number") return undefined;
  const once = { text: rest.trim(), purpose: "for each roll" };
  const offers = parses(rest) ? [repetitions(Number(times), once.text), once] : [once];
  const cause = `# starts a comment, so this is always ${times}.`;
  return { level: "wrong", part: syntax, cause, offers: offers[0]?.text === once.text ? [once] : offers };
}

/** `1d8/1d10`, as a book lists a weapon's two damages. */
function alternatives(text: string, part: Extract<Syntax, { kind: "binary" }>): Misreading | undefined {
  const { op, left, right } = part;
  if (op !== "/" || left.kind !== "pool" || right.kind !== "pool" || left.end + 1 !== right.at) return undefined;
  const offers = [
    { text: text.slice(0, left.end) + text.slice(right.end), purpose: "for the first" },
    { text: text.slice(0, left.at) + text.slice(right.at), purpose: "for the second" },
  ];
  return { level: "doubtful", part, cause: "This divides one roll by another.", offers };
}

/** `3d6x10` */
function multiplied(written: Written): Misreading | undefined {
  const [, dice, factor] = /^([^x{]*|\{.*\}[^x]*)x((?:[\d(]|d\d).*)$/i.exec(written.own) ?? [];
  if (dice === undefined || factor === undefined || /ma$/i.test(dice) || !parses(dice)) return undefined;
  const explodes = `${dice}${dice.endsWith("!") ? "x=" : "!"}${factor}`;
  const spellings: [string, string][] = [[`${dice}*${factor}`, "to multiply"]];
  if (!/^\d*d\d/i.test(factor)) spellings.push([explodes, `to explode on ${/^[\d.]+/.exec(factor) ?? "it"}`]);
  const possible = spellings.filter(([spelling]) => parses(spelling.replaceAll(/x(?=\d)/gi, "*")));
  return written.found("wrong", "An x before a number explodes the dice here, and does not multiply.", ...possible);
}

/** `2d4d6`, which in AnyDice rolls 2d4 six-sided dice. */
function rolledCount(written: Written): Misreading | undefined {
  const [, first, count, dropped] = /^((\d*)d\d+)d(\d+)$/i.exec(written.own) ?? [];
  if (Number(dropped) < Math.max(2, Number(count || 1)) || first === undefined) return undefined;
  return written.found(
    "wrong",
    `The second d drops ${dropped} dice.`,
    [`(${first})d${dropped}`, `to roll that many d${dropped}`],
    [written.enclosed(`${first}+d${dropped}`), "to add them"],
  );
}

/** `{d6+d8}kh1`, in which Roll20 chooses among the dice. */
function loneGroup(written: Written): Misreading | undefined {
  const { text, own, pool } = written;
  const [item, other] = "group" in pool.source ? pool.source.group : [];
  if (item === undefined || other !== undefined) return undefined;
  const selects = pool.modifiers.some((modifier) => "end" in modifier);
  const terms = addendsOf(item);
  const dice = terms.filter((term) => term.kind === "pool");
  const singles = dice.flatMap((term) => singleDice(text, term));
  if (!(selects || pool.modifiers.some(isCounting)) || singles.length < 2) return undefined;
  const modifiers = own.slice(own.lastIndexOf("}") + 1);
  const bonus = terms.reduce((sum, term) => sum + (literalOf(term) ?? 0), 0);
  const added = bonus === 0 ? "" : `${bonus > 0 ? "+" : ""}${bonus}`;
  const [only] = dice;
  const isWhole = terms.every((term) => term.kind === "pool" || literalOf(term) !== undefined);
  const apart =
    dice.length === 1 && only && (selects || bonus === 0)
      ? `${text.slice(only.at, only.end)}${modifiers}`
      : `{${singles.map((die) => (selects ? die : die + added)).join(", ")}}${modifiers}`;
  const cause = "With no comma, the braces hold one total, and not its dice.";
  if (!isWhole || !parses(apart))
    return written.found("doubtful", cause, [`(${own.slice(1, -modifiers.length - 1)})`, "for the total"]);
  if (!selects) return written.found("doubtful", cause, [apart, "to count each die"]);
  return written.found("wrong", cause, [added ? written.enclosed(apart + added) : apart, "to choose among the dice"]);
}

/** `5+1d20>=15`, where the comparison touches the dice and so counts them. */
function countedInSum(written: Written): Misreading | undefined {
  const { text, own, pool, chain } = written;
  const [, dice, op, goal] = /^([^<>=≤≥{]*[^<>=≤≥!sxrop{])([<>≤≥]=?|==?)\s*(-?[\d.]+|\(.*\))$/i.exec(own) ?? [];
  const last = pool.modifiers.at(-1);
  if (dice === undefined || last?.kind !== "success" || chain === pool) return undefined;
  const isEnclosed = /\(\s*$/.test(text.slice(0, pool.at)) && /^\s*\)/.test(text.slice(pool.end));
  const others = operandsOf(chain).filter((part) => part !== pool);
  if (isEnclosed || others.some((part) => part.kind === "pool" && part.modifiers.some(isCounting))) return undefined;
  const isFirst = others.every(({ at }) => at > pool.at);
  const count = keptCount(pool) ?? Infinity;
  const isPool = count > (isFirst ? 1 : 2) && (!pool.settled || isTelling(pool.settled, last));
  if (isPool && isFirst) return undefined;
  const cause = `A comparison that touches dice counts them, so ${own} is a number of dice here.`;
  const found = written.found(
    isPool ? "doubtful" : "wrong",
    cause,
    [`${dice} ${op} ${goal}`, "to compare the total"],
    [`(${own})`, "to count dice"],
  );
  return { ...found, offers: found.offers.filter((offer) => parses(offer.text)) };
}

/** `1d20cs>18+4`, in which Roll20 only colors the result. */
function criticalMark(written: Written): Misreading | undefined {
  const [, dice, test] = /^([^{]*?)cs((?:>=?|=)?\d+)$/i.exec(written.own) ?? [];
  if (dice === undefined || keptCount(written.pool) !== 1) return undefined;
  const cause = `cs${test} counts successes, so the die gives 0 or 1; in Roll20 it only marks a critical.`;
  return written.found("doubtful", cause, [dice, "for the die’s own number"]);
}

/** `1d8ro<2`, which in Roll20 includes the 2. */
function strictComparison(written: Written): Misreading | undefined {
  const { own, pool } = written;
  const start = own.lastIndexOf("}") + 1;
  const strict = /(?<![<(][^)]?)([<>])(?=\s*-?\d)/g;
  const [sign] = own.slice(start).match(strict) ?? [];
  if (sign === undefined || criticalMark(written) || countedInSum(written)) return undefined;
  const faces = pool.settled && "sides" in pool.settled.source ? facesOf(pool.settled.source.sides) : undefined;
  // Nobody who means only the top or bottom face writes it as a comparison.
  const isUnlikely = pool.settled?.modifiers.some(
    (each) =>
      "on" in each &&
      !isCounting(each) &&
      each.on.some(
        ({ op, value }) =>
          (op === "<" && (each.kind === "reroll once" || value - 1 <= (faces?.low ?? 0))) ||
          (op === ">" && value + 1 >= (faces?.high ?? 0)),
      ),
  );
  const cause = `${sign} leaves out the number itself; in Roll20 it includes it.`;
  const included = own.slice(0, start) + own.slice(start).replace(strict, "$1=");
  if (!parses(included)) return undefined;
  return written.found(isUnlikely ? "doubtful" : "foreign", cause, [included, "to include it"]);
}

/** `3d6k2r1`, in which Roll20 rerolls first. */
function lateReroll(written: Written): Misreading | undefined {
  const { source, modifiers = [] } = written.pool.settled ?? {};
  const first = modifiers.findIndex((each) => "end" in each);
  const throwsDice = (each: PoolModifier<number>): boolean => "on" in each && !isCounting(each);
  if (source === undefined || first < 0 || !modifiers.slice(first).some(throwsDice)) return undefined;
  const reordered = notationOf(source, [
    ...modifiers.filter(throwsDice),
    ...modifiers.filter((each) => !throwsDice(each)),
  ]);
  const cause = "Modifiers apply from left to right; Roll20 rerolls and explodes before it keeps or drops.";
  return written.found("doubtful", cause, [reordered, "for that order"]);
}

/** `d88`, which some books read as they do a d66. */
function otherDigits(written: Written): Misreading | undefined {
  const [, sides] = /^1?d([48])\1$/i.exec(written.own) ?? [];
  if (sides === undefined) return undefined;
  const digits = written.enclosed(`d${sides}*10 + d${sides}`);
  return written.found("doubtful", `This is one die with ${sides}${sides} sides.`, [digits, "for tens and units"]);
}

/** Whether some faces pass the test and some do not. */
function isTelling({ source, modifiers }: Settled, { kind }: PoolModifier<Syntax>): boolean {
  const counting = modifiers.find((each) => each.kind === kind);
  if ("group" in source || !counting || !("on" in counting) || modifiers.some((each) => each.kind === "compound"))
    return true;
  return new Set(tellingFaces(counting.on, facesOf(source.sides)).map((face) => passes(counting.on, face))).size > 1;
}

function keptCount({ source, modifiers }: Pool): number | undefined {
  let count = "group" in source ? source.group.length : literalOf(source.count);
  for (const modifier of modifiers) {
    if (!("end" in modifier)) continue;
    const amount = literalOf(modifier.amount);
    count = modifier.kind === "keep" ? amount : count && amount && count - amount;
  }
  return count;
}

function singleDice(text: string, pool: Pool): string[] {
  const own = text.slice(pool.at, pool.end);
  const [, count = "", die = own] = /^(\d+)(d.*)$/i.exec(own) ?? [];
  const isAlike = count !== "" && !pool.modifiers.some((modifier) => "end" in modifier);
  return isAlike ? Array(Math.min(Number(count), 1_000)).fill(die) : [own];
}

function addendsOf(syntax: Syntax): Syntax[] {
  if (syntax.kind === "label") return addendsOf(syntax.of);
  if (syntax.kind !== "binary") return [syntax];
  const { op, left, right, at } = syntax;
  if (op === "-" && right.kind === "number") return [...addendsOf(left), { kind: "unary", op, of: right, at }];
  return op === "+" ? [...addendsOf(left), ...addendsOf(right)] : [syntax];
}

function operandsOf(syntax: Syntax): Syntax[] {
  if (syntax.kind === "label") return operandsOf(syntax.of);
  return syntax.kind === "binary" && "+-*/".includes(syntax.op) ? partsOf(syntax).flatMap(operandsOf) : [syntax];
}

function partsOf(syntax: Syntax): readonly Syntax[] {
  switch (syntax.kind) {
    case "member":
    case "unary":
    case "label":
      return [syntax.of];
    case "call":
      return syntax.args;
    case "binary":
      return [syntax.left, syntax.right];
    case "if":
      return [syntax.test, syntax.yes, syntax.no];
    case "let":
      return [syntax.value, syntax.body];
    case "pool": {
      const parts: Syntax[] = [];
      mapPool(syntax, (part) => parts.push(part));
      return parts;
    }
    default:
      return [];
  }
}

function parses(text: string): boolean {
  try {
    parseFormula(text);
    return true;
  } catch (error) {
    if (error instanceof FormulaError) return false;
    throw error;
  }
}
