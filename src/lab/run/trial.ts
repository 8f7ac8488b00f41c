import type { Grid } from "../../board/grid.ts";
import type { Wall } from "../../board/walls/wall.ts";
import type { Doc } from "../../game/document/doc.ts";
import type { OptionValues } from "../../game/load/game.ts";
import { buildGame } from "../../game/load/game.ts";
import type { Encounter } from "../../game/model/encounter.ts";
import type { Game } from "../../game/model/game.ts";
import { problemsText } from "../../table/rules/rules.ts";

/** An encounter under one set of rules. It is plain data, so that it can be sent to a thread. */
export interface Trial {
  readonly doc: Doc;
  readonly options: OptionValues;
  readonly encounter: Staged;
}

export const LAB_LIMITS = {
  /** After this many a fight is unfinished. */
  rounds: 100,
  /** In one run. */
  fights: 100_000_000,
  threads: 64,
  /** Values in one sweep, or along one side of an odds table. */
  steps: 50,
} as const;

/** An encounter, and the map that it is fought on where a table hands over one that has walls. */
export type Staged = Encounter & {
  readonly layout?: { readonly grid: Grid; readonly walls: readonly Wall[] } | undefined;
};

/** For rules that have been checked already. */
export function rulesFor({ doc, options }: Pick<Trial, "doc" | "options">): Game {
  const game = buildGame(doc, options);
  if (!game.ok) throw new Error(problemsText(game.problems));
  return game.value;
}
