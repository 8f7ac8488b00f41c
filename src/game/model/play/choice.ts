import type { Local } from "../../../formula/check/scope.ts";
import type { Node } from "../../../formula/check/tree.ts";
import type { About } from "../about.ts";
import type { GameFormula } from "../formula.ts";
import type { Cost } from "./cost.ts";
import type { Step, Who } from "./step.ts";

/** Gives a local its value. A check with pools or choices is a list of these, so that some can be done again. */
export type Assignment = {
  readonly index: number;
  readonly label: string;
} /** A spare local holds what a choice will `set` or `add`, which may read anything about the roll so far. */ & (
  | { readonly kind: "value"; readonly value: GameFormula; readonly isSpare?: boolean }
  | {
      readonly kind: "pool";
      readonly pool: PoolRule;
      /** In a reroll, the dice that may be thrown again. Each is put in the local `die` to be tested. */
      readonly again?: { readonly die: number; readonly test: GameFormula<boolean> };
    }
);

export interface PoolRule {
  readonly count: GameFormula<number>;
  /** One of its dice. */
  readonly die: GameFormula<number>;
  readonly color: string | undefined;
}

/** A check as it is played when it has pools or choices: roll, decide, resolve. */
export interface Stages {
  readonly roll: readonly Assignment[];
  /** Works out the goal, the outcome and the flags from the dice as they lie, and gives whether it is a success. */
  readonly settle: GameFormula<boolean>;
  /** Raises the check's own flags, once nothing more will change. */
  readonly raise: GameFormula<boolean>;
  /** The roller's choices, and then the opponent's. */
  readonly sides: readonly ChoosingSide[];
}

export interface ChoosingSide {
  readonly who: Who;
  readonly isOpponent: boolean;
  readonly choices: readonly Choice[];
  /** The locals of its own roll, which are all that it is sure to be able to see. */
  readonly own: readonly Local[];
  /** The inputs of both sides, any of which may be a secret. */
  readonly inputs: readonly Node[];
}

/** Something that a roller may do after seeing the dice. */
export interface Choice extends About {
  /** The parts of its `when` that are joined by `and`. */
  readonly when: readonly GameFormula<boolean>[];
  /** It is offered even when it cannot better the result. */
  readonly always: boolean;
  readonly times: GameFormula<number> | undefined;
  /** A whole number from 1 that the roller picks, in the local `index`. */
  readonly amount: { readonly index: number; readonly max: GameFormula<number> | undefined } | undefined;
  readonly costs: readonly Cost[];
  /** The roller picks which of a pool's dice to throw again, up to this many. */
  readonly most: GameFormula<number> | undefined;
  /** What it changes, and then all that is worked out from that. */
  readonly assignments: readonly Assignment[];
  readonly rollsDice: boolean;
  readonly default: GameFormula<boolean> | undefined;
  /** They run after the final roll, once for each time that it was taken. */
  readonly steps: readonly Step[];
}

/** One thing on offer in a `choose` step. */
export interface StepOption extends About {
  readonly when: GameFormula<boolean> | undefined;
  readonly costs: readonly Cost[];
  readonly steps: readonly Step[];
}
