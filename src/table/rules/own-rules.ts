/** What a GM adds to a game or changes in it at the table. The table's copy marks those lines, so that they outlast a new version. */

import { nameKey } from "../../formula/suggest.ts";
import { type Doc, dataOf, type Pair } from "../../game/document/doc.ts";
import { extend, linesOf, spelledOut, withoutKeys } from "../../game/document/merge.ts";
import type { InSteps } from "../../game/load/in-steps.ts";
import { pairOf, under } from "../../game/load/restate.ts";
import type { Game } from "../../game/model/game.ts";
import { differences } from "./rule-diff.ts";

/** An entry or a creature in which the table differs from another version of its game. */
export interface OwnRule {
  /** Such as "Lantern (item)". */
  readonly label: string;
  /** What keeping it changes in the other version's. Empty where that version lacks it. */
  readonly changes: readonly string[];
  /** It was made at the table, and is not just left over from an older version. */
  readonly isOwn: boolean;
  /** To lay over the other version. */
  readonly doc: Doc;
}

/** Returns `after` with `own` set on each line that is new, changed, or already marked in `before`. */
export function* markOwn(before: Doc | undefined, after: Doc): InSteps<Doc> {
  if (after.kind !== "map") return after;
  const known = linesOf(before);
  const pairs: Pair[] = [];
  for (const pair of after.pairs) {
    const old = known.get(nameKey(pair.key));
    if (pair.value.kind === "map" && pair.value.pairs.length > 0) {
      pairs.push({ ...pair, value: yield* markOwn(old?.value, pair.value) });
      continue;
    }
    const isSame = old && JSON.stringify(dataOf(old.value)) === JSON.stringify(dataOf(spelledOut(pair).value));
    pairs.push(isSame && !old.own ? pair : { ...pair, own: true });
  }
  yield;
  return { ...after, pairs };
}

export function ownRules(table: Game, next: Game): OwnRule[] {
  const { character, effects, entityTypes } = next.vocabulary;
  const listed = entityTypes
    .filter((entityType) => entityType !== character && entityType !== effects)
    .flatMap((entityType) =>
      ownIn(
        table,
        next,
        [`${entityType.kind}s`, entityType.key, "entries"],
        entityType.one,
        (name) => entityType.entry(name)?.key,
      ),
    );
  const tables = ownIn(table, next, ["tables"], "table", (name) => name).filter(({ isOwn }) => isOwn);
  return [...listed, ...ownIn(table, next, ["creatures"], "creature", (name) => name), ...tables];
}

export function keeping(next: Game, kept: readonly OwnRule[]): Doc {
  return extend(next.doc, joined(kept.map(({ doc }) => doc)));
}

/** By halves, since a spreadsheet can add thousands of entries and each merge copies its section. */
function joined(docs: readonly Doc[]): Doc {
  if (docs.length < 2) return docs[0] ?? { kind: "map", pairs: [] };
  const half = docs.length >> 1;
  return extend(joined(docs.slice(0, half)), joined(docs.slice(half)));
}

function ownIn(
  table: Game,
  next: Game,
  path: readonly string[],
  one: string,
  nameInNext: (name: string) => string | undefined,
): OwnRule[] {
  const entriesOf = ({ doc }: Game): ReadonlyMap<string, Pair> =>
    path.reduce((lines, key) => linesOf(lines.get(nameKey(key))?.value), linesOf(doc));
  const theirs = entriesOf(next);
  return [...entriesOf(table).values()].flatMap(({ key, value }): OwnRule[] => {
    const [label, own] = [`${key} (${one})`, ownLines(value)];
    const other = theirs.get(nameKey(nameInNext(key) ?? key));
    const placed = (entry: Doc): Doc =>
      [...path, other?.key ?? key].reduceRight((inner, name) => under(name, inner), entry);
    if (!other) {
      const origin = pairOf(value, "origin")?.value;
      const isOwn = own !== undefined || (origin?.kind === "text" && origin.text === "added");
      return value.kind === "map" ? [{ label, changes: [], isOwn, doc: placed(value) }] : [];
    }
    if (!own) return [];
    const base: Doc = other.value.kind === "map" ? other.value : { kind: "map", pairs: [] };
    const changes = differences(base, extend(base, withoutKeys(own, ["origin"])));
    return changes.length > 0 ? [{ label, changes, isOwn: true, doc: placed(own) }] : [];
  });
}

function ownLines(doc: Doc): Doc | undefined {
  if (doc.kind !== "map") return undefined;
  const pairs = doc.pairs.flatMap((pair) => {
    const value = pair.own ? pair.value : ownLines(pair.value);
    return value ? { ...pair, value } : [];
  });
  return pairs.length > 0 ? { kind: "map", pairs } : undefined;
}
