import type { GameFormula, Words } from "../formula.ts";
import type { Spot } from "./step.ts";

export interface Requirement {
  readonly test: GameFormula<boolean>;
  readonly message: Words;
}

/** Taken from a track that goes down, and added to one that goes up. */
export interface Cost extends Spot {
  readonly amount: GameFormula<number>;
}

export const BEFORE = "this is settled before anything is rolled";
