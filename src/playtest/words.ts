import type { Interval } from "../lab/report/interval.ts";
import { percent } from "../rulebook/format.ts";

const MOST_NAMED = 6;

/** "a, b and c", cut short where there are many. */
export function allOf(words: readonly string[], most: number = MOST_NAMED): string {
  const named = words.length > most ? [...words.slice(0, most - 1), `${words.length - most + 1} more`] : words;
  return named.length < 2 ? named.join("") : `${named.slice(0, -1).join(", ")} and ${named.at(-1)}`;
}

export function howMany(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

/** "70.1% (68.2% to 72%)" */
export function shareText({ value, low, high }: Interval): string {
  return `${percent(value)} (${percent(low)} to ${percent(high)})`;
}

/** A change in a chance, in points of a hundred: "+4.2". */
export function pointsText(change: number): string {
  const digits = Math.abs(change * 100).toFixed(1);
  return digits === "0.0" ? digits : `${change < 0 ? "−" : "+"}${digits}`;
}

/** "+4.2 (+3.1 to +5.3)" */
export function gainText({ value, low, high }: Interval): string {
  return `${pointsText(value)} (${pointsText(low)} to ${pointsText(high)})`;
}

/** A command line, with each word quoted so that a shell takes it as text. */
export function commandLine(words: readonly string[]): string {
  const quoted = (word: string): string => {
    if (/^[\w@%+=:,./-]+$/.test(word)) return word;
    return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", `'\\''`)}'` : `"${word}"`;
  };
  return ["rulewright", ...words.map(quoted)].join(" ");
}
