import type { About } from "../about.ts";
import type { GameFormula } from "../formula.ts";
import type { Parameter } from "./input.ts";
import type { Routine } from "./step.ts";

/** The events that the engine raises, with their indexes. A game's own come after them. */
export const EVENTS = { turn: 0, turn_end: 1, round: 2, fight_start: 3, fight_end: 4, game_night: 5 } as const;

export interface GameEvent extends About {
  readonly index: number;
  readonly inputs: readonly Parameter[];
}

/** It runs with its source in local 0, then the event's inputs. */
export interface Reaction extends About {
  readonly event: GameEvent;
  readonly when: GameFormula<boolean> | undefined;
  readonly routine: Routine;
}
