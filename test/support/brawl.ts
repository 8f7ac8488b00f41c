import { Board } from "../../src/board/board.ts";
import { Fight } from "../../src/combat/fight.ts";
import { seededDice } from "../../src/formula/dice/dice.ts";
import { RunContext } from "../../src/rules/run-context.ts";
import { loadActor } from "../../src/rules/state/load.ts";

/** A fight among a game's own characters and creatures, picked by number, on three sides and all within reach. */
export function brawl(game, picks, seed, notes) {
  const cast = [...game.characters, ...game.creatures];
  const fight = new Fight(game, new RunContext(seededDice(seed), notes), new Board());
  const recruit = (pick) => loadActor(game, `a${fight.combatants.length}`, cast[pick % cast.length].data);
  for (const [i, pick] of picks.entries()) fight.join(recruit(pick), `side ${i % 3}`, { x: 0, y: 0 });
  return { fight, recruit };
}
