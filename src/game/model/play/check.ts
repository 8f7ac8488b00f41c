import type { DocCursor } from "../../document/doc-cursor.ts";
import type { About } from "../about.ts";
import type { GameFormula } from "../formula.ts";
import type { SheetKind } from "../sheet/sheet-kind.ts";
import type { Cost, Requirement } from "./cost.ts";
import type { Input, Parameter } from "./input.ts";
import type { Routine } from "./step.ts";

/** A check as it is declared. It is checked afresh wherever it is used, for whoever rolls it. */
export interface CheckRule extends About {
  readonly cursor: DocCursor;
  /** The kind of sheet that rolls it, unless a character does. */
  readonly sheet: SheetKind | undefined;
  readonly inputs: readonly Parameter[];
  /** Its total's number among all that modifiers can change. */
  readonly target: number;
  /** Its graded outcomes, in written order. */
  readonly outcomes: readonly string[];
}

/** A check that a person can roll on its own. */
export interface Check extends CheckRule {
  readonly inputs: readonly Input[];
  readonly requires: readonly Requirement[];
  readonly costs: readonly Cost[];
  /** Whether these inputs make it a try without the skill. */
  readonly unskilled: GameFormula<boolean> | undefined;
  readonly plain: Routine;
  readonly opposed: Opposed | undefined;
}

export interface Opposed extends Routine {
  /** The local that holds the opponent. */
  readonly index: number;
  readonly inputs: readonly Input[];
  readonly costs: readonly Cost[];
}
