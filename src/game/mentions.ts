import type { Field } from "./field.ts";
import type { Shape, Traits } from "./shape.ts";
import type { ShapeSource } from "./shapes.ts";

/**
 * Settles which fields give their entries to the character, and which only mention them. Without `gives:`, an entry's
 * field gives them only if the character has no field of its own for that list.
 */
export function declareMentions(sources: readonly ShapeSource[], character: Shape): void {
  // The character is the first source, so its own fields are settled before they are consulted.
  for (const [field, part] of sources.flatMap(({ fields }) => [...fields])) {
    const gives = part.get("gives");
    if (gives.present && !field.holds) gives.failKey("'gives:' is for a field whose type is a list");
    if (!field.holds) continue;
    const isChosen = field.shape !== character && character.fields.some((own) => own.of === field.of && !own.mentions);
    field.mentions = !(gives.flag() ?? !isChosen);
  }
}

/** Warns of each field that mentions by default, where giving would make a difference. It needs the entries' traits. */
export function warnOfMentions(sources: readonly ShapeSource[]): void {
  for (const [field, part] of sources.flatMap(({ fields }) => [...fields])) {
    if (!field.mentions || part.get("gives").present || !field.of || !mightGive(field, field.of)) continue;
    part.warn(
      `'${field.key}' only mentions ${field.of.key}, and the character does not get them; ` +
        "add 'gives: yes' if it should, or 'gives: no' if this is meant",
    );
  }
}

function mightGive({ type }: Field, list: Shape): boolean {
  const acts = ({ modifiers, reactions, actions }: Traits): boolean =>
    modifiers.length + reactions.length + actions.length > 0;
  const isActive = acts(list.traits) || list.entries.some(({ traits }) => acts(traits));
  return type.kind === "list" || list.carried || isActive || list.holders.length > 0;
}
