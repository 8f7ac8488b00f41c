import type { Field } from "./field.ts";

/** A field of the character, of one entry, or of every instance of a group or list. */
export interface Target {
  readonly field: Field;
  readonly entry: string | undefined;
}
