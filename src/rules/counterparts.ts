import type { Subject, Value } from "../formula/value.ts";
import type { Actor } from "./actor.ts";
import { passingEntry } from "./load.ts";
import { Thing } from "./thing.ts";

/** A group's entry, or a list of them, with each one of `from`'s replaced by `to`'s of the same name. */
export function counterparts(entries: Value, from: Subject | null, to: Actor | null): Value {
  if (to === null || to === from) return entries;
  const swap = (entry: Thing): Thing => {
    if (entry.owner !== from) return entry;
    const { shape, id } = entry;
    return to.all(shape).find((own) => own.id === id) ?? to.find(shape, id) ?? passingEntry(to, shape, id);
  };
  return entries instanceof Thing ? swap(entries) : Array.isArray(entries) ? entries.map(swap) : entries;
}
