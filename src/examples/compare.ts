import { renderValue } from "../formula/explain/render.ts";
import type { Term } from "../formula/explain/term.ts";
import { nameKey } from "../formula/suggest.ts";
import { type DocCursor, parseNumber } from "../game/document/doc-cursor.ts";

/** Notes a problem unless the value at `cursor` equals `got`. It is read as the same type as `got`. */
export function expectValue(cursor: DocCursor, got: Term["value"]): void {
  if (!cursor.present) {
    cursor.failKey(`'${cursor.key}' needs the expected value after it`);
    return;
  }
  const wanted = typeof got === "number" ? cursor.number() : typeof got === "boolean" ? cursor.flag() : cursor.text();
  if (wanted === undefined) return;
  const [expected, actual] = [renderValue(wanted), renderValue(got === "" ? null : got)];
  if (nameKey(expected) !== nameKey(actual)) differs(cursor, expected, actual);
}

export function expectNames(cursor: DocCursor, got: readonly string[], order: "in order" | "in any order"): void {
  const wanted = cursor.items().flatMap((item) => item.text() ?? []);
  const keys = (names: readonly string[]): string =>
    (order === "in order" ? names.map(nameKey) : names.map(nameKey).sort()).join();
  if (keys(wanted) !== keys(got)) differs(cursor, `[${wanted.join(", ")}]`, `[${got.join(", ")}]`);
}

/** `yes` and `no` say whether there are any sentences. Other words must be found in one of them. */
export function expectWords(cursor: DocCursor, sentences: readonly string[]): void {
  const wanted = cursor.text() ?? "yes";
  const key = nameKey(wanted);
  const found = key === "yes" || key === "no" ? sentences : sentences.filter((each) => nameKey(each).includes(key));
  if (found.length > 0 !== (key === "no")) return;
  const expected = key === "yes" || key === "no" ? key : `the words "${wanted}"`;
  differs(cursor, expected, sentences.map((each) => `"${each}"`).join(" and ") || "no");
}

/** A percentage has to be right to as many decimal places as are written. */
export function expectChance(cursor: DocCursor, chance: number): void {
  const text = cursor.text() ?? "";
  const percent = text.endsWith("%") ? parseNumber(text.slice(0, -1)) : undefined;
  const places = /[.,](\d+)/.exec(text)?.[1]?.length ?? 0;
  if (percent === undefined) cursor.fail("a chance is a percentage, such as 65% or 45.5%");
  else if (Math.abs(percent - 100 * chance) > 0.5 / 10 ** places + 1e-9) {
    differs(cursor, text, `${Number((100 * chance).toFixed(Math.min(places + 2, 12)))}%`);
  }
}

export function differs(cursor: DocCursor, expected: string, got: string): void {
  cursor.failKey(`${cursor.key}: expected ${expected}, got ${got}`);
}
