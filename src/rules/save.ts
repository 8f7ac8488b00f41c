import { shown } from "../formula/trace.ts";
import { type Data, type DataMap, isMap, own } from "../game/data.ts";
import type { Field } from "../game/field.ts";
import { defined } from "../game/thing-data.ts";
import type { Actor } from "./actor.ts";
import { savedLevel } from "./levels.ts";
import type { Thing } from "./thing.ts";

/** Only what is stored: whatever the game gives or works out is left to the game. */
export function saveActor(actor: Actor): DataMap {
  const groups = actor.game.vocabulary.groups.map((group): [string, Data | undefined] => {
    const unfit = own(actor.extra, group.key);
    const entries = actor.all(group).map((thing): [string, Data | undefined] => {
      const data = saveThing(thing);
      return [thing.id, thing.entry ? unlessEmpty(data) : data];
    });
    return [group.key, unlessEmpty({ ...(isMap(unfit) ? unfit : {}), ...defined(entries) })];
  });
  return { ...saveThing(actor), ...defined(groups) };
}

function saveThing(thing: Thing): DataMap {
  const fields = thing.shape.fields.filter(({ kind, index }) => kind !== "inner" && thing.stored[index] !== undefined);
  const stored = defined(fields.map((field) => [field.key, saveField(thing, field)]));
  // The name comes first, for whoever reads the data.
  return { ...defined([["name", stored.name]]), ...thing.extra, ...stored };
}

function saveField(thing: Thing, field: Field): Data | undefined {
  if (field.kind === "track") return savedLevel(thing, field);
  const value = thing.stored[field.index] ?? null;
  if (!field.holds) return Array.isArray(value) ? value.map(({ name }: Thing) => name) : (shown(value) ?? undefined);
  if (!Array.isArray(value)) return value === null ? undefined : saveHeld(value as Thing);
  return unlessEmpty(defined(value.map((held: Thing) => [held.id, saveHeld(held)])));
}

function saveHeld(thing: Thing): DataMap | undefined {
  const { name: _, ...state } = saveThing(thing);
  return thing.innate && !unlessEmpty(state) ? undefined : { name: thing.name, ...state };
}

function unlessEmpty(data: DataMap): DataMap | undefined {
  return Object.keys(data).length > 0 ? data : undefined;
}
