import { type Formula, readFormula } from "../formula/formula.ts";
import { freeScope } from "../game/load/game.ts";
import type { Game } from "../game/model/game.ts";
import type { Actor } from "./state/actor.ts";
import { loadActor } from "./state/load.ts";

/** A typed formula that can use a game's dice and tables, and the numbers of `actor` or else of a blank character. */
export function gameFormula(game: Game, text: string, actor: Actor = loadActor(game, "", {})): Formula {
  return readFormula(text, freeScope(game), actor);
}
