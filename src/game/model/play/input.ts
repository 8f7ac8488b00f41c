import type { DocCursor } from "../../document/doc-cursor.ts";
import type { Declared } from "../../load/sheet/types.ts";
import type { About } from "../about.ts";
import type { GameFormula } from "../formula.ts";

/** An input as it is declared. */
export interface Parameter extends About, Declared {
  readonly cursor: DocCursor;
  /** It may be left as nothing. */
  readonly optional: boolean;
}

/** An input that a person or a tactic fills in. */
export interface Input extends Parameter {
  /** Its local. */
  readonly index: number;
  readonly default: GameFormula | undefined;
  /** Which of its choices are open. */
  readonly where: GameFormula<boolean> | undefined;
  /** Whether it is asked for at all. */
  readonly when: GameFormula<boolean> | undefined;
  readonly min: GameFormula<number> | undefined;
  readonly max: GameFormula<number> | undefined;
  /** It takes no fractions. */
  readonly whole: boolean;
  readonly presets: readonly { readonly label: string; readonly value: number }[];
  /** It is usually the GM's to set. */
  readonly gm: boolean;
  /** It still means something when the check is opposed. */
  readonly opposed: boolean;
}
