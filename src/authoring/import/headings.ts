import { nameKey, nearest } from "../../formula/suggest.ts";
import { splitHeading } from "./cells/units.ts";
import type { ImportColumn } from "./destinations.ts";

export interface Match {
  /** What the heading certainly means. */
  readonly column: ImportColumn | undefined;
  /** What it may mean otherwise. A guess is offered, and is never read until the user chooses it. */
  readonly guess: ImportColumn | undefined;
}

/** How far down a header is looked for, under titles and notes. */
const TITLE_ROWS = 30;

/** Headings that mean the same in any game's spreadsheets. */
const SYNONYMS = [
  "price cost",
  "weight wt wgt mass",
  "damage dmg dam",
  "range rng",
  "move movement speed",
  "description desc descr",
  "defense defence def",
  "armor armour",
  "armor_class armour_class ac",
  "level lvl",
  "quantity qty",
  "gear equipment inventory",
  "strength str",
  "dexterity dex",
  "constitution con",
  "intelligence intellect int",
  "wisdom wis",
  "charisma cha",
].map((line) => line.split(" "));

/** Headings that call the column of names by what the sheet lists. */
const LISTED =
  /^(weapon|armou?r|shield|item|gear|equipment|tool|spell|power|feat|monster|creature|beast|enemy|npc)s?(_name)?$/;

/** The row in which most cells are headings of ours; or else the first that is as wide as any. */
export function findHeader(rows: readonly (readonly string[])[], columns: readonly ImportColumn[]): number {
  const scores = rows.slice(0, TITLE_ROWS).map((row) => {
    const known = certainColumns(keysOf(row, columns), columns).filter(Boolean);
    return new Set(known).size * 1000 + row.filter(Boolean).length;
  });
  return scores.indexOf(Math.max(...scores));
}

export function matchHeadings(headings: readonly string[], columns: readonly ImportColumn[]): Match[] {
  const keys = keysOf(headings, columns);
  const certain = certainColumns(keys, columns);
  const free = columns.filter((column) => !certain.includes(column));
  return keys.map((key, i) => ({ column: certain[i], guess: certain[i] ? undefined : guess(key, free) }));
}

/** Matches headings to columns. A field's own name wins; a synonym counts only if no heading has matched that field. */
function certainColumns(keys: readonly string[], columns: readonly ImportColumn[]): (ImportColumn | undefined)[] {
  const known = new Map(
    columns.toReversed().flatMap((column) => column.headings.map((heading) => [plain(heading), column] as const)),
  );
  const found = keys.map((key) => known.get(key));
  const [name, first] = [known.get("name"), keys.findIndex(Boolean)];
  if (!found.includes(name)) {
    const at = keys.findIndex((key, i) => LISTED.test(key) && (i === first || !found[i]));
    if (at >= 0) found[at] = name;
  }
  keys.forEach((key, i) => {
    const core = key.replace(/^base_|_(dice|die|roll|score|rank)$/, "");
    const words = SYNONYMS.find((group) => group.includes(core)) ?? [core];
    found[i] ??= words.map((word) => known.get(word)).find((column) => column && !found.includes(column));
  });
  return found;
}

/** An abbreviation, or a slip in a long word, that fits one column only. An earlier group wins over a later. */
function guess(key: string, columns: readonly ImportColumn[]): ImportColumn | undefined {
  if (key.length < 3) return undefined;
  const fits = columns.filter(
    ({ headings, field }) =>
      field?.key === key ||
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

/** "Weight (lb):" is "weight", and so is "Weight kg" unless the game has a field of that very name. */
function keysOf(headings: readonly string[], columns: readonly ImportColumn[]): string[] {
  const known = new Set(columns.flatMap((column) => column.headings.map(plain)));
  return headings.map((heading) => (known.has(plain(heading)) ? plain(heading) : plain(splitHeading(heading).name)));
}

function plain(heading: string): string {
  return nameKey(heading.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").replace(/[^\p{L}\p{N}]+/gu, " "));
}
