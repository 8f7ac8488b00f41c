import { readCharacter } from "../character/file.ts";
import type { DataMap } from "../game/data.ts";
import { type Encounter, readEncounter } from "../game/encounter.ts";
import type { Game, OptionValues } from "../game/game.ts";
import { Part } from "../game/part.ts";
import { type Checked, Problems } from "../game/problem.ts";
import { loadRules } from "../game/read.ts";
import { readDoc } from "../game/yaml.ts";
import { diskReader, pathFrom, readText } from "../server/files.ts";

export interface EncounterFile {
  readonly game: Game;
  readonly encounter: Encounter;
}

/** An encounter file, its game and the character files that it names, with the problems of all. `game` replaces its own. */
export function readEncounterFile(path: string, options: OptionValues = {}, game?: string): Checked<EncounterFile> {
  const problems = new Problems();
  const text = new Part(undefined, problems).attempt(() => readText(path));
  const root = new Part(text === undefined ? undefined : readDoc(text, path, problems), problems);
  if (root.doc && !root.isMap) root.fail(`${path} is not an encounter, which has 'game:' and 'sides:'`);
  const name = problems.count > 0 ? undefined : (game ?? root.need("game").text());
  const locate = (id: string, from: string | undefined): string =>
    diskReader.locate(id, from ?? (game === undefined ? path : undefined));
  const named = game === undefined && Object.keys(options).length === 0 ? root.get("game").doc?.at : undefined;
  const rules =
    name === undefined ? undefined : problems.take(loadRules(name, { ...diskReader, locate }, options), named);
  const file = (member: Part): DataMap | undefined => {
    const read = readCharacter(pathFrom(path, member.text() ?? ""), diskReader, { game: rules });
    return problems.take(read, member.doc?.at)?.data;
  };
  return problems.check(rules && { game: rules, encounter: readEncounter(root, { ...rules, file }) });
}
