import type { About } from "./about.ts";
import type { GameFormula } from "./formula.ts";
import type { Requirement } from "./play/cost.ts";
import type { EntityType } from "./sheet/entity-type.ts";
import type { Field } from "./sheet/field.ts";

// Every formula here runs with one thing of `for` in local 0.

/** How a character is made, and what makes one legal. */
export interface Building {
  readonly methods: readonly Method[];
  readonly budgets: readonly Budget[];
  readonly purchases: readonly Purchase[];
  readonly rules: readonly Rule[];
}

/** A way to come by the main numbers of a group: rolled, or chosen between `min` and `max`. */
export interface Method extends About {
  readonly for: EntityType;
  readonly roll: GameFormula<number> | undefined;
  /** Fixed scores, one for each entry, which the player puts in any order. */
  readonly array: readonly number[] | undefined;
  readonly arrange: boolean;
  readonly min: number | undefined;
  readonly max: number | undefined;
  /** Fields of the character that choosing this method sets. These formulas are the character's, and may roll. */
  readonly sets: readonly Setting[];
}

export interface Budget extends About {
  readonly total: GameFormula<number>;
  /** What is spent apart from purchases. */
  readonly spent: GameFormula<number> | undefined;
}

export interface Purchase extends About {
  /** A group, or the character. */
  readonly for: EntityType;
  /** Whether it is on offer at all. */
  readonly when: GameFormula<boolean> | undefined;
  readonly requires: readonly Requirement[];
  readonly costs: readonly { readonly budget: Budget; readonly amount: GameFormula<number> }[];
  /** All worked out before any is set. */
  readonly sets: readonly Setting[];
}

export interface Setting {
  readonly field: Field;
  readonly to: GameFormula;
}

/** It is tested on each thing of `for` that the character has. */
export interface Rule extends About, Requirement {
  readonly for: EntityType;
  /** Breaking it is advice, and leaves the sheet legal. */
  readonly warn: boolean;
}
