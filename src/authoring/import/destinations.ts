import { type DataMap, isMap } from "../../game/document/data.ts";
import type { Game } from "../../game/model/game.ts";
import type { EntityType } from "../../game/model/sheet/entity-type.ts";
import type { Field } from "../../game/model/sheet/field.ts";

/** A part of a game that entries can be added to: a list, a group, or its creatures. */
export interface Destination {
  readonly key: string;
  readonly label: string;
  readonly one: string;
  /** The keys that lead to its entries in a game file. */
  readonly path: readonly string[];
  readonly entityType: EntityType;
  /** The names that are taken. */
  readonly names: readonly string[];
  readonly columns: readonly ImportColumn[];
}

/** Something that an entry can be given. */
export interface ImportColumn {
  readonly key: string;
  readonly label: string;
  /** Headings that mean it. */
  readonly headings: readonly string[];
  /** The keys that lead to it in the entry. */
  readonly path: readonly string[];
  readonly field: Field | undefined;
  /** The starting data of the nested object that this column belongs to, such as a creature's attack. */
  readonly template?: DataMap;
}

export function destinations({ vocabulary, creatures }: Game): Destination[] {
  const { character, effects, entityTypes } = vocabulary;
  const listed = entityTypes
    .filter((entityType) => entityType !== character && entityType !== effects)
    .map((entityType) => ({
      key: entityType.key,
      label: entityType.about.label,
      one: entityType.one,
      path: [`${entityType.kind}s`, entityType.key, "entries"],
      entityType,
      names: entityType.entryNames(),
      columns: [
        ...naming(entityType.one, entityType.key),
        ...entityType.fields.filter(isChosen).map((field) => columnOf(field, [])),
      ],
    }));
  const columns = [...naming("creature", "creatures"), ...creatureColumns(character)];
  const names = creatures.map(({ key }) => key);
  return [
    ...listed,
    {
      key: "creatures",
      label: "Creatures",
      one: "creature",
      path: ["creatures"],
      entityType: character,
      names,
      columns,
    },
  ];
}

function naming(one: string, many: string): ImportColumn[] {
  return [
    { key: "name", label: "Name", headings: ["name", one, many, `${one} name`, "title"], path: [], field: undefined },
    { key: "text", label: "Description", headings: ["text", "description", "notes"], path: ["text"], field: undefined },
  ];
}

function isChosen(field: Field): boolean {
  return (
    field.kind === "field" &&
    field.index > 0 &&
    !field.only &&
    !(field.hidden && field.initial !== undefined && field.entityType.carried)
  );
}

function columnOf(field: Field, within: readonly string[]): ImportColumn {
  const path = [...within, field.key];
  // A track's heading means its limit, which is what a line of a list gives.
  const tracks = field.entityType.fields.filter((each) => each.kind === "track" && each.limit === field);
  const headings = [field, ...tracks].flatMap(({ key, label }) => [key, label]);
  return { key: path.join("."), label: field.label, headings, path, field };
}

function creatureColumns(character: EntityType): ImportColumn[] {
  const own = character.fields.filter(({ kind, hidden, type }) =>
    kind === "value" ? !hidden && type.kind === "number" : kind === "field" && (!hidden || type.kind === "dice"),
  );
  const entries = character.fields.flatMap(({ kind, type, of, key }): ImportColumn[] => {
    if (kind !== "inner" || type.kind !== "subject" || !of?.main) return [];
    const headings = [key, ...(of.entry(key)?.aliases ?? [])];
    return [{ key: `${of.key}.${key}`, label: key, headings, path: [of.key, key], field: of.main }];
  });
  return [...own.map((field) => columnOf(field, [])), ...entries, ...character.fields.flatMap(naturalColumns)];
}

/** Columns for a creature's own weapon. The weapon starts as a copy of the first one that every character has. */
function naturalColumns({ holds, initial, of, key, type }: Field): ImportColumn[] {
  const [first] = holds && type.kind === "list" && isMap(initial) ? Object.values(initial) : [];
  if (!of || !isMap(first)) return [];
  const template = { ...of.entry(String(first.name))?.data, name: "Attack" };
  return [of.name, ...of.fields.filter(isChosen)].map((field) => {
    const label = field === of.name ? "Attack" : `Attack ${field.label.toLowerCase()}`;
    // A plain "Weight" or "Armor" in a list of creatures is the creature's, and not its weapon's.
    const isWeapons = ["dice", "subject"].includes(field.type.kind) || /range|reach/.test(field.key);
    const headings = field === of.name ? [label, "weapon"] : [label, ...(isWeapons ? [field.key] : [])];
    return { ...columnOf(field, [key]), label, headings, template };
  });
}
