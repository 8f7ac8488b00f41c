import { readCharacter } from "../character/file.ts";
import type { DataMap } from "../game/data.ts";
import type { Doc } from "../game/doc.ts";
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
  const failed = (): Checked<EncounterFile> => ({ ok: false, problems: problems.list() });
  const take = <T>(result: Checked<T>, cause?: Part): T | undefined => {
    if (result.ok) return result.value;
    for (const { message, at } of result.problems) problems.add(message, at ?? cause?.doc?.at);
    return undefined;
  };
  const open = (): Doc | undefined => {
    try {
      return readDoc(readText(path), path, problems);
    } catch (error) {
      return new Part(undefined, problems).fail(error instanceof Error ? error.message : String(error));
    }
  };

  const root = new Part(open(), problems);
  if (problems.count > 0) return failed();
  if (!root.isMap) root.fail(`${path} is not an encounter, which has 'game:' and 'sides:'`);
  const name = game ?? (root.isMap ? root.need("game").text() : undefined);
  if (name === undefined) return failed();
  const locate = (id: string, from: string | undefined): string =>
    diskReader.locate(id, from ?? (game === undefined ? path : undefined));
  const loaded = loadRules(name, { ...diskReader, locate }, options);
  const rules = take(loaded, game === undefined && Object.keys(options).length === 0 ? root.get("game") : undefined);
  if (!rules) return failed();

  const file = (member: Part): DataMap | undefined =>
    take(readCharacter(pathFrom(path, member.text() ?? ""), diskReader, { game: rules }), member)?.data;
  return problems.check({ game: rules, encounter: readEncounter(root, { ...rules, file }) });
}
