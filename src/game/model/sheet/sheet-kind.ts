import type { About } from "../about.ts";
import type { Traits } from "./entity-type.ts";
import type { Field } from "./field.ts";

/** A kind of sheet other than a character's, such as a crew or a ship. Its fields are slots of the character type. */
export interface SheetKind extends About {
  /** A table has one, which every character reaches by the kind's name. */
  readonly shared: boolean;
  /** Its own fields, and those of a character that it also has. */
  readonly fields: Set<Field>;
  readonly traits: Traits;
}

/** What a link may point at, when it is no kind of sheet. */
export const ANY_CHARACTER = "character";

/** A slot whose value comes from outside its own sheet: from the fight, or from a link to another sheet. */
export type Outside =
  { readonly kind: "round" | "allies" | "enemies" } | { readonly kind: "link"; readonly to: string };
