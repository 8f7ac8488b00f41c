import { chapterFile } from "../document/chapter-file.ts";
import type { Doc } from "../document/doc.ts";
import { DocCursor } from "../document/doc-cursor.ts";
import { extend, include, withoutKeys } from "../document/merge.ts";
import { noteMisspelledOverrides } from "../document/misspelled-overrides.ts";
import { type Checked, Problems } from "../document/problem.ts";
import { readDoc } from "../document/yaml.ts";
import { LIMITS } from "../limits.ts";
import type { Game } from "../model/game.ts";
import { buildGame, type OptionValues } from "./game.ts";

/** How a game's files are found. Each method throws an `Error` whose message says what is wrong. */
export interface GameReader {
  /** The main file of a game, given as a bundled game's id or as a path relative to the file `from`. */
  locate(game: string, from: string | undefined): string;
  /** The file that `from` includes, which must lie in the folder of `main`. */
  resolve(name: string, from: string, main: string): string;
  read(file: string): string;
}

/** A game's files as one tree: its includes added, and laid over the game that it extends. */
export function readGame(game: string, reader: GameReader): Checked<Doc> {
  const problems = new Problems();
  return problems.check(
    new Files(reader, problems).game(new DocCursor({ kind: "text", text: game }, problems), undefined),
  );
}

/** Reads and builds a game, with the problems of both at once. */
export function loadGame(game: string, reader: GameReader, options: OptionValues = {}): Checked<Game> {
  return load(game, new Files(reader, new Problems()), options);
}

/** The same without the worked examples, which can take as long to read as the rules. */
export function loadRules(game: string, reader: GameReader, options: OptionValues = {}): Checked<Game> {
  return load(game, new Files(reader, new Problems(), false), options);
}

function load(game: string, files: Files, options: OptionValues): Checked<Game> {
  const { problems } = files;
  const doc = files.game(new DocCursor({ kind: "text", text: game }, problems), undefined);
  // The game is not built if a file was unreadable, since every name defined there would be reported as unknown.
  const built = doc && files.whole ? problems.take(buildGame(doc, options)) : undefined;
  return problems.check(built && { ...built, warnings: [...problems.warnings(), ...built.warnings] });
}

/** Told without parsing, by the lines that start at the margin. */
function isAllExamples(text: string): boolean {
  return text.match(/^[^\s#].*/gm)?.every((line) => line.trimEnd() === "examples:") ?? false;
}

class Files {
  whole = true;
  private readonly seen = new Set<string>();

  constructor(
    private readonly reader: GameReader,
    readonly problems: Problems,
    private wantsExamples = true,
  ) {}

  game(name: DocCursor, from: string | undefined): Doc | undefined {
    const main = this.attempt(name, () => this.reader.locate(name.text() ?? "", from));
    const doc = main === undefined ? undefined : this.file(name, main, main);
    const parent = new DocCursor(doc, this.problems).get("extends");
    if (!doc || !parent.present) return doc;
    // The other game's examples show its own rules, which this one may well change.
    this.wantsExamples = false;
    const base = this.game(parent, main);
    if (base) noteMisspelledOverrides(base, doc, this.problems);
    // A house rule can change a formula and leave its text, so the other game's texts may no longer say it all.
    return base && extend(withoutKeys(base, ["id", "examples", "brief_rulebook"]), withoutKeys(doc, ["extends"]));
  }

  private file(name: DocCursor, file: string, main: string): Doc | undefined {
    const text = this.attempt(name, () => {
      if (this.seen.has(file)) throw new Error(`${file} is already part of this game`);
      if (this.seen.add(file).size > LIMITS.files) throw new Error(`a game is limited to ${LIMITS.files} files`);
      return this.reader.read(file);
    });
    if (text !== undefined && file !== main && !this.wantsExamples && isAllExamples(text)) return undefined;
    if (text !== undefined && file !== main && /\.md$/i.test(file)) return chapterFile(text, file, this.problems);
    const doc = text === undefined ? undefined : readDoc(text, file, this.problems);
    if (doc?.kind !== "map") {
      this.whole = false;
      return (
        doc && new DocCursor(doc, this.problems).fail("a game file holds 'name: value' lines, starting with 'name:'")
      );
    }
    let merged = withoutKeys(doc, file === main ? ["include"] : ["include", "format"]);
    for (const item of new DocCursor(doc, this.problems).get("include").names()) {
      const path = this.attempt(item, () => this.reader.resolve(item.text() ?? "", file, main));
      const added = path === undefined ? undefined : this.file(item, path, main);
      if (added) merged = include(merged, added, this.problems);
    }
    return merged;
  }

  private attempt(cause: DocCursor, step: () => string): string | undefined {
    const result = cause.attempt(step);
    if (result === undefined) this.whole = false;
    return result;
  }
}
