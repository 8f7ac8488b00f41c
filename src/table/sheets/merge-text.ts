import { diff3Merge } from "node-diff3";

/** Pairs of equal lines or words that one merge may compare, which is what its time grows with. */
const MOST_PAIRS = 2_000_000;

const LINE = /[^\n]*\n|[^\n]+/g;
/** A word or a mark, with the space before it. */
const WORD = /\s*(?:[\p{L}\p{M}\p{N}]+|\S)|\s+/gu;

/** One passage as it was, and as each of two people left it. */
interface Versions<Text> {
  readonly base: Text;
  readonly first: Text;
  readonly second: Text;
}

type Region = string | Versions<string>;

/**
 * Joins two edits of one text, line by line and then word by word. Where they clash, or are too long to compare,
 * both versions are kept, so nothing that either person typed is lost.
 */
export function mergeText(base: string, first: string, second: string): string {
  const budget = { pairs: MOST_PAIRS };
  return regionsOf({ base, first, second }, LINE, budget)
    .map((region) => (typeof region === "string" ? region : mergeLines(region, budget)))
    .join("");
}

function mergeLines(lines: Versions<string>, budget: { pairs: number }): string {
  const regions = lines.base === "" ? [lines] : regionsOf(lines, WORD, budget);
  const clashes = regions.filter((region) => typeof region !== "string" && isClash(region));
  // With several clashes, both lines are kept whole, since interleaving their words would be unreadable.
  if (lines.base === "" || clashes.length > 1) return both(lines, "\n");
  return regions.map((it) => (typeof it === "string" ? it : both(it, isClash(it) ? " / " : " "))).join("");
}

/** Two people who type on after the same trailing space have both added words, and changed none. */
function isClash({ base }: Versions<string>): boolean {
  return base.trim() !== "";
}

function both({ first, second }: Versions<string>, between: string): string {
  if (first === "" || second === "") return first + second;
  if (between === " / ") return `${first.trimEnd()}${between}${second.trimStart()}`;
  const isApart = between === "\n" ? first.endsWith("\n") : /\s/.test(`${first.at(-1)}${second[0]}`);
  return `${first}${isApart ? "" : between}${second}`;
}

function regionsOf(texts: Versions<string>, token: RegExp, budget: { pairs: number }): Region[] {
  if (texts.first === texts.base || texts.first === texts.second) return [texts.second];
  if (texts.second === texts.base) return [texts.first];
  const split = (text: string): string[] => text.match(token) ?? [];
  const [base, first, second] = [split(texts.base), split(texts.first), split(texts.second)];
  const [one, other] = [changedPart(base, first), changedPart(base, second)];
  const [early, late] = one.start <= other.start ? [one, other] : [other, one];
  if (early.end < late.start) {
    const between = base.slice(early.end, late.start);
    return [base.slice(0, early.start), early.added, between, late.added, base.slice(late.end)].map(joined);
  }
  const tail = base.length - Math.max(one.end, other.end);
  const middle = (tokens: string[]): string[] => tokens.slice(early.start, tokens.length - tail);
  const merged = compared({ base: middle(base), first: middle(first), second: middle(second) }, budget);
  return [joined(base.slice(0, early.start)), ...merged, joined(base.slice(base.length - tail))];
}

function compared({ base, first, second }: Versions<string[]>, budget: { pairs: number }): Region[] {
  const counts = new Map<string, number>();
  for (const token of base) counts.set(token, (counts.get(token) ?? 0) + 1);
  const pairs = [...first, ...second].reduce((sum, token) => sum + (counts.get(token) ?? 0), 0);
  if (pairs > budget.pairs) return [{ base: joined(base), first: joined(first), second: joined(second) }];
  budget.pairs -= pairs;
  return diff3Merge(first, base, second).map(({ ok, conflict }) =>
    conflict ? { base: joined(conflict.o), first: joined(conflict.a), second: joined(conflict.b) } : joined(ok),
  );
}

/** The shortest run of `before`, from `start` up to `end`, that gives `after` when `added` takes its place. */
export function changedPart<Item>(
  before: readonly Item[],
  after: readonly Item[],
): { start: number; end: number; added: Item[] } {
  const shortest = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < shortest && before[start] === after[start]) start++;
  while (start + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start, end: before.length - tail, added: after.slice(start, after.length - tail) };
}

function joined(tokens: readonly string[]): string {
  return tokens.join("");
}
