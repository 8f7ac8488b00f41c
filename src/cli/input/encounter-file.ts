import { readCharacter } from "../../character/file.ts";
import { diskReader, pathFrom, readText } from "../../files/disk.ts";
import type { DataMap } from "../../game/document/data.ts";
import { DocCursor } from "../../game/document/doc-cursor.ts";
import { type Checked, Problems } from "../../game/document/problem.ts";
import { readDoc } from "../../game/document/yaml.ts";
import { readEncounter } from "../../game/load/encounter.ts";
import type { OptionValues } from "../../game/load/game.ts";
import { loadRules } from "../../game/load/read.ts";
import type { Encounter } from "../../game/model/encounter.ts";
import type { Game } from "../../game/model/game.ts";

export interface EncounterFile {
  readonly game: Game;
  readonly encounter: Encounter;
}

/** An encounter file, its game and the character files that it names, with the problems of all. `game` replaces its own. */
export function readEncounterFile(path: string, options: OptionValues = {}, game?: string): Checked<EncounterFile> {
  const problems = new Problems();
  const text = new DocCursor(undefined, problems).attempt(() => readText(path));
  const root = new DocCursor(text === undefined ? undefined : readDoc(text, path, problems), problems);
  if (root.doc && !root.isMap) root.fail(`${path} is not an encounter, which has 'game:' and 'sides:'`);
  const name = problems.count > 0 ? undefined : (game ?? root.need("game").text());
  const locate = (id: string, from: string | undefined): string =>
    diskReader.locate(id, from ?? (game === undefined ? path : undefined));
  const named = game === undefined && Object.keys(options).length === 0 ? root.get("game").doc?.at : undefined;
  const rules =
    name === undefined ? undefined : problems.take(loadRules(name, { ...diskReader, locate }, options), named);
  const file = (member: DocCursor): DataMap | undefined => {
    const read = readCharacter(pathFrom(path, member.text() ?? ""), diskReader, { game: rules });
    return problems.take(read, member.doc?.at)?.data;
  };
  return problems.check(rules && { game: rules, encounter: readEncounter(root, { ...rules, file }) });
}
