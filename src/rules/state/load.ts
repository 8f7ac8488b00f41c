import { choiceNamed } from "../../formula/check/types.ts";
import { Meter } from "../../formula/run/meter.ts";
import type { Value } from "../../formula/value.ts";
import { type Data, type DataMap, isMap, own } from "../../game/document/data.ts";
import { docOf } from "../../game/document/doc.ts";
import { DocCursor } from "../../game/document/doc-cursor.ts";
import { Problems } from "../../game/document/problem.ts";
import { LIMITS } from "../../game/limits.ts";
import { readDice } from "../../game/load/sheet/instance-data.ts";
import { readModifiers } from "../../game/load/sheet/modifiers.ts";
import { findTarget } from "../../game/load/sheet/targets.ts";
import type { Game } from "../../game/model/game.ts";
import { type EntityType, noTraits } from "../../game/model/sheet/entity-type.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { RuleError } from "../errors.ts";
import { Actor } from "./actor.ts";
import { Troupe } from "./company.ts";
import { Instance } from "./instance.ts";
import { measureLevels } from "./levels.ts";
import { OwnLinks } from "./own-links.ts";

/**
 * Never refuses: data that the game has no place for, as after a change of rules, is kept aside and saved again.
 * Pass the `meter` of the run that it is loaded for, if there is one.
 */
export function loadActor(game: Game, id: string, data: DataMap, meter: Meter = new Meter()): Actor {
  const actor = new Actor(game, id, meter);
  const kind = typeof data.sheet === "string" ? game.vocabulary.sheet(data.sheet) : undefined;
  if (kind) actor.become(kind);
  // One who is loaded alone has blank shared sheets of its own, until a table or an encounter takes it in.
  if (game.vocabulary.sheets.length > 0) new Troupe([actor]);
  const loader = new Loader(actor);
  const { groups } = game.vocabulary;
  // Entries mention one another, so all of them exist before any is filled.
  const rest = new Map(Object.entries(data));
  const fills = groups.flatMap((group) => loader.group(group, rest));
  for (const fill of fills) fill();
  loader.fill(actor, {}, Object.fromEntries(rest));
  meter.run(() => actor.refresh());
  applyOverrides(actor, data.overrides);
  measureLevels(actor);
  return actor;
}

export function unknownActor(game: Game, id: string, name: string): Actor {
  const actor = loadActor(game, id, { name });
  actor.unknown = true;
  actor.refresh();
  return actor;
}

/** Makes a thing for a field that holds many. The caller stores it. */
export function loadHeld(holder: Instance, field: Field, id: string, data: DataMap): Instance {
  return new Loader(holder.owner).held(holder, field, id, undefined, data);
}

/** An entry of an open group that the character lacks, for one roll. It is not added to the sheet. */
export function passingEntry(actor: Actor, group: EntityType, name: string): Instance {
  const instance = newEntry(actor, group, name);
  instance.detached = true;
  new Loader(actor).fill(instance, {}, {});
  return instance;
}

/** An effect's place in the order in which its character's were started. */
export function startedAt(effect: Instance): number {
  return Number(effect.stored[effect.owner.game.vocabulary.builtIn.startOrder.index] ?? 0);
}

function newEntry(actor: Actor, group: EntityType, name: string): Instance {
  const instance = new Instance(group, actor, group.entry(name), name, `${group.key}/${name}`, true);
  instance.given[group.name.index] = name;
  return instance;
}

function applyOverrides(actor: Actor, overrides: Data | undefined): void {
  for (const [path, data] of isMap(overrides) ? Object.entries(overrides) : []) {
    const target = findTarget(path, actor.game.vocabulary);
    if (typeof target === "string" || data === undefined || target.field.kind === "track") continue;
    const { field, entry } = target;
    const instance = field.entityType === actor.entityType ? actor : actor.find(field.entityType, entry ?? "");
    const value = plainValue(field, data);
    if (instance && value !== undefined) instance.overrides = new Map(instance.overrides).set(field.index, value);
  }
  for (const instance of actor.everything) instance.slots.fill(undefined);
}

function plainValue({ type }: Field, data: Data): Value | undefined {
  if (type.kind === "number") return typeof data === "number" && Number.isFinite(data) ? data : undefined;
  if (type.kind === "flag") return typeof data === "boolean" ? data : undefined;
  if (type.kind !== "text" || typeof data !== "string") return undefined;
  return type.choices ? choiceNamed(type.choices, data) : data;
}

/** What is held, in the form that its field takes, since one version of a game may hold many where another holds one. */
function refitted({ type, of }: Field, data: Data | undefined): DataMap | undefined {
  if (!isMap(data)) return undefined;
  if (type.kind === "list") return typeof data.name === "string" ? { 1: data } : data;
  const isList = Object.entries(data).every(([key, part]) => isMap(part) && !of?.member(key));
  if (!isList) return data;
  const [only, ...others] = Object.values(data);
  return isMap(only) && others.length === 0 ? only : undefined;
}

class Loader {
  private count = 0;

  constructor(private readonly actor: Actor) {}

  /** Makes a group's entries, taking their data out of `rest`, and gives what will fill them. */
  group(group: EntityType, rest: Map<string, Data | undefined>): (() => void)[] {
    const data = rest.get(group.key);
    const stored = new Map<string, DataMap>();
    const unfit: [string, Data | undefined][] = [];
    for (const [key, value] of isMap(data) ? Object.entries(data) : []) {
      const name = group.entryName(key) ?? (group.open ? key : undefined);
      if (name !== undefined && isMap(value) && !stored.has(name)) stored.set(name, value);
      else unfit.push([key, value]);
    }
    if (unfit.length > 0) rest.set(group.key, Object.fromEntries(unfit));
    else if (isMap(data)) rest.delete(group.key);
    return [...new Set([...group.entryNames(), ...stored.keys()])].map((name) => {
      const instance = this.addEntry(group, name);
      return () => this.fill(instance, instance.entry?.data ?? {}, stored.get(name) ?? {});
    });
  }

  fill(instance: Instance, given: DataMap, data: DataMap): void {
    const stored = new Map<Field, Data>();
    const extra = new Map<string, Data>();
    const presetOf = (field: Field): Data | undefined => own(given, field.key) ?? field.initial;
    for (const [key, value] of Object.entries(data)) {
      const field = instance.entityType.member(key);
      if (value === undefined || value === null) continue;
      if (field && field.kind !== "inner" && !stored.has(field)) stored.set(field, value);
      else extra.set(key, value);
    }
    for (const field of instance.entityType.fields) {
      if (field.kind === "inner") continue;
      const [preset, value] = [presetOf(field), stored.get(field)];
      const held = field.holds ? refitted(field, value) : undefined;
      if (field.mentions)
        instance.loadMention = (each) => new Loader(this.actor).holding(instance, each, presetOf(each), undefined);
      if (field.holds)
        instance.stored[field.index] =
          held || !field.mentions ? this.holding(instance, field, preset, held) : undefined;
      else {
        if (preset !== undefined) instance.given[field.index] = this.value(instance, field, preset);
        if (value !== undefined) instance.stored[field.index] = this.value(instance, field, value);
      }
      const fits = (field.holds ? held : instance.stored[field.index]) !== undefined;
      if (value !== undefined && !fits) extra.set(field.key, value);
    }
    instance.extra = Object.fromEntries(extra);
    const modifiers = extra.get("modifiers") ?? given.modifiers;
    if (modifiers !== undefined) this.addModifiers(instance, modifiers);
  }

  private addModifiers(instance: Instance, data: Data): void {
    const { actor } = this;
    const modifiers = readModifiers(
      new DocCursor(docOf(data), new Problems()),
      instance.entityType,
      actor.game.vocabulary,
    );
    instance.traits.push({ ...noTraits(), modifiers });
    actor.ownLinks ??= new OwnLinks();
    for (const modifier of modifiers) actor.ownLinks.add(modifier);
  }

  held(holder: Instance, field: Field, id: string, innate: DataMap | undefined, data: DataMap): Instance {
    if (++this.count > LIMITS.held || holder.path.split("/").length > LIMITS.nesting) {
      throw new RuleError(`A character is limited to ${LIMITS.held} things, and none of them can hold itself.`);
    }
    const entityType = field.of ?? holder.entityType;
    const entry = entityType.entry(String(data.name ?? innate?.name ?? ""));
    const path = [holder.path, field.key, id].filter((key) => key !== "").join("/");
    const instance = new Instance(entityType, this.actor, entry, id, path, innate !== undefined);
    instance.detached = holder.detached || field.mentions;
    this.fill(instance, { ...entry?.data, ...innate }, entry && data.name ? { ...data, name: entry.key } : data);
    return instance;
  }

  /** What the character chose comes first, then what comes with the holder, which is keyed by its name. */
  private holding(
    holder: Instance,
    field: Field,
    preset: Data | undefined,
    data: DataMap | undefined,
  ): Value | undefined {
    const given = isMap(preset) ? preset : undefined;
    if (field.type.kind !== "list") {
      return data || given ? this.held(holder, field, "", data ? undefined : given, data ?? {}) : undefined;
    }
    const innate = new Map(
      Object.values(given ?? {})
        .filter(isMap)
        .map((each) => [String(each.name), each]),
    );
    const ids = new Set([...Object.keys(data ?? {}).filter((id) => !innate.has(id)), ...innate.keys()]);
    const things = [...ids].flatMap((id) => {
      const stored = data && own(data, id);
      if (!isMap(stored) && !innate.has(id)) return [];
      return this.held(holder, field, id, innate.get(id), isMap(stored) ? stored : {});
    });
    const isEffects = field === this.actor.game.vocabulary.builtIn.effects;
    return isEffects ? things.sort((a, b) => startedAt(a) - startedAt(b)) : things;
  }

  private value(instance: Instance, field: Field, data: Data): Value | undefined {
    const { type, of } = field;
    if (type.kind === "dice") {
      const problems = new Problems();
      const { text, node, run } = readDice(field, new DocCursor(docOf(data), problems), this.actor.game.vocabulary);
      return problems.count === 0 ? { text, node, run, self: this.actor, it: instance } : undefined;
    }
    if (field.link !== undefined) return typeof data === "string" ? data : undefined;
    if (!of) return plainValue(field, data);
    if (type.kind === "subject") return this.mention(of, data);
    const things = Array.isArray(data) ? data.map((name) => this.mention(of, name)) : [undefined];
    return things.every((each) => each !== undefined) ? things : undefined;
  }

  private mention(group: EntityType, data: Data): Instance | undefined {
    if (typeof data !== "string") return undefined;
    const name = group.entryName(data) ?? data;
    const found = this.entries(group).find(({ id }) => id === name);
    if (found || !group.open) return found;
    const added = this.addEntry(group, name);
    this.fill(added, {}, {});
    return added;
  }

  private addEntry(group: EntityType, name: string): Instance {
    const { actor } = this;
    const instance = newEntry(actor, group, name);
    this.entries(group).push(instance);
    const slot = actor.entityType.member(`${group.one}.${name}`);
    if (slot) actor.stored[slot.index] = instance;
    return instance;
  }

  private entries(group: EntityType): Instance[] {
    const { stored, entityType } = this.actor;
    const index = entityType.member(group.key)?.index ?? 0;
    stored[index] ??= [];
    return stored[index] as Instance[];
  }
}
