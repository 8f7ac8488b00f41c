import { existsSync } from "node:fs";
import { bundledGames, diskReader } from "../../files/disk.ts";
import { keysOf, sameName, unknown } from "../../formula/suggest.ts";
import { DocCursor } from "../../game/document/doc-cursor.ts";
import { Problems } from "../../game/document/problem.ts";
import { loadRules, readGame } from "../../game/load/read.ts";
import type { Game } from "../../game/model/game.ts";
import type { Axis } from "../../lab/report/odds-table.ts";
import type { Trial } from "../../lab/run/trial.ts";
import { withSettings } from "../../lab/vary/setting.ts";
import { readValues } from "../../lab/vary/values.ts";
import { Unusable, usable } from "../exit.ts";
import { assignment, type Flags } from "../flags.ts";
import { type EncounterFile, readEncounterFile } from "./encounter-file.ts";

export interface TrialFlags extends Flags {
  game?: string;
  set?: Record<string, string>;
}

/** An encounter by its file, or by its name in a game, with what the flags change in it. */
export function readTrial(name: string, flags: TrialFlags): { game: Game; trial: Trial } {
  const { option: options = {}, set = {} } = flags;
  const isFile = existsSync(name) || /\.(ya?ml|json)$/i.test(name);
  const { game, encounter } = isFile
    ? usable(readEncounterFile(name, options, flags.game))
    : findEncounter(name, flags);
  return { game, trial: settled(game, { doc: game.doc, options, encounter }, Object.entries(set)) };
}

export function settled(game: Game, trial: Trial, settings: readonly (readonly [string, string])[]): Trial {
  const result = withSettings(game, trial, settings);
  if (typeof result === "string") throw new Unusable(result);
  return result;
}

function findEncounter(name: string, { game: given, option }: TrialFlags): EncounterFile {
  const matches = (key: string): boolean => sameName(key.replaceAll("-", " "), name.replaceAll("-", " "));
  const known: string[] = [];
  for (const id of given === undefined ? bundledGames() : [given]) {
    const root = new DocCursor(usable(readGame(id, diskReader)), new Problems());
    const keys = keysOf(root.get("encounters").pairs());
    known.push(...keys);
    if (!keys.some(matches)) continue;
    const game = usable(loadRules(id, diskReader, option));
    const encounter = game.encounters[keys.findIndex(matches)];
    if (encounter) return { game, encounter };
  }
  throw new Unusable(`There is ${unknown("file or encounter", name, known)}`);
}

export function readSetting(word: string): [name: string, value: string] {
  const setting = assignment(word);
  if (!setting) throw new Unusable(`Write '${word}' as name=value.`);
  return setting;
}

/** Reads `name=1..8`. */
export function readAxis(word: string): Axis {
  const [name, text] = readSetting(word);
  const values = readValues(text);
  if (typeof values === "string") throw new Unusable(values);
  return { name, values };
}
