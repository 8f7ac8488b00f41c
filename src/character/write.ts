import { Document, isCollection, isMap as isYamlMap, visit } from "yaml";
import { type Data, type DataMap, isMap, own } from "../game/document/data.ts";
import { defined } from "../game/load/sheet/instance-data.ts";
import type { Field } from "../game/model/sheet/field.ts";
import type { Actor } from "../rules/state/actor.ts";
import { clockOf } from "../rules/state/effects.ts";
import type { Instance } from "../rules/state/instance.ts";
import { saveActor } from "../rules/state/save.ts";

/** Keys that a file may have though they are no field's. */
const EXTRAS = ["text", "modifiers", "overrides", "history"];

/** A character file as a person would type it. `game` is a bundled game's id, or a path from the file. */
export function writeCharacter(actor: Actor, game: string = actor.game.id): string {
  const leftovers: string[] = [];
  const document = new Document(fileData(actor, game, leftovers), { aliasDuplicateObjects: false });
  visit(document, (_, node, path) => {
    if (!isCollection(node)) return;
    const depth = path.filter(isCollection).length;
    const isHistory = path.includes(document.get("history", true) as never);
    const short = JSON.stringify(node.toJSON()).length < 90 && !isHistory;
    node.flow = short && (depth > 1 || (depth === 1 && isYamlMap(node) && node.items.length === 0));
  });
  if (leftovers.length > 0) document.comment = [" These rules have no place for:", ...leftovers].join("\n ");
  return document.toString({ trueStr: "yes", falseStr: "no", lineWidth: 120 });
}

/** The same file as data. What the rules have no place for goes into `leftovers`. */
export function fileData(actor: Actor, game: string, leftovers: string[] = []): DataMap {
  return { game, ...written(actor, saveActor(actor), leftovers) };
}

/** A thing's data in the order that a sheet has it: plain fields, then groups, then what it holds. */
function written(instance: Instance, data: DataMap, leftovers: string[]): DataMap {
  const { owner, entityType } = instance;
  for (const [key, value] of Object.entries(instance.extra)) {
    if (!EXTRAS.includes(key))
      leftovers.push(`${[instance.path, key].filter(Boolean).join("/")}: ${JSON.stringify(value)}`);
  }
  // A file lists effects in the order in which they started, and so needs no number for it.
  const { startOrder } = owner.game.vocabulary.builtIn;
  const lasting = entityType.fields.filter((it) => it.kind !== "inner" && it !== startOrder && !isPassing(it, owner));
  const isList = (field: Field): boolean => field.holds && field.type.kind === "list";
  const write = (field: Field): [string, Data | undefined] => {
    const value = own(data, field.key);
    if (field.holds) return [field.key, isMap(value) ? writeHeld(instance, field, value, leftovers) : undefined];
    return [field.key, instance.stored[field.index] === undefined ? undefined : value];
  };
  const groups = (instance === owner ? owner.game.vocabulary.groups : []).map((group): [string, Data | undefined] => {
    const entries = defined(
      owner.all(group).map((entry) => [entry.id, writeEntry(entry, within(own(data, group.key), entry.id), leftovers)]),
    );
    return [group.key, Object.keys(entries).length > 0 ? entries : undefined];
  });
  return defined([
    ...lasting.filter((field) => !isList(field)).map(write),
    ...groups,
    ...lasting.filter(isList).map(write),
    ...EXTRAS.map((key): [string, Data | undefined] => [key, own(instance.extra, key)]),
  ]);
}

function writeEntry(entry: Instance, data: DataMap | undefined, leftovers: string[]): Data | undefined {
  const fields = data && written(entry, data, leftovers);
  const [only, ...others] = Object.entries(fields ?? {});
  if (!only) return entry.entry ? undefined : fields;
  return others.length === 0 && only[0] === entry.entityType.main?.key ? only[1] : fields;
}

function writeHeld(holder: Instance, field: Field, data: DataMap, leftovers: string[]): Data | undefined {
  const many = field.type.kind === "list";
  const held = holder.things(field).flatMap((instance) => {
    const stored = many ? within(data, instance.id) : data;
    if (!stored || (instance.entityType === holder.owner.game.vocabulary.effects && clockOf(instance))) return [];
    const fields = { name: instance.name, ...written(instance, stored, leftovers) };
    return { instance, value: instance.entry && Object.keys(fields).length === 1 ? instance.name : fields };
  });
  if (!many || held.length === 0) return held[0]?.value;
  // Innate items are written by key, because a plain list would load as a second copy of each.
  const keyed = held.some(({ instance }) => instance.innate);
  return keyed ? defined(held.map(({ instance, value }) => [instance.id, value])) : held.map(({ value }) => value);
}

function within(data: Data | undefined, key: string): DataMap | undefined {
  const value = isMap(data) ? own(data, key) : undefined;
  return isMap(value) ? value : undefined;
}

/** State that means nothing once the fight is over. */
function isPassing(field: Field, { game }: Actor): boolean {
  const { fighting, initiative } = game.vocabulary.builtIn;
  return field === fighting || field === initiative || field.resets === "turn" || field.resets === "fight_end";
}
