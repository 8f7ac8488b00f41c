import { nameKey, nearest, unknown } from "../formula/suggest.ts";
import type { Doc, Pair } from "./doc.ts";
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
  return mergeMaps(base, changes, ({ value: old }, { key, value }) => {
    const here = [...path, nameKey(key)];
    if (isRemoval(value)) return undefined;
    if (old.kind !== "map" || isEmpty(value)) return isEmpty(value) ? old : value;
    // Rows of two tables would overlap, so a table is replaced whole.
    if (here.length === 2 && here[0] === "tables") return value;
    if (value.kind === "map") return extend(old, value, here);
    const isOption = here.length === 2 && here[0] === "options";
    return isOption ? extend(old, { kind: "map", pairs: [{ key: "default", at: value.at, value }] }, here) : value;
  });
}

/** Notes the changes that seem meant for something of the other game's, and miss it. */
export function noteStrays(base: Doc, changes: Doc, problems: Problems, section = ""): void {
  if (base.kind !== "map" || changes.kind !== "map") return;
  const known = new Map(base.pairs.map((pair) => [nameKey(pair.key), spelledOut(pair).value]));
  for (const { key, at, value } of changes.pairs) {
    const old = known.get(nameKey(key));
    if (old) noteStrays(old, value, problems, section === "" ? nameKey(key) : "within");
    else if (isRemoval(value) || (section === "options" && value.kind === "text" && nearest(key, known.keys()))) {
      const keys = base.pairs.map((pair) => pair.key);
      problems.add(
        `the game that this extends has ${unknown(section === "options" ? "option" : "rule", key, keys)}`,
        at,
      );
    }
  }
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

/** Entries that are a plain list of names still add up with others. */
function spelledOut(pair: Pair): Pair {
  const { key, value } = pair;
  if (value.kind !== "list" || !["entries", "effects"].includes(nameKey(key))) return pair;
  const pairs = value.items.flatMap((item): Pair[] =>
    item.kind === "text" ? [{ key: item.text, at: item.at, value: { kind: "text", text: "" } }] : [],
  );
  return pairs.length === value.items.length ? { ...pair, value: { kind: "map", pairs, at: value.at } } : pair;
}

function isRemoval(doc: Doc): boolean {
  return doc.kind === "text" && nameKey(doc.text) === "removed";
}

function isEmpty(doc: Doc): boolean {
  return doc.kind === "text" && doc.text === "";
}
