import type { About } from "../about.ts";
import type { GameFormula } from "../formula.ts";
import type { Cost, Requirement } from "./cost.ts";
import type { Input } from "./input.ts";
import type { Routine } from "./step.ts";

/** It runs with its source in local 0: the character, or the item or ability that gives it. */
export interface Action extends About {
  readonly inputs: readonly Input[];
  /** The first input that is a combatant. Range and distance are measured to it. */
  readonly target: Input | undefined;
  readonly range: GameFormula<number> | undefined;
  /** The local that holds the distance to the target, if any rule here reads it. */
  readonly distance: number | undefined;
  readonly requires: readonly Requirement[];
  readonly costs: readonly Cost[];
  readonly during: "fight" | "peace" | "any";
  readonly evenWhenOut: boolean;
  /** Taken outside a fight, it ends the effects that are counted in turns. */
  readonly isRest: boolean;
  readonly routine: Routine;
}

/** The label, in a working, of the distance to the target. */
export const DISTANCE = "Distance";
