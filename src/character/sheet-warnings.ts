// What a typed character, creature or entry says that is allowed, and counts as something other than was meant.
import { isSlip, nearest } from "../formula/suggest.ts";
import type { Value } from "../formula/value.ts";
import type { Field } from "../game/model/sheet/field.ts";
import { labelFor } from "../rules/notes/working.ts";
import type { Instance } from "../rules/state/instance.ts";
import { about, type Finding } from "./finding.ts";

/** A main number that a method should have given. */
export function unscored(instance: Instance): Finding[] {
  const { entityType, owner } = instance;
  const { main } = entityType;
  if (!main || owner.isCreature || !owner.game.methods.some((method) => method.for === entityType)) return [];
  if (instance.stored[main.index] !== undefined || instance.overrides?.has(main.index)) return [];
  return [
    about(instance, `${labelFor(instance, main)} is not given, and counts as ${instance.base(main.index)}.`, main),
  ];
}

/** A track that is stated outside its bounds, most often in place of the number that is its limit. */
export function clampedTracks(instance: Instance): Finding[] {
  return instance.entityType.fields.flatMap((field) => clamped(instance, field, instance.stored[field.index]));
}

/** `clampedTracks` for an entry's own data. Tracks with a computed limit are skipped, as it depends on the holder. */
export function clampedEntryTracks(instance: Instance): Finding[] {
  const own = instance.entityType.fields.filter((field) => field.limit?.kind === "field");
  return own.flatMap((field) => clamped(instance, field, instance.given[field.index]));
}

function clamped(instance: Instance, field: Field, stated: Value | undefined): Finding[] {
  if (field.kind !== "track" || typeof stated !== "number") return [];
  const level = instance.base(field.index) as number;
  if (level === stated) return [];
  const limit = stated > level ? field.limit : undefined;
  const where = limit?.kind === "value" && !instance.owner.isCreature ? " under 'overrides:'" : "";
  const mend =
    limit && (where === "" || instance === instance.owner) ? ` To raise its limit, give '${limit.key}'${where}.` : "";
  return [about(instance, `${labelFor(instance, field)} is ${stated}, and counts as ${level}.${mend}`, field)];
}

/** An entry of an open group that looks meant for a listed one, or for another group. */
export function unlistedEntry(instance: Instance): Finding[] {
  const { entityType, name, entry, owner } = instance;
  if (!entityType.open || entry) return [];
  const other = owner.game.vocabulary.groups.find((group) => group.entry(name));
  const near = nearest(name, entityType.entryNames());
  const mend = other ? `it belongs under '${other.key}:'` : near && `did you mean ${near}?`;
  return mend ? [about(instance, `'${name}' is not a listed ${entityType.one}; ${mend}`)] : [];
}

/** Warns of a custom item whose name is nearly a listed entry's, and so is probably a typo. */
export function unlistedThing(instance: Instance): Finding[] {
  const { entityType, name, entry } = instance;
  const near =
    entityType.kind === "list" && !entry ? entityType.entryNames().find((known) => isSlip(name, known)) : undefined;
  const fault = `'${name}' is not a listed ${entityType.one}, and has only what is written here`;
  return near ? [about(instance, `${fault}; did you mean ${near}?`)] : [];
}
