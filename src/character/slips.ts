// What a typed character, creature or entry says that is allowed, and counts as something other than was meant.
import { isSlip, nearest } from "../formula/suggest.ts";
import type { Value } from "../formula/value.ts";
import type { Field } from "../game/field.ts";
import type { Thing } from "../rules/thing.ts";
import { labelFor } from "../rules/working.ts";
import { about, type Finding } from "./finding.ts";

/** A main number that a method should have given. */
export function unscored(thing: Thing): Finding[] {
  const { shape, owner } = thing;
  const { main } = shape;
  if (!main || owner.isCreature || !owner.game.methods.some((method) => method.for === shape)) return [];
  if (thing.stored[main.index] !== undefined || thing.overrides?.has(main.index)) return [];
  return [about(thing, `${labelFor(thing, main)} is not given, and counts as ${thing.base(main.index)}.`, main)];
}

/** A track that is stated outside its bounds, most often in place of the number that is its limit. */
export function clampedTracks(thing: Thing): Finding[] {
  return thing.shape.fields.flatMap((field) => clamped(thing, field, thing.stored[field.index]));
}

/** The same for what the game's entry states. A limit that is not the entry's own depends on who holds it. */
export function clampedEntryTracks(thing: Thing): Finding[] {
  const own = thing.shape.fields.filter((field) => field.limit?.kind === "field");
  return own.flatMap((field) => clamped(thing, field, thing.given[field.index]));
}

function clamped(thing: Thing, field: Field, stated: Value | undefined): Finding[] {
  if (field.kind !== "track" || typeof stated !== "number") return [];
  const level = thing.base(field.index) as number;
  if (level === stated) return [];
  const limit = stated > level ? field.limit : undefined;
  const where = limit?.kind === "value" && !thing.owner.isCreature ? " under 'overrides:'" : "";
  const mend =
    limit && (where === "" || thing === thing.owner) ? ` To raise its limit, give '${limit.key}'${where}.` : "";
  return [about(thing, `${labelFor(thing, field)} is ${stated}, and counts as ${level}.${mend}`, field)];
}

/** An entry of an open group that looks meant for a listed one, or for another group. */
export function unlistedEntry(thing: Thing): Finding[] {
  const { shape, name, entry, owner } = thing;
  if (!shape.open || entry) return [];
  const other = owner.game.vocabulary.groups.find((group) => group.entry(name));
  const near = nearest(name, shape.entryNames());
  const mend = other ? `it belongs under '${other.key}:'` : near && `did you mean ${near}?`;
  return mend ? [about(thing, `'${name}' is not a listed ${shape.one}; ${mend}`)] : [];
}

/** A thing that is written out in place, and all but has the name of a listed one. */
export function unlistedThing(thing: Thing): Finding[] {
  const { shape, name, entry } = thing;
  const near = shape.kind === "list" && !entry ? shape.entryNames().find((known) => isSlip(name, known)) : undefined;
  const fault = `'${name}' is not a listed ${shape.one}, and has only what is written here`;
  return near ? [about(thing, `${fault}; did you mean ${near}?`)] : [];
}
