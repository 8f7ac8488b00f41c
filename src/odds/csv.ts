import { everyTotal } from "./bands.ts";
import type { Odds } from "./odds.ts";
import { type ChanceMode, cleanChance } from "./statistics.ts";

/** Rows as a spreadsheet reads them. Text that it would run as a formula gets an apostrophe in front. */
export function csvOf(rows: readonly (readonly (string | number)[])[]): string {
  return rows.map((row) => `${row.map(cellOf).join(",")}\r\n`).join("");
}

function cellOf(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A row for each total, and a column of chances for each formula. */
export function oddsCsv(all: readonly Odds[], view: ChanceMode): string {
  const heads = all.map(({ formula, estimatedFrom }) => (estimatedFrom ? `${formula} (estimate)` : formula));
  const rows = everyTotal(all, view).map(({ from, chances }) => [from, ...chances.map(cleanChance)]);
  return csvOf([[view === "exactly" ? "total" : view, ...heads], ...rows]);
}
