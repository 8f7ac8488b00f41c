import type { Formula } from "../formula/formula.ts";
import { readTyped } from "../formula/typed/typed.ts";
import { freeScope } from "../game/load/game.ts";
import type { Game } from "../game/model/game.ts";
import type { Actor } from "./state/actor.ts";
import { loadActor } from "./state/load.ts";

/** What a person typed, with a game's dice and tables, and the numbers of `actor` or else of a blank character. */
export function typedGameFormula(game: Game, text: string, actor: Actor = loadActor(game, "", {})): Formula {
  return readTyped(text, freeScope(game), actor);
}
