import type { Field } from "../game/model/sheet/field.ts";
import type { Instance } from "../rules/state/instance.ts";
import { boughtFields } from "./points/purchase.ts";

/** The fields of a thing that its player fills in freely: no purchase, method, award or entry decides them. */
export function ownFields(instance: Instance): Field[] {
  const { entityType, owner } = instance;
  const bought = boughtFields(owner.game, entityType);
  const fromMethod = (field: Field): boolean =>
    owner.game.methods.some((method) => method.for.main === field || method.sets.some((set) => set.field === field));
  return entityType.fields.filter(
    (field) =>
      field.kind === "field" &&
      !(field.hidden || field.fixed || field.award || field.holds || bought.includes(field) || fromMethod(field)) &&
      !showsItself(field) &&
      field.link === undefined &&
      field.sheet === undefined &&
      instance.given[field.index] === undefined,
  );
}

/** Whether a field's `when` depends on the field itself. Such a field is set in play, not chosen by a player. */
function showsItself({ when, dependents }: Field): boolean {
  return when !== undefined && dependents.includes(when);
}

/** Choices that are open and not yet made. Free text counts only when something has unlocked it. */
export function unmadeChoices(instance: Instance): Field[] {
  if (!instance.active) return [];
  return ownFields(instance).filter((field) => {
    const asked = field.when !== undefined || (field.choices.length > 0 && instance.entityType.kind !== "list");
    return asked && instance.applies(field) && (instance.get(field) === "" || instance.get(field) === null);
  });
}

/** Choices that are made although they are locked. */
export function lockedChoices(instance: Instance): Field[] {
  return ownFields(instance).filter((field) => {
    const stored = instance.stored[field.index];
    return stored !== undefined && stored !== field.blank && !instance.applies(field);
  });
}

export function forgetLocked(instance: Instance): void {
  for (const field of lockedChoices(instance)) instance.set(field, undefined);
}
