import { sameName } from "../formula/suggest.ts";
import type { DataMap } from "../game/document/data.ts";
import type { Doc } from "../game/document/doc.ts";
import { DocCursor } from "../game/document/doc-cursor.ts";
import { type Checked, Problems } from "../game/document/problem.ts";
import { readDoc } from "../game/document/yaml.ts";
import type { OptionValues } from "../game/load/game.ts";
import { type GameReader, loadRules } from "../game/load/read.ts";
import { readActorPart } from "../game/load/sheet/actor-data.ts";
import type { Game } from "../game/model/game.ts";

export interface CharacterFile {
  readonly game: Game;
  readonly data: DataMap;
  readonly doc: Doc;
}

/** With `game`, the character is read by those rules, whichever game its file names. */
export function readCharacter(
  file: string,
  reader: GameReader,
  { game, options }: { readonly game?: Game | undefined; readonly options?: OptionValues | undefined } = {},
): Checked<CharacterFile> {
  const problems = new Problems();
  const text = new DocCursor(undefined, problems).attempt(() => reader.read(file));
  if (text === undefined) return { ok: false, problems: problems.list() };
  return read(text, file, (named) => game ?? namedGame(named, file, reader, options));
}

export function parseCharacter(text: string, file: string, game: Game): Checked<CharacterFile> {
  return read(text, file, () => game);
}

function read(text: string, file: string, gameFor: (root: DocCursor) => Game | undefined): Checked<CharacterFile> {
  const problems = new Problems();
  const doc = readDoc(text, file, problems);
  const root = new DocCursor(doc, problems);
  if (doc && !root.isMap) root.fail("a character file holds 'name: value' lines, starting with 'game:' and 'name:'");
  const game = root.isMap ? gameFor(root) : undefined;
  if (root.isMap) root.need("name");
  if (!doc || !game) return { ok: false, problems: problems.list() };
  const before = problems.count;
  const data = readActorPart(root, game.vocabulary, {}, "file");
  const named = root.get("game");
  const other = named.text();
  if (problems.count > before && other !== undefined && isOtherGame(other, game)) {
    const message = `this character was made for ${other}, and does not fit ${game.name}`;
    return { ok: false, problems: [{ message, at: named.doc?.at }] };
  }
  return problems.check({ game, data, doc });
}

/** Whether `name` is another game's id. A path never counts, because checking one would mean reading more files. */
function isOtherGame(name: string, game: Game): boolean {
  return /^[\w-]+$/.test(name) && !sameName(name, game.id);
}

function namedGame(
  root: DocCursor,
  file: string,
  reader: GameReader,
  options: OptionValues | undefined,
): Game | undefined {
  const named = root.need("game");
  const name = named.text();
  if (name === undefined || named.attempt(() => reader.locate(name, file)) === undefined) return undefined;
  const loaded = loadRules(name, { ...reader, locate: (game, from = file) => reader.locate(game, from) }, options);
  return root.problems.take(loaded);
}
