import { renderValue } from "../formula/render.ts";
import { nameKey } from "../formula/suggest.ts";
import type { Term } from "../formula/term.ts";
import { type Part, parseNumber } from "../game/part.ts";

/** Notes a problem unless the part says `got`, read as whatever kind of thing that is. */
export function expectValue(part: Part, got: Term["value"]): void {
  if (!part.present) {
    part.failKey(`'${part.key}' needs the expected value after it`);
    return;
  }
  const wanted = typeof got === "number" ? part.number() : typeof got === "boolean" ? part.flag() : part.text();
  if (wanted === undefined) return;
  const [expected, actual] = [renderValue(wanted), renderValue(got === "" ? null : got)];
  if (nameKey(expected) !== nameKey(actual)) differs(part, expected, actual);
}

export function expectNames(part: Part, got: readonly string[], order: "in order" | "in any order"): void {
  const wanted = part.items().flatMap((item) => item.text() ?? []);
  const keys = (names: readonly string[]): string =>
    (order === "in order" ? names.map(nameKey) : names.map(nameKey).sort()).join();
  if (keys(wanted) !== keys(got)) differs(part, `[${wanted.join(", ")}]`, `[${got.join(", ")}]`);
}

/** `yes` and `no` say whether there are any sentences. Other words must be found in one of them. */
export function expectWords(part: Part, sentences: readonly string[]): void {
  const wanted = part.text() ?? "yes";
  const key = nameKey(wanted);
  const found = key === "yes" || key === "no" ? sentences : sentences.filter((each) => nameKey(each).includes(key));
  if (found.length > 0 !== (key === "no")) return;
  const expected = key === "yes" || key === "no" ? key : `the words "${wanted}"`;
  differs(part, expected, sentences.map((each) => `"${each}"`).join(" and ") || "no");
}

/** A percentage has to be right to as many decimal places as are written. */
export function expectChance(part: Part, chance: number): void {
  const text = part.text() ?? "";
  const percent = text.endsWith("%") ? parseNumber(text.slice(0, -1)) : undefined;
  const places = /[.,](\d+)/.exec(text)?.[1]?.length ?? 0;
  if (percent === undefined) part.fail("a chance is a percentage, such as 65% or 45.5%");
  else if (Math.abs(percent - 100 * chance) > 0.5 / 10 ** places + 1e-9) {
    differs(part, text, `${Number((100 * chance).toFixed(Math.min(places + 2, 12)))}%`);
  }
}

export function differs(part: Part, expected: string, got: string): void {
  part.failKey(`${part.key}: expected ${expected}, got ${got}`);
}
