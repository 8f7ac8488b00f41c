import { shown as plain } from "../../../../formula/explain/trace.ts";
import type { Field } from "../../../../game/model/sheet/field.ts";
import { shown, signed } from "../../../../rulebook/format.ts";
import { clockOf } from "../../../../rules/state/effects.ts";
import type { Instance } from "../../../../rules/state/instance.ts";
import type { Path } from "../../../../table/state/patch.ts";
import { safely } from "../../context/safely.ts";
import type { Editor } from "../../context/sheet.ts";

/** The fields of a thing that belong on a sheet just now. What a turn allows belongs to the fight. */
export function fieldsOf(instance: Instance): Field[] {
  return instance.entityType.fields.filter(
    (field) =>
      field.kind !== "inner" && !field.hidden && field.resets !== "turn" && safely(() => instance.applies(field)),
  );
}

/** A value as it is set on the sheet, with its sign and unit. */
export function reading(instance: Instance, field: Field): string {
  const value = safely(() => plain(instance.get(field)));
  if (value === undefined) return "?";
  if (typeof value !== "number") return shown(value === "" ? null : value);
  if (field.show === "die" && value > 0) return `d${value}`;
  return `${field.signed ? signed(value) : shown(value)}${field.unit && `\u00a0${field.unit}`}`;
}

/** Zero, no, or nothing: not worth a mention in a summary. */
export function isBlank(instance: Instance, field: Field): boolean {
  return !safely(() => plain(instance.get(field)));
}

export function isFreeText({ kind, type, choices }: Field): boolean {
  return kind === "field" && type.kind === "text" && choices.length === 0;
}

/** Whether the GM or a modifier has moved a value from what it would be. */
export function isChanged(instance: Instance, field: Field): boolean {
  return (
    instance.overrides?.has(field.index) || safely(() => instance.get(field) !== instance.base(field.index)) === true
  );
}

/** Where a field is kept in its character's data. An entry's name may itself have a slash in it. */
export function pathOf({ path, id, owner, entityType }: Instance, field: Field): Path {
  if (entityType === owner.entityType) return [field.key];
  const holder = path.slice(0, path.length - id.length).split("/");
  return [...holder, id, field.key].filter((key) => key !== "");
}

/** What a command gives as `named`, so that it cannot reach another thing that has since taken this one's place. */
export function nameToCheck(instance: Instance): string | undefined {
  return instance.entityType.carried ? instance.name : undefined;
}

export function lasting(effect: Instance, others: Editor["others"]): string {
  const clock = clockOf(effect);
  if (!clock) return "It lasts until something ends it.";
  const { turns, until, whose } = clock;
  const name = [effect.owner, ...others].find(({ id }) => id === whose)?.name ?? "someone";
  const turn = turns > 1 ? `turn, ${turns} turns from now` : turns === 1 ? "next turn" : "present turn";
  return `It lasts until the ${until} of ${name}’s ${turn}.`;
}
