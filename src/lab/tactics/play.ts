import type { Engine, Habit } from "../engine/engine.ts";
import { LAB_LIMITS } from "../run/trial.ts";

/** Makes one combatant's choices. */
export interface Tactic {
  takeTurn(): void;
}

/** Does something in the real fight. It may first try it out, to weigh the choices that it leads to. */
export type Conduct = <T>(deed: () => T) => T;

export const atOnce: Conduct = (deed) => deed();

/** Plays the turn that has begun, and those after it. Gives whether the fight was decided within the round limit. */
export function playOn(engine: Engine, tactics: readonly Tactic[], turns: number, conduct: Conduct = atOnce): boolean {
  for (let turn = 1; ; turn++) {
    const { active } = engine;
    if (active !== undefined) (tactics[active.listed] as Tactic).takeTurn();
    if (engine.decided) return true;
    const { round } = engine;
    if (turn >= turns || (round >= LAB_LIMITS.rounds && (round > LAB_LIMITS.rounds || engine.isLastTurn))) return false;
    // Fleeing has ended the turn already.
    if (active?.gone) continue;
    conduct(() => engine.endTurn());
  }
}

export function playSimply(engine: Engine, habits: readonly (Habit & Tactic)[], turns: number): boolean {
  return engine.playSimply?.(habits, turns) ?? playOn(engine, habits, turns);
}
