import type { About } from "../about.ts";
import type { GameFormula } from "../formula.ts";
import type { Field } from "./field.ts";

/** In the order in which they apply. */
export const STAGES = ["set", "multiply", "divide", "add", "min", "max"] as const;

/** In its formulas, local 0 is the source. The next locals are the changed instance, or else the check's inputs. */
export interface Modifier extends About {
  /** What it changes, as written. */
  readonly change: string;
  readonly target: number;
  /** The one entry that it changes, when it does not change them all. */
  readonly entry: string | undefined;
  readonly when: GameFormula<boolean> | undefined;
  readonly stage: (typeof STAGES)[number];
  readonly amount: GameFormula<number>;
  readonly round: "up" | "down" | undefined;
  /** It applies again for each like thing. Otherwise only the first of them counts. */
  readonly stacks: boolean;
  /** What it adds to a check's total, if that has dice. Its `amount` is then 0. */
  readonly dice: GameFormula<number> | undefined;
  /** Its amount is for one piece of a stack, and has not already allowed for the quantity. */
  readonly perPiece: boolean;
  /** The field that it changes, unless that is a check's total. */
  readonly field: Field | undefined;
  /** The fields that its effect depends on. */
  readonly reads: readonly Field[];
}
