import { existsSync, statSync } from "node:fs";
import { VTT_NAME } from "../../board/walls/vtt.ts";
import { readCharacter } from "../../character/file.ts";
import { locate } from "../../character/finding.ts";
import { reviewFile } from "../../character/review.ts";
import { contentProblems, gameWarnings } from "../../examples/content.ts";
import { runExamples } from "../../examples/run.ts";
import { adventuresOf } from "../../files/adventures.ts";
import { bundledGame, diskReader, readText } from "../../files/disk.ts";
import { DocCursor } from "../../game/document/doc-cursor.ts";
import { KEYS } from "../../game/document/keys.ts";
import { describeProblem, type Problem, Problems } from "../../game/document/problem.ts";
import { readDoc } from "../../game/document/yaml.ts";
import type { OptionValues } from "../../game/load/game.ts";
import { loadGame } from "../../game/load/read.ts";
import type { Game } from "../../game/model/game.ts";
import { loadActor } from "../../rules/state/load.ts";
import { Unusable } from "../exit.ts";
import type { Flags } from "../flags.ts";
import { readEncounterFile } from "../input/encounter-file.ts";
import { print } from "../output/print.ts";
import type { AdventuresReport } from "./validate-adventures.ts";
import { validateMap } from "./validate-map.ts";

interface Report {
  readonly problems: readonly Problem[];
  readonly warnings?: readonly Problem[];
  /** What was found to be in order. */
  readonly summary?: string;
  /** A game that has loaded, whose adventures can be checked. */
  readonly game?: Game;
  readonly examples?: { readonly passed: number; readonly failed: number };
}

const VALIDATORS = { game: validateGame, character: validateCharacter, encounter: validateEncounter };

export function run(path: string, flags: Flags): number | Promise<number> {
  if (VTT_NAME.test(path)) return runOnMap(path, flags);
  const kind = kindOf(path);
  const report = VALIDATORS[kind](path, flags.option ?? {});
  // A problem with no position in a file, such as an unknown option, is an error in the command line.
  const unplaced = report.problems.filter(({ at }) => !at);
  if (unplaced.length > 0 && flags.option) throw new Unusable(unplaced.map(describeProblem).join("\n"));
  const { game } = report;
  const adventures = game ? adventuresOf(diskReader.locate(path, undefined)) : [];
  if (!game || adventures.length === 0) return tell(kind, report, flags);
  // Loading the table and sharp would slow a game that has no adventures.
  return import("./validate-adventures.ts").then(async ({ validateAdventures }) =>
    tell(kind, report, flags, await validateAdventures(game, adventures)),
  );
}

function tell(kind: string, report: Report, flags: Flags, adventures?: AdventuresReport): number {
  const problems = [...report.problems.map(describeProblem), ...(adventures?.problems ?? [])];
  const warnings = [...(report.warnings ?? []).map(describeProblem), ...(adventures?.warnings ?? [])];
  const verdict = problems.length === 0 ? "No problems." : `${counted(problems.length, "problem")}.`;
  print(flags, { kind, problems, warnings, examples: report.examples }, () =>
    [...problems, ...warnings.map((line) => `${line} (a warning)`), report.summary ?? [], verdict].flat().join("\n"),
  );
  return problems.length === 0 ? 0 : 1;
}

async function runOnMap(path: string, flags: Flags): Promise<number> {
  const report = await validateMap(path);
  const { problems, warnings, size, walls = 0, doors = [] } = report;
  const summary =
    size &&
    `A map of ${size.join(" by ")} squares, with ${counted(walls, "wall")} and ${counted(doors.length, "door")}.`;
  const verdict = problems.length === 0 ? "No problems." : `${counted(problems.length, "problem")}.`;
  print(flags, { kind: "map", ...report }, () =>
    [...problems, ...warnings.map((line) => `${line} (a warning)`), summary ?? [], verdict].flat().join("\n"),
  );
  return problems.length === 0 ? 0 : 1;
}

/** Told by the keys at the top of the file. */
function kindOf(path: string): keyof typeof VALIDATORS {
  if (bundledGame(path) || !existsSync(path) || statSync(path).isDirectory()) {
    if (!existsSync(path) && /\.\w+$/.test(path)) throw new Unusable(`There is no file ${path}.`);
    diskReader.locate(path, undefined);
    return "game";
  }
  const root = new DocCursor(readDoc(readText(path), path, new Problems()), new Problems());
  const has = (key: string): boolean => root.get(key).doc !== undefined;
  if (has("sides") || has("tactics") || (has("game") && (has("distance") || has("side")))) return "encounter";
  const hasRules = KEYS.game.some((key) => !["format", "name", "text"].includes(key) && has(key));
  return has("game") || (!hasRules && root.pairs().length > 2) ? "character" : "game";
}

function validateGame(path: string, options: OptionValues): Report {
  const loaded = loadGame(path, diskReader, options);
  if (!loaded.ok) return loaded;
  const game = loaded.value;
  const results = runExamples(game);
  const failed = results.filter(({ problems }) => problems.length > 0);
  const examples = { passed: results.length - failed.length, failed: failed.length };
  const failures = failed.flatMap(({ name, problems }) =>
    problems.map((problem) => ({ ...problem, message: `${problem.message} (in the example '${name}')` })),
  );
  const passed = results.length === 0 ? "it has no examples" : `${examples.passed} of ${results.length} examples pass`;
  const problems = [...failures, ...contentProblems(game)];
  return { game, problems, warnings: gameWarnings(game), examples, summary: `${game.name}: ${passed}.` };
}

function validateCharacter(path: string, options: OptionValues): Report {
  const read = readCharacter(path, diskReader, { options });
  if (!read.ok) return read;
  const { game, data, doc } = read.value;
  const actor = loadActor(game, path, data);
  const { problems, warnings } = reviewFile(actor);
  return {
    problems: problems.map((finding) => locate(finding, doc)),
    warnings: warnings.map((finding) => locate(finding, doc)),
    summary: `${actor.name}, a character of ${game.name}.`,
  };
}

/** An illegal character can still fight, so here that is only a warning. */
function validateEncounter(path: string, options: OptionValues): Report {
  const read = readEncounterFile(path, options);
  if (!read.ok) return read;
  const { game, encounter } = read.value;
  const members = encounter.sides.flatMap((side) => side.members);
  const warnings = members.flatMap(({ data }) => {
    const actor = loadActor(game, "", data);
    const { problems, warnings } = reviewFile(actor);
    return [...problems, ...warnings].map(({ message }) => ({ message: `${actor.name}: ${message}` }));
  });
  const combatants = members.reduce((sum, { count }) => sum + count, 0);
  return { problems: [], warnings, summary: `${encounter.key}, for ${combatants} combatants of ${game.name}.` };
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
