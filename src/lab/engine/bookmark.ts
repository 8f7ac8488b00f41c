import type { Fight } from "../../combat/fight.ts";
import { pilesOf } from "../../game/load/play/holding-steps.ts";
import { valuesOf } from "../../rules/state/values.ts";

/** Remembers a fight and its actors as they are, and gives a function that goes back there, as often as it is called. */
export function bookmark(fight: Fight): () => void {
  const { round, active, combatants } = fight;
  const order = fight.order.slice();
  const restoreActors = valuesOf(combatants.map(({ actor }) => actor));
  const states = combatants.map((combatant) => {
    const { token, walked, score, rollOffs, turn, gone } = combatant;
    return { combatant, x: token.x, y: token.y, walked, score, rollOffs, turn, gone };
  });
  const piles = [...fight.context.piles];
  const hasPiles = pilesOf(fight.game.vocabulary).length > 0;
  return () => {
    restoreActors();
    if (hasPiles) fight.context.piles.clear();
    for (const [key, out] of piles) fight.context.piles.set(key, out);
    fight.round = round;
    fight.active = active;
    fight.order = order;
    for (const { combatant, x, y, walked, score, rollOffs, turn, gone } of states) {
      combatant.token.x = x;
      combatant.token.y = y;
      combatant.walked = walked;
      combatant.score = score;
      combatant.rollOffs = rollOffs;
      combatant.turn = turn;
      combatant.gone = gone;
    }
  };
}
