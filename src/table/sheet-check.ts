import { readActor } from "../game/actor-data.ts";
import type { DataMap } from "../game/data.ts";
import { docOf } from "../game/doc.ts";
import type { Game } from "../game/game.ts";
import { problemsText } from "./rules.ts";

/** A sheet in the form that is stored, or why it cannot be read. Being illegal is no reason. */
export function readSheet(game: Game, data: DataMap): DataMap | string {
  const read = readActor(game, docOf(data));
  return read.ok ? read.value : problemsText(read.problems);
}

/** Some part of a sheet, read on its own. */
export function readPartOfSheet(game: Game, part: DataMap): DataMap | string {
  return readSheet(game, { name: "Someone", ...part });
}

/** Data that stopped fitting when the rules changed is kept, so only new faults refuse an edit. */
export function newFaults(game: Game, before: DataMap, after: DataMap): string | undefined {
  const now = readActor(game, docOf(after));
  if (now.ok) return undefined;
  const then = readActor(game, docOf(before));
  const known = new Set(then.ok ? [] : then.problems.map(({ message }) => message));
  return problemsText(now.problems.filter(({ message }) => !known.has(message))) || undefined;
}
