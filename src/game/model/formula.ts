import type { Operand } from "../../formula/run/operand.ts";
import type { Value } from "../../formula/value.ts";

/** A checked formula, ready to run. `T` is the type that the checker has made sure of. */
export type GameFormula<T extends Value = Value> = Operand<T>;

/** A sentence with `{formulas}` in it. */
export type Words = readonly (string | GameFormula)[];
