import { Fight } from "../../src/combat/fight.ts";
import { seededDice } from "../../src/formula/dice.ts";
import { loadActor } from "../../src/rules/load.ts";
import { Scene } from "../../src/rules/scene.ts";

/** A fight among a game's own characters and creatures, picked by number, on three sides and all within reach. */
export function brawl(game, picks, seed, notes) {
  const cast = [...game.characters, ...game.creatures];
  const fight = new Fight(game, new Scene(seededDice(seed), notes), true);
  const recruit = (pick) => loadActor(game, `a${fight.combatants.length}`, cast[pick % cast.length].data);
  for (const [i, pick] of picks.entries()) fight.join(recruit(pick), `side ${i % 3}`);
  return { fight, recruit };
}
