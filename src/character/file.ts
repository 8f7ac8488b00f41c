import { sameName } from "../formula/suggest.ts";
import { readActorPart } from "../game/actor-data.ts";
import type { DataMap } from "../game/data.ts";
import type { Doc } from "../game/doc.ts";
import type { Game, OptionValues } from "../game/game.ts";
import { Part } from "../game/part.ts";
import { type Checked, Problems } from "../game/problem.ts";
import { loadRules, type Reader } from "../game/read.ts";
import { readDoc } from "../game/yaml.ts";

export interface CharacterFile {
  readonly game: Game;
  readonly data: DataMap;
  readonly doc: Doc;
}

/** With `game`, the character is read by those rules, whichever game its file names. */
export function readCharacter(
  file: string,
  reader: Reader,
  { game, options }: { readonly game?: Game | undefined; readonly options?: OptionValues | undefined } = {},
): Checked<CharacterFile> {
  const problems = new Problems();
  const text = new Part(undefined, problems).attempt(() => reader.read(file));
  if (text === undefined) return { ok: false, problems: problems.list() };
  return read(text, file, (named) => game ?? namedGame(named, file, reader, options));
}

export function parseCharacter(text: string, file: string, game: Game): Checked<CharacterFile> {
  return read(text, file, () => game);
}

function read(text: string, file: string, gameFor: (root: Part) => Game | undefined): Checked<CharacterFile> {
  const problems = new Problems();
  const doc = readDoc(text, file, problems);
  const root = new Part(doc, problems);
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

/** Only an id can be told from the game's own without reading more files. */
function isOtherGame(name: string, game: Game): boolean {
  return /^[\w-]+$/.test(name) && !sameName(name, game.id);
}

function namedGame(root: Part, file: string, reader: Reader, options: OptionValues | undefined): Game | undefined {
  const named = root.need("game");
  const name = named.text();
  if (name === undefined || named.attempt(() => reader.locate(name, file)) === undefined) return undefined;
  const loaded = loadRules(name, { ...reader, locate: (game, from = file) => reader.locate(game, from) }, options);
  return root.problems.take(loaded);
}
