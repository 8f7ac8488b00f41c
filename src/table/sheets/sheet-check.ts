import type { DataMap } from "../../game/document/data.ts";
import { docOf } from "../../game/document/doc.ts";
import { readActor } from "../../game/load/sheet/actor-data.ts";
import type { Game } from "../../game/model/game.ts";
import { problemsText } from "../rules/rules.ts";

/** A sheet in the form that is stored, or why it cannot be read. Being illegal is no reason. */
export function readSheet(game: Game, data: DataMap): DataMap | string {
  const read = readActor(game, docOf(data));
  return read.ok ? read.value : problemsText(read.problems);
}

/** Some part of a sheet, read on its own. */
export function readPartOfSheet(game: Game, part: DataMap): DataMap | string {
  const [kind] = Object.keys(part).flatMap((key) => game.vocabulary.character.member(key)?.sheet ?? []);
  return readSheet(game, { name: "Someone", ...(kind && { sheet: kind.key }), ...part });
}

/** Data that stopped fitting when the rules changed is kept, so only new faults refuse an edit. */
export function newFaults(game: Game, before: DataMap, after: DataMap): string | undefined {
  const now = readActor(game, docOf(after));
  if (now.ok) return undefined;
  const then = readActor(game, docOf(before));
  const known = new Set(then.ok ? [] : then.problems.map(({ message }) => message));
  return problemsText(now.problems.filter(({ message }) => !known.has(message))) || undefined;
}
