import type { Fight } from "../../combat/fight.ts";
import { LAB_LIMITS } from "./trial.ts";

/** Makes one combatant's choices. */
export interface Tactic {
  takeTurn(): void;
}

/** Plays the turn that has begun, and those after it. Gives whether the fight was decided within the round limit. */
export function playOn(fight: Fight, tactics: readonly Tactic[], turns = Infinity): boolean {
  for (let turn = 1; ; turn++) {
    const { active } = fight;
    if (active !== undefined) (tactics[active.listed] as Tactic).takeTurn();
    if (fight.decided) return true;
    if (turn >= turns || (fight.round >= LAB_LIMITS.rounds && roundIsOver(fight))) return false;
    // Fleeing has ended the turn already.
    if (active === undefined || !active.gone) fight.endTurn();
  }
}

function roundIsOver({ round, order, active }: Fight): boolean {
  return (
    round > LAB_LIMITS.rounds || order.every((other) => other === active || other.turn === "done" || !other.standing)
  );
}
