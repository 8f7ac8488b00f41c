import { locate } from "../character/file.ts";
import { review } from "../character/review.ts";
import { FormulaError } from "../formula/error.ts";
import type { Game } from "../game/game.ts";
import type { Problem } from "../game/problem.ts";
import { RuleError } from "../rules/errors.ts";
import { loadActor } from "../rules/load.ts";

/** What makes any of a game's ready-made characters illegal. */
export function readyMadeProblems(game: Game): Problem[] {
  return game.characters.flatMap(({ key, data }) => {
    const place = (message: string, path: readonly string[]): Problem =>
      locate({ message: `${key}: ${message}`, path: ["characters", key, ...path] }, game.doc);
    try {
      return review(loadActor(game, key, data)).problems.map(({ message, path }) => place(message, path));
    } catch (error) {
      if (error instanceof RuleError || error instanceof FormulaError) return place(error.message, []);
      throw error;
    }
  });
}
