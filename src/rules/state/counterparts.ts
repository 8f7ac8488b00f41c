import type { Subject, Value } from "../../formula/value.ts";
import type { Actor } from "./actor.ts";
import { Instance } from "./instance.ts";
import { passingEntry } from "./load.ts";

/** A group's entry, or a list of them, with each one of `from`'s replaced by `to`'s of the same name. */
export function counterparts(entries: Value, from: Subject | null, to: Actor | null): Value {
  if (to === null || to === from) return entries;
  const swap = (entry: Instance): Instance => {
    if (entry.owner !== from) return entry;
    const { entityType, id } = entry;
    return (
      to.all(entityType).find((own) => own.id === id) ?? to.find(entityType, id) ?? passingEntry(to, entityType, id)
    );
  };
  return entries instanceof Instance ? swap(entries) : Array.isArray(entries) ? entries.map(swap) : entries;
}
