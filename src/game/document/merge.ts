import { choiceNamed } from "../../formula/check/types.ts";
import { nameKey } from "../../formula/suggest.ts";
import { restateShort, under, withOrigin } from "../load/restate.ts";
import { parseRange } from "../load/tables/lookups.ts";
import type { Doc, Pair } from "./doc.ts";
import { ABOUT, KEYS } from "./keys.ts";
import type { Problems } from "./problem.ts";

/** Files of one game add to each other's sections, and may not say the same thing twice. */
export function include(base: Doc, added: Doc, problems: Problems): Doc {
  return mergeMaps(base, added, (first, second) => {
    if (first.value.kind === "map" && second.value.kind === "map") return include(first.value, second.value, problems);
    if (isEmpty(first.value)) return second.value;
    const where = first.at ? `, first in ${first.at.file} on line ${first.at.line}` : "";
    if (!isEmpty(second.value)) problems.add(`'${second.key}' is given twice${where}`, second.at);
    return first.value;
  });
}

/** A game that extends another replaces what it restates, and drops what it marks `removed`. */
export function extend(base: Doc, changes: Doc, path: readonly string[] = []): Doc {
  const merged = mergeMaps(base, changes, ({ value: old }, { key, value }) => {
    if (isRemoval(value)) return undefined;
    const here = [...path, nameKey(key)];
    return isEmpty(value) ? old : withOrigin(old, value, restate(old, value, here), here);
  });
  return IN_ORDER.includes(path.at(-1) ?? "") ? inWrittenOrder(merged, base, changes) : merged;
}

function restate(old: Doc, change: Doc, path: readonly string[]): Doc {
  const section = path.length === 2 ? path[0] : undefined;
  if (old.kind !== "map") return restateShort(old, change, path);
  if (section === "tables") return extendTable(old, change);
  if (change.kind === "map") return extend(old, change, path);
  return section === "options" ? extend(old, under("default", change), path) : restateShort(old, change, path);
}

/** Sections whose names are worked out from first to last. */
const IN_ORDER = ["roll", "let", "outcomes"];

/** Puts each new name before the next name that `changes` restates, so that the restated formula can read it. */
function inWrittenOrder(merged: Doc, base: Doc, changes: Doc): Doc {
  if (merged.kind !== "map" || base.kind !== "map" || changes.kind !== "map") return merged;
  const inherited = new Map(base.pairs.map(({ key }, i) => [nameKey(key), i]));
  const ranks = new Map<string, number>();
  let next = base.pairs.length;
  for (const { key } of changes.pairs.toReversed()) {
    next = inherited.get(nameKey(key)) ?? next;
    ranks.set(nameKey(key), next - 0.5);
  }
  const rank = ({ key }: Pair): number => inherited.get(nameKey(key)) ?? ranks.get(nameKey(key)) ?? 0;
  return { ...merged, pairs: merged.pairs.toSorted((a, b) => rank(a) - rank(b)) };
}

/** Ranges from two tables would overlap, so only a table of words is changed row by row. */
function extendTable(old: Doc, table: Doc): Doc {
  const settings = rowsOf(old) === old ? ABOUT : KEYS.table.filter((key) => key !== "rows");
  const aboutOnly = table.kind === "map" && table.pairs.every(({ key }) => choiceNamed(settings, key));
  if (aboutOnly) return extend(longTable(old), table);
  if (isByWord(old) && isByWord(table)) return extend(longTable(old), longTable(table));
  return rowsOf(old) === old ? table : extend(withoutKeys(old, ["rows"]), longTable(table));
}

function isByWord(table: Doc): boolean {
  const rows = rowsOf(table);
  return rows.kind === "map" && !rows.pairs.some(({ key }) => parseRange(key));
}

export function rowsOf(table: Doc): Doc {
  return (table.kind === "map" && table.pairs.find(({ key }) => nameKey(key) === "rows")?.value) || table;
}

function longTable(table: Doc): Doc {
  return rowsOf(table) === table ? under("rows", table) : table;
}

/** A map's lines by name, with a plain list of entries spelled out. Anything else has none. */
export function linesOf(doc: Doc | undefined): Map<string, Pair> {
  return new Map(doc?.kind === "map" ? doc.pairs.map((pair) => [nameKey(pair.key), spelledOut(pair)]) : []);
}

export function withoutKeys(doc: Doc, keys: readonly string[]): Doc {
  return doc.kind === "map" ? { ...doc, pairs: doc.pairs.filter(({ key }) => !keys.includes(nameKey(key))) } : doc;
}

function mergeMaps(base: Doc, other: Doc, both: (first: Pair, second: Pair) => Doc | undefined): Doc {
  if (base.kind !== "map" || other.kind !== "map") return base;
  const pairs = new Map(base.pairs.map((pair) => [nameKey(pair.key), pair]));
  for (const pair of other.pairs) {
    const key = nameKey(pair.key);
    const first = pairs.get(key);
    const value = first ? both(spelledOut(first), spelledOut(pair)) : pair.value;
    if (value) pairs.set(key, { ...pair, key: first?.key ?? pair.key, value });
    else pairs.delete(key);
  }
  return { ...base, pairs: [...pairs.values()] };
}

/** Turns a plain list of entry names into a map, so that it can be merged with other entries. */
export function spelledOut(pair: Pair): Pair {
  const { key, value } = pair;
  if (value.kind !== "list" || !["entries", "effects"].includes(nameKey(key))) return pair;
  const pairs = value.items.flatMap((item): Pair[] =>
    item.kind === "text" ? [{ key: item.text, at: item.at, value: { kind: "text", text: "" } }] : [],
  );
  return pairs.length === value.items.length ? { ...pair, value: { kind: "map", pairs, at: value.at } } : pair;
}

export function isRemoval(doc: Doc): boolean {
  return doc.kind === "text" && nameKey(doc.text) === "removed";
}

function isEmpty(doc: Doc): boolean {
  return doc.kind === "text" && doc.text === "";
}
