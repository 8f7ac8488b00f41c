import type { About } from "./about.ts";
import type { GameFormula } from "./formula.ts";
import type { Routine } from "./play/step.ts";
import type { Field } from "./sheet/field.ts";
import type { Range } from "./table.ts";

/** A table that is rolled on. */
export interface RandomTable extends About {
  /** Without it, rows are picked by weight. */
  roll: GameFormula<number> | undefined;
  /** Players may read it and roll on it. */
  readonly open: boolean;
  /** A row that has come up stays out until the table is shuffled. */
  readonly once: boolean;
  /** With these, each row has a result for each. */
  readonly columns: readonly string[];
  readonly rows: RandomRow[];
  /** How many locals its formulas and steps need. */
  size: number;
}

export interface RandomRow {
  /** Names it while it is out. */
  readonly key: string;
  readonly range: Range | undefined;
  readonly weight: number;
  /** By column. */
  readonly results: readonly RowResult[];
}

export interface RowResult {
  readonly written: string;
  readonly text: readonly (string | GameFormula | RandomTable)[];
  /** Who is met. The count is rolled first, into the local `index`. */
  readonly encounter:
    | { readonly creature: string | undefined; readonly count: GameFormula<number>; readonly index: number }
    | undefined;
  readonly routine: Routine;
}

/** A list whose entries are drawn without being put back. */
export interface Deck {
  /** The name of each card, once for each copy. */
  readonly cards: string[];
  /** Once one of these is out, the deck is shuffled before it is next dealt from. */
  readonly shuffleAfter: readonly string[];
  /** Stands for a field when a card is turned up and held by nobody. */
  readonly faceUp: Field;
}

/** The purpose of a die that picks a card, or a secret row. Nobody is asked to roll it. */
export const CARD = "Card";
