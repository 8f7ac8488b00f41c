import { shown as plain } from "../../formula/trace.ts";
import type { Field } from "../../game/field.ts";
import { clockOf } from "../../rules/effects.ts";
import type { Thing } from "../../rules/thing.ts";
import type { Path } from "../../table/patch.ts";
import { shown, signed } from "../ui/format.ts";
import type { Editor } from "./context.ts";
import { safely } from "./safely.ts";

/** The fields of a thing that belong on a sheet just now. What a turn allows belongs to the fight. */
export function fieldsOf(thing: Thing): Field[] {
  return thing.shape.fields.filter(
    (field) => field.kind !== "inner" && !field.hidden && field.resets !== "turn" && safely(() => thing.applies(field)),
  );
}

/** A value as it is set on the sheet, with its sign and unit. */
export function reading(thing: Thing, field: Field): string {
  const value = safely(() => plain(thing.get(field)));
  if (value === undefined) return "?";
  if (typeof value !== "number") return shown(value === "" ? null : value);
  return `${field.signed ? signed(value) : shown(value)}${field.unit && `\u00a0${field.unit}`}`;
}

/** Zero, no, or nothing: not worth a mention in a summary. */
export function isBlank(thing: Thing, field: Field): boolean {
  return !safely(() => plain(thing.get(field)));
}

export function isFreeText({ kind, type, choices }: Field): boolean {
  return kind === "field" && type.kind === "text" && choices.length === 0;
}

/** Whether the GM or a modifier has moved a value from what it would be. */
export function isChanged(thing: Thing, field: Field): boolean {
  return thing.overrides?.has(field.index) || safely(() => thing.get(field) !== thing.base(field.index)) === true;
}

/** Where a field is kept in its character's data. An entry's name may itself have a slash in it. */
export function pathOf({ path, id, owner, shape }: Thing, field: Field): Path {
  if (shape === owner.shape) return [field.key];
  const holder = path.slice(0, path.length - id.length).split("/");
  return [...holder, id, field.key].filter((key) => key !== "");
}

/** What a command gives as `named`, so that it cannot reach another thing that has since taken this one's place. */
export function nameToCheck(thing: Thing): string | undefined {
  return thing.shape.carried ? thing.name : undefined;
}

export function lasting(effect: Thing, others: Editor["others"]): string {
  const clock = clockOf(effect);
  if (!clock) return "It lasts until something ends it.";
  const { turns, until, whose } = clock;
  const name = [effect.owner, ...others].find(({ id }) => id === whose)?.name ?? "someone";
  const turn = turns > 1 ? `turn, ${turns} turns from now` : turns === 1 ? "next turn" : "present turn";
  return `It lasts until the ${until} of ${name}’s ${turn}.`;
}
