import type { Field } from "../game/field.ts";
import type { Thing } from "../rules/thing.ts";
import { boughtFields } from "./purchase.ts";

/** The fields of a thing that its player fills in freely: no purchase, method, award or entry decides them. */
export function ownFields(thing: Thing): Field[] {
  const { shape, owner } = thing;
  const bought = boughtFields(owner.game, shape);
  const fromMethod = (field: Field): boolean =>
    owner.game.methods.some((method) => method.for.main === field || method.sets.some((set) => set.field === field));
  return shape.fields.filter(
    (field) =>
      field.kind === "field" &&
      !(field.hidden || field.fixed || field.award || field.holds || bought.includes(field) || fromMethod(field)) &&
      !showsItself(field) &&
      thing.given[field.index] === undefined,
  );
}

/** A field that applies only once it is set is a mark left by play. */
function showsItself({ when, dependents }: Field): boolean {
  return when !== undefined && dependents.includes(when);
}

/** Choices that are open and not yet made. Free text counts only when something has unlocked it. */
export function unmadeChoices(thing: Thing): Field[] {
  if (!thing.active) return [];
  return ownFields(thing).filter((field) => {
    const asked = field.when !== undefined || (field.choices.length > 0 && thing.shape.kind !== "list");
    return asked && thing.applies(field) && (thing.get(field) === "" || thing.get(field) === null);
  });
}

/** Choices that are made although they are locked. */
export function lockedChoices(thing: Thing): Field[] {
  return ownFields(thing).filter((field) => {
    const stored = thing.stored[field.index];
    return stored !== undefined && stored !== field.blank && !thing.applies(field);
  });
}

export function forgetLocked(thing: Thing): void {
  for (const field of lockedChoices(thing)) thing.set(field, undefined);
}
