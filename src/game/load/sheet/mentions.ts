import type { EntityType, Traits } from "../../model/sheet/entity-type.ts";
import type { Field } from "../../model/sheet/field.ts";
import type { EntitySource } from "./entity-types.ts";

/**
 * Settles which fields give their entries to the character, and which only mention them. Without `gives:`, an entry's
 * field gives them only if the character has no field of its own for that list.
 */
export function declareMentions(sources: readonly EntitySource[], character: EntityType): void {
  // The character is the first source, so its own fields are settled before they are consulted.
  for (const [field, cursor] of sources.flatMap(({ fields }) => [...fields])) {
    const gives = cursor.get("gives");
    if (gives.present && !field.holds) gives.failKey("'gives:' is for a field whose type is a list");
    if (!field.holds) continue;
    const isChosen =
      field.entityType !== character && character.fields.some((own) => own.of === field.of && !own.mentions);
    field.mentions = !(gives.flag() ?? !isChosen);
  }
}

/** Warns of each field that mentions by default, where giving would make a difference. It needs the entries' traits. */
export function warnOfMentions(sources: readonly EntitySource[]): void {
  for (const [field, cursor] of sources.flatMap(({ fields }) => [...fields])) {
    if (!field.mentions || cursor.get("gives").present || !field.of || !mightGive(field, field.of)) continue;
    cursor.warn(
      `'${field.key}' only mentions ${field.of.key}, and the character does not get them; ` +
        "add 'gives: yes' if it should, or 'gives: no' if this is meant",
    );
  }
}

function mightGive({ type }: Field, list: EntityType): boolean {
  const acts = ({ modifiers, reactions, actions }: Traits): boolean =>
    modifiers.length + reactions.length + actions.length > 0;
  const isActive = acts(list.traits) || list.entries.some(({ traits }) => acts(traits));
  return type.kind === "list" || list.carried || isActive || list.holders.length > 0;
}
