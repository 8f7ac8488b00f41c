import { Board } from "../../board/board.ts";
import { Terrain } from "../../board/walls/terrain.ts";
import { Fight } from "../../combat/fight.ts";
import { seededDice } from "../../formula/dice/dice.ts";
import type { Game } from "../../game/model/game.ts";
import { RunContext } from "../../rules/run-context.ts";
import type { Actor } from "../../rules/state/actor.ts";
import { Troupe } from "../../rules/state/company.ts";
import { loadActor } from "../../rules/state/load.ts";
import { lineup } from "./lineup.ts";
import type { Staged } from "./trial.ts";

/** An encounter's combatants, loaded and in their places, in a fight that has not started. */
export function stage(game: Game, encounter: Staged): Fight {
  const { layout } = encounter;
  const board = new Board(layout?.grid, layout && { terrain: new Terrain(layout.grid, layout.walls) });
  const fight = new Fight(game, new RunContext(seededDice(0)), board);
  const entrants = lineup(encounter);
  const loaded = entrants.map(({ id, name, member }) => loadActor(game, id, { ...member.data, name }));
  for (const { name } of encounter.sides) new Troupe(loaded.filter((_, index) => entrants[index]?.side === name));
  for (const [index, { id, side, at, member }] of entrants.entries()) {
    fight.board.put(id, at, member.size);
    fight.join(loaded[index] as Actor, side);
  }
  return fight;
}
