import { shown } from "../../formula/explain/trace.ts";
import { type Data, type DataMap, isMap, own } from "../../game/document/data.ts";
import { defined } from "../../game/load/sheet/instance-data.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Actor } from "./actor.ts";
import type { Instance } from "./instance.ts";
import { savedLevel } from "./levels.ts";

/** Only what is stored: whatever the game gives or works out is left to the game. */
export function saveActor(actor: Actor): DataMap {
  const groups = actor.game.vocabulary.groups.map((group): [string, Data | undefined] => {
    const unfit = own(actor.extra, group.key);
    const entries = actor.all(group).map((instance): [string, Data | undefined] => {
      const data = saveThing(instance);
      return [instance.id, instance.entry ? unlessEmpty(data) : data];
    });
    return [group.key, unlessEmpty({ ...(isMap(unfit) ? unfit : {}), ...defined(entries) })];
  });
  return { ...saveThing(actor), ...defined(groups) };
}

function saveThing(instance: Instance): DataMap {
  const fields = instance.entityType.fields.filter(
    ({ kind, index }) => kind !== "inner" && instance.stored[index] !== undefined,
  );
  const stored = defined(fields.map((field) => [field.key, saveField(instance, field)]));
  // The name comes first, for whoever reads the data.
  return { ...defined([["name", stored.name]]), ...instance.extra, ...stored };
}

function saveField(instance: Instance, field: Field): Data | undefined {
  if (field.kind === "track") return savedLevel(instance, field);
  const value = instance.stored[field.index] ?? null;
  if (!field.holds) return Array.isArray(value) ? value.map(({ name }: Instance) => name) : (shown(value) ?? undefined);
  if (!Array.isArray(value)) return value === null ? undefined : saveHeld(value as Instance);
  return unlessEmpty(defined(value.map((held: Instance) => [held.id, saveHeld(held)])));
}

function saveHeld(instance: Instance): DataMap | undefined {
  const { name: _, ...state } = saveThing(instance);
  return instance.innate && !unlessEmpty(state) ? undefined : { name: instance.name, ...state };
}

function unlessEmpty(data: DataMap): DataMap | undefined {
  return Object.keys(data).length > 0 ? data : undefined;
}
