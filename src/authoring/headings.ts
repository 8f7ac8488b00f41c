import { nameKey, nearest } from "../formula/suggest.ts";
import type { Column } from "./destinations.ts";

/** How far down a header is looked for, under titles and notes. */
const TITLE_ROWS = 30;

/** The row in which most cells are headings of ours; or else the first that is as wide as any. */
export function findHeader(rows: readonly (readonly string[])[], columns: readonly Column[]): number {
  const top = rows.slice(0, TITLE_ROWS);
  const scores = top.map(
    (row) => matchHeadings(row, columns).filter(Boolean).length * 1000 + row.filter(Boolean).length,
  );
  return scores.indexOf(Math.max(...scores));
}

/** The column that each heading means. Exact matches are made first, and no column is guessed twice. */
export function matchHeadings(headings: readonly string[], columns: readonly Column[]): (Column | undefined)[] {
  const keys = headings.map(plain);
  const exact = keys.map((key) => columns.find((column) => column.headings.some((known) => plain(known) === key)));
  const free = new Set(columns.filter((column) => !exact.includes(column)));
  return keys.map((key, i) => {
    const column = exact[i] ?? guess(key, [...free]);
    if (column) free.delete(column);
    return column;
  });
}

/** An abbreviation, or a slip in a long word, that fits one column only. An earlier group wins over a later. */
function guess(key: string, columns: readonly Column[]): Column | undefined {
  if (key.length < 3) return undefined;
  const fits = columns.filter(({ headings }) =>
    headings
      .map(plain)
      .some(
        (known) =>
          known.startsWith(key) ||
          known.replace(/(?!^)[aeiou]/g, "") === key ||
          (key.length >= 5 && known.slice(0, 2) === key.slice(0, 2) && nearest(key, [known])),
      ),
  );
  const [first, ...others] = fits;
  return others.every(({ path }) => path.length > 1 && path[0] !== first?.path[0]) ? first : undefined;
}

/** "Weight (lb):" is "weight". */
function plain(heading: string): string {
  return nameKey(
    heading
      .replace(/[([].*|,.*/s, "")
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
      .replace(/[^\p{L}\p{N}]+/gu, " "),
  );
}
