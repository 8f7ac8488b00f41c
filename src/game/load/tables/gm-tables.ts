import { nameKey } from "../../../formula/suggest.ts";
import type { Doc, Pair } from "../../document/doc.ts";
import { docOf } from "../../document/doc.ts";
import { DocCursor } from "../../document/doc-cursor.ts";
import { withoutKeys } from "../../document/merge.ts";
import { Problems } from "../../document/problem.ts";
import { isRandom } from "./random.ts";

/**
 * A game without the random tables that are the GM's. Players get those that are open, and those that a rule of theirs
 * draws from in the open. Of one that a rule draws from in secret they get only the name, so that the rule still loads.
 */
export function withoutGmTables(game: Doc): Doc {
  const section = new DocCursor(game, new Problems()).get("tables");
  const random = new Map(
    section
      .pairs()
      .filter(isRandom)
      .map((table) => [nameKey(table.key), table]),
  );
  if (random.size === 0 || game.kind !== "map" || section.doc?.kind !== "map") return game;

  const [shown, named] = [new Set<string>(), new Set<string>()];
  const note = (doc: Doc | undefined, isRow: boolean): void => {
    if (doc?.kind === "list") for (const item of doc.items) note(item, isRow);
    if (doc?.kind === "text" && isRow)
      for (const [, name = ""] of doc.text.matchAll(/\{([^{}]*)\}/g)) shown.add(nameKey(name.trim()));
    if (doc?.kind !== "map") return;
    for (const { key, value } of doc.pairs) {
      note(value, isRow);
      if (value.kind !== "text" || !["draw", "shuffle"].includes(nameKey(key))) continue;
      const isOpen = nameKey(key) === "draw" && !new DocCursor(doc, new Problems()).get("secret").flag();
      (isOpen ? shown : named).add(nameKey(value.text));
    }
  };
  note(withoutKeys(game, ["tables", "examples"]), false);
  for (const [key, table] of random) if (table.get("open").flag()) shown.add(key);
  for (const key of shown) note(random.get(key)?.doc, true);

  const pairs = section.doc.pairs.flatMap((pair): Pair[] => {
    const key = nameKey(pair.key);
    const table = random.get(key);
    if (!table) return [pair];
    if (shown.has(key)) return [{ ...pair, value: withoutCreatures(pair.value) }];
    const columns = table
      .get("columns")
      .names()
      .map((name) => name.text() ?? "");
    const stub = { hidden: true, columns, rows: [columns.length > 0 ? columns : "?"] };
    return named.has(key) ? [{ key: pair.key, value: docOf(stub) }] : [];
  });
  const tables: Doc = { kind: "map", pairs };
  return { ...game, pairs: game.pairs.map((pair) => (pair.value === section.doc ? { ...pair, value: tables } : pair)) };
}

/** Players have no creatures for a row to name, so its count goes into its text. */
function withoutCreatures(doc: Doc): Doc {
  if (doc.kind === "list") return { ...doc, items: doc.items.map(withoutCreatures) };
  if (doc.kind !== "map") return doc;
  const row = new DocCursor(doc, new Problems());
  if (!row.get("creature").present)
    return { ...doc, pairs: doc.pairs.map((pair) => ({ ...pair, value: withoutCreatures(pair.value) })) };
  const text = row.get("text").text() ?? `{count} × ${row.get("creature").text()}`;
  const count = `{${row.get("count").text() ?? 1}}`;
  return docOf({
    text: text.replace(/\{([^{}]*)\}/g, (whole, inner) => (/\bcount\b(?!\s*\()/i.test(inner) ? count : whole)),
    weight: row.get("weight").text(),
  });
}
