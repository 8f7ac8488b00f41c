import { renameSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { addEntries, entriesDoc } from "../../authoring/add-entries.ts";
import { type Destination, destinations } from "../../authoring/import/destinations.ts";
import type { Grid } from "../../authoring/import/files/grid.ts";
import { SHEET_LIMITS } from "../../authoring/import/files/grid.ts";
import { matchHeadings } from "../../authoring/import/headings.ts";
import { type Imported, importList } from "../../authoring/import/import-list.ts";
import { RANDOM_TABLES, readRandomTable } from "../../authoring/import/random-table.ts";
import type { FileSettings } from "../../authoring/import/rows.ts";
import { readRows } from "../../authoring/import/rows.ts";
import { bundledGame, diskReader, readBytes, readText } from "../../files/disk.ts";
import { keysOf, sameName, unknown } from "../../formula/suggest.ts";
import { parseNumber } from "../../game/document/doc-cursor.ts";
import { extend } from "../../game/document/merge.ts";
import type { Problem } from "../../game/document/problem.ts";
import { buildGame } from "../../game/load/game.ts";
import { loadRules } from "../../game/load/read.ts";
import type { Game } from "../../game/model/game.ts";
import { Unusable, usable } from "../exit.ts";
import type { Flags } from "../flags.ts";
import { print } from "../output/print.ts";

interface ImportFlags extends Flags {
  column?: Record<string, string>;
  sheet?: string;
  encoding?: string;
  worth?: Record<string, string>;
  decimal?: "point" | "comma";
  write?: boolean;
  name?: string;
}

const HINTS = {
  sheet: "Name the sheet with --sheet NAME.",
  encoding: "Name the encoding with --encoding, as in --encoding windows-1252.",
  decimal: "Or say which mark is the decimal one, with --decimal point or --decimal comma.",
};

/** The entries go to standard output and the preview to standard error, so that the entries can be piped to a file. */
export async function run(path: string, list: string, file: string, flags: ImportFlags): Promise<void> {
  if (flags.write && bundledGame(path))
    throw new Unusable(`A bundled game stays as it is. Make your own with: rulewright init DIR --extends ${path}`);
  const game = usable(loadRules(path, diskReader));
  const all = destinations(game);
  const to = all.find(({ key, one }) => sameName(key, list) || sameName(one, list));
  if (!to && /^tables?$/i.test(list)) return importTable(path, game, file, flags);
  if (!to) throw new Unusable(unknown("list", list, keysOf([...all, RANDOM_TABLES])));
  const rows = gridOf(file, { ...flags, usualSheet: to.key });

  const chosen = flags.column ? choose(flags.column, importList(game, to, rows), to) : {};
  const decimal = flags.decimal && (flags.decimal === "comma" ? "," : ".");
  const imported = importList(game, to, rows, { file, chosen, decimal, worth: worthOf(flags.worth ?? {}) });
  const { matches, entries, problems } = imported;
  const columns = matches.map(({ heading, column, guess }) => ({
    heading,
    holds: column?.key ?? null,
    ...(guess && { guess: guess.key }),
  }));
  const [preview, notes] = [matches.map(describeMatch), imported.notes.map(byRow)];
  if (problems.length > 0) {
    const worth = imported.words.map((word) => `--worth ${quoted(`${word}=N`)}`).join(" ");
    const hints = [...imported.needs].map((need) => (need === "worth" ? `Give each a number: ${worth}` : HINTS[need]));
    throw new Unusable([...preview, ...notes, ...problems.map(byRow), ...hints, "Nothing was imported."].join("\n"));
  }
  const count = `${entries.length} ${entries.length === 1 ? to.one : to.label.toLowerCase()}`;
  const replaced = entries.filter(({ replaces }) => replaces).map(({ name }) => `${name} changes the game's own.`);
  if (!flags.json) console.error([...preview, ...notes, ...replaced, `Read ${count}.`].join("\n"));
  const main = flags.write ? write(path, (text) => addEntries(text, to, entries)) : undefined;
  const data = { columns, notes, entries: Object.fromEntries(entries.map(({ name, data }) => [name, data])) };
  print(flags, data, () => (main ? `Added ${count} to ${main}.` : addEntries("", to, entries).trimEnd()));
}

function gridOf(file: string, settings: FileSettings): Grid {
  const rows = readRows(readBytes(file, SHEET_LIMITS.bytes), file, settings);
  if (rows.ok) return rows.value;
  throw new Unusable([...rows.problems.map(byRow), ...(rows.needs ? [HINTS[rows.needs]] : [])].join("\n"));
}

function importTable(path: string, game: Game, file: string, flags: ImportFlags): void {
  const name = flags.name ?? parse(file).name;
  const read = readRandomTable(gridOf(file, { ...flags, usualSheet: name, mayBeProse: true }), file);
  if (!read.ok) throw new Unusable([...read.problems.map(byRow), "Nothing was imported."].join("\n"));
  const entries = [{ name, data: read.value }];
  usable(buildGame(extend(game.doc, entriesDoc(RANDOM_TABLES, entries))));
  const main = flags.write ? write(path, (text) => addEntries(text, RANDOM_TABLES, entries)) : undefined;
  print(flags, { entries: { [name]: read.value } }, () =>
    main ? `Added the table '${name}' to ${main}.` : addEntries("", RANDOM_TABLES, entries).trimEnd(),
  );
}

function choose(given: Record<string, string>, { matches }: Imported, to: Destination): Record<number, string | null> {
  const headings = matches.map(({ heading }) => heading);
  return Object.fromEntries(
    Object.entries(given).map(([heading, holds]) => {
      const at = headings.findIndex((known) => sameName(known, heading));
      if (at < 0) throw new Unusable(unknown("heading", heading, headings));
      const column =
        to.columns.find(({ key }) => sameName(key, holds)) ?? matchHeadings([holds], to.columns)[0]?.column;
      if (!column && holds !== "") throw new Unusable(unknown("field", holds, keysOf(to.columns)));
      return [at, column?.key ?? null];
    }),
  );
}

function worthOf(given: Record<string, string>): Map<string, number> {
  return new Map(
    Object.entries(given).map(([word, text]) => {
      const amount = parseNumber(text) ?? 0;
      if (amount <= 0) throw new Unusable(`--worth ${word} needs a number above 0, as in --worth sp=0.1`);
      return [word, amount];
    }),
  );
}

function describeMatch({ heading, column, guess }: Imported["matches"][number], index: number): string {
  const offer = guess ? ` (if it is ${guess.label}, add --column ${quoted(`${heading}=${guess.key}`)})` : "";
  return `${heading || `Column ${index + 1}`} → ${column?.label ?? "left out"}${offer}`;
}

/** An argument that a shell takes as plain text. */
function quoted(argument: string): string {
  return /^[\p{L}\d_.=%]+$/u.test(argument) ? argument : `'${argument.replaceAll("'", "'\\''")}'`;
}

function byRow({ message, at }: Problem): string {
  return at ? `${at.file}, row ${at.line}, column ${at.column}: ${message}` : message;
}

/** Changes a game's main file, provided that the game still loads afterwards. */
function write(path: string, change: (text: string) => string): string {
  const main = diskReader.locate(path, undefined);
  const text = change(readText(main));
  usable(loadRules(path, { ...diskReader, read: (file) => (file === main ? text : diskReader.read(file)) }));
  writeFileSync(`${main}.new`, text);
  renameSync(`${main}.new`, main);
  return main;
}
