import { renameSync, writeFileSync } from "node:fs";
import { addEntries } from "../authoring/add-entries.ts";
import { type Destination, destinations } from "../authoring/destinations.ts";
import { matchHeadings } from "../authoring/headings.ts";
import { type Imported, importList } from "../authoring/import-list.ts";
import { readRows, SHEET_LIMITS } from "../authoring/rows.ts";
import { keysOf, sameName, unknown } from "../formula/suggest.ts";
import type { Problem } from "../game/problem.ts";
import { loadRules } from "../game/read.ts";
import { bundledGame, diskReader, readBytes, readText } from "../server/files.ts";
import { Unusable, usable } from "./exit.ts";
import type { Flags } from "./flags.ts";
import { print } from "./output.ts";

interface ImportFlags extends Flags {
  column?: Record<string, string>;
  sheet?: string;
  write?: boolean;
}

/** The entries go to standard output and the preview to standard error, so that the entries can be piped to a file. */
export async function run(path: string, list: string, file: string, flags: ImportFlags): Promise<void> {
  if (flags.write && bundledGame(path))
    throw new Unusable(`A bundled game stays as it is. Make your own with: rulewright init DIR --extends ${path}`);
  const game = usable(loadRules(path, diskReader));
  const all = destinations(game);
  const to = all.find(({ key, one }) => sameName(key, list) || sameName(one, list));
  if (!to) throw new Unusable(unknown("list", list, keysOf(all)));
  const rows = usable(await readRows(readBytes(file, SHEET_LIMITS.bytes), file, flags.sheet ?? to.key));
  const chosen = choose(flags.column ?? {}, importList(game, to, rows), to);
  const { matches, entries, problems } = importList(game, to, rows, { file, chosen });
  const columns = matches.map(({ heading, column }) => ({ heading, holds: column?.key ?? null }));
  const preview = matches.map(
    ({ heading, column }, i) => `${heading || `Column ${i + 1}`} → ${column?.label ?? "left out"}`,
  );
  if (problems.length > 0) throw new Unusable([...preview, ...problems.map(byRow), "Nothing was imported."].join("\n"));
  const count = `${entries.length} ${entries.length === 1 ? to.one : to.label.toLowerCase()}`;
  const replaced = entries.filter(({ replaces }) => replaces).map(({ name }) => `${name} changes the game's own.`);
  if (!flags.json) console.error([...preview, ...replaced, `Read ${count}.`].join("\n"));
  const main = flags.write ? write(path, (text) => addEntries(text, to, entries)) : undefined;
  const data = { columns, entries: Object.fromEntries(entries.map(({ name, data }) => [name, data])) };
  print(flags, data, () => (main ? `Added ${count} to ${main}.` : addEntries("", to, entries).trimEnd()));
}

function choose(given: Record<string, string>, { matches }: Imported, to: Destination): Record<number, string | null> {
  const headings = matches.map(({ heading }) => heading);
  return Object.fromEntries(
    Object.entries(given).map(([heading, holds]) => {
      const at = headings.findIndex((known) => sameName(known, heading));
      if (at < 0) throw new Unusable(unknown("heading", heading, headings));
      const column = to.columns.find(({ key }) => sameName(key, holds)) ?? matchHeadings([holds], to.columns)[0];
      if (!column && holds !== "") throw new Unusable(unknown("field", holds, keysOf(to.columns)));
      return [at, column?.key ?? null];
    }),
  );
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
