import type { About } from "./about.ts";
import type { GameFormula } from "./formula.ts";
import type { Action } from "./play/action.ts";
import type { Check } from "./play/check.ts";
import type { EntityType } from "./sheet/entity-type.ts";
import type { Field } from "./sheet/field.ts";
import type { Target } from "./sheet/target.ts";

/** The label of an initiative roll-off. Players never see one, since a tie could reveal a hidden combatant. */
export const TIE_BREAK = "Tie-break";

/** All that the command line, the map and the tactics know of a game. Each field is the character's. */
export interface Roles {
  /** The check that tapping an entry rolls. That entry is its first input. */
  readonly check: Check | undefined;
  /** The first of `harm`. */
  readonly health: Field | undefined;
  /** The tracks that harm comes off, in order. Those after the first may be an entry's. */
  readonly harm: readonly Target[];
  /** Out of the fight. */
  readonly out: Field;
  /** One who is out may yet come round or get worse, so a table does not end the fight by itself. */
  readonly lingering: Field;
  /** How far one move goes. */
  readonly speed: Field | undefined;
  /** The track that moving spends. Without one, moving is free. */
  readonly movement: Field | undefined;
  /** The action that adds one more move to that track. */
  readonly dash: Action | undefined;
  /** The link to what a character rides, which shares its place. */
  readonly mount: Field | undefined;
  /** The plain ways to attack. */
  readonly attacks: readonly Action[];
  /** The actions that make a weapon usable again. */
  readonly ready: readonly Action[];
  /** The few numbers from which an opponent is made up on the spot. */
  readonly improvise: readonly { readonly label: string; readonly default: number; readonly sets: readonly Target[] }[];
}

export interface Initiative extends About {
  readonly every: "fight" | "round";
  /** By side, a side's first combatant rolls for all of it. */
  readonly by: "combatant" | "side";
  /** Anyone may act at any time. The lab still takes them in the order listed. */
  readonly isTurnless: boolean;
  /** Each is dealt a card from this, which `roll` reads as its second local. */
  readonly deck: EntityType | undefined;
  readonly roll: GameFormula<number>;
  /** Higher wins each. The last, if it has dice, is rolled until the results differ. */
  readonly ties: readonly { readonly formula: GameFormula<number>; readonly rolled: boolean }[];
}
