import { buildGame } from "../../game/load/game.ts";
import type { Game } from "../../game/model/game.ts";
import { problemsText } from "../../table/rules/rules.ts";
import type { Tally } from "../report/tally.ts";
import { Arena } from "./arena.ts";
import { playBatch } from "./recorder.ts";
import type { Trial } from "./trial.ts";

/** Some of a run's fights, by number. */
export interface Batch {
  /** A `Trial` as JSON text, which is quick to send to a thread and to know again. */
  readonly trial: string;
  readonly seed: number;
  readonly first: number;
  readonly last: number;
}

let kept: { trial: string; seed: number; arena: Arena } | undefined;

/** What a thread does. It keeps its arena from one batch to the next. */
export function tallyOf({ trial, seed, first, last }: Batch): Tally {
  if (kept?.trial !== trial || kept.seed !== seed) kept = { trial, seed, arena: arenaOf(JSON.parse(trial), seed) };
  return playBatch(kept.arena, first, last);
}

export function arenaOf(trial: Trial, seed: number): Arena {
  return new Arena(rulesFor(trial), trial.encounter, seed);
}

/** For rules that have been checked already. */
export function rulesFor({ doc, options }: Pick<Trial, "doc" | "options">): Game {
  const game = buildGame(doc, options);
  if (!game.ok) throw new Error(problemsText(game.problems));
  return game.value;
}
