import type { About } from "../about.ts";
import type { GameFormula, Words } from "../formula.ts";
import type { Cost } from "./cost.ts";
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
  /** It does not happen unless these can be paid. */
  readonly costs: readonly Cost[];
  /** The question that its owner is asked first, and the answer when nobody is asked. */
  readonly ask: { readonly question: Words; readonly default: GameFormula<boolean> | undefined } | undefined;
  readonly routine: Routine;
}
