import { nameKey, nearest, unknown } from "../../../formula/suggest.ts";
import { NUMBER } from "../../../formula/value.ts";
import type { Data, DataMap } from "../../document/data.ts";
import { dataOf } from "../../document/doc.ts";
import { type DocCursor, parseNumber, unknownKey } from "../../document/doc-cursor.ts";
import { LIMITS } from "../../limits.ts";
import type { GameFormula } from "../../model/formula.ts";
import type { EntityType } from "../../model/sheet/entity-type.ts";
import type { Field } from "../../model/sheet/field.ts";
import type { Vocabulary } from "../../model/sheet/vocabulary.ts";
import { readFormula } from "../formula.ts";
import { frameScope } from "../scope.ts";
import { readModifiers } from "./modifiers.ts";

/**
 * Who is writing. The game and its creatures may state what, for a character, the rules work out. A character's own
 * file may hold a number that is out of bounds, which makes the sheet illegal but not unreadable.
 */
export type Author = "game" | "character" | "file";

/** The fields of one thing, checked and properly spelled. `others` are keys that the caller reads itself. */
export function readFieldsOf(
  entityType: EntityType,
  name: string,
  cursor: DocCursor,
  vocabulary: Vocabulary,
  author: Author,
  others: readonly string[],
): DataMap {
  const { main } = entityType;
  if (main && cursor.present && !cursor.isMap)
    return defined([[main.key, readValue(main, cursor, vocabulary, author)]]);
  const pairs = cursor.pairs().filter(({ key }) => !others.includes(nameKey(key)));
  return defined(
    pairs.map((given) => {
      const field = entityType.member(given.key);
      if (field?.kind === "inner" && field.type.kind === "list") {
        return [field.key, field.of && readGroup(field.of, given, vocabulary, author)];
      }
      const refusal = refuse(entityType, field, given.key, name, author, others);
      if (refusal !== undefined) given.failKey(refusal);
      const stated = field && !refusal && (given.present || field.type.kind === "number");
      return [field?.key ?? "", stated ? readValue(field, given, vocabulary, author) : undefined];
    }),
  );
}

function refuse(
  entityType: EntityType,
  field: Field | undefined,
  key: string,
  name: string,
  author: Author,
  others: readonly string[],
): string | undefined {
  if (!field) {
    const shown = entityType.fields.filter(
      (each) => entityType.member(each.key) === each && each.type.kind !== "subject",
    );
    const held = entityType.fields.filter((each) => each.kind === "field" && each.type.kind === "subject");
    const typed = [...shown, ...held].filter(({ kind }) => kind !== "value" || author === "game");
    return unknownKey(key, [...typed.map((each) => each.key), ...others]);
  }
  if (field.kind === "inner") return `'${key}' belongs under '${field.of?.key}:'`;
  if (field.only && !field.only.includes(name)) return `only ${field.only.join(" and ")} has '${field.key}'`;
  if (field.kind === "value" && author !== "game") {
    return `'${field.key}' is worked out by the rules; to change it, put it under 'overrides:'`;
  }
  return undefined;
}

function readGroup(group: EntityType, cursor: DocCursor, vocabulary: Vocabulary, author: Author): DataMap {
  const seen = new Set<string>();
  return defined(
    cursor.pairs().map((given) => {
      const name = group.entryName(given.key) ?? (group.open ? given.key : undefined);
      if (name === undefined) return ["", given.failKey(unknown(group.one, given.key, group.entryNames()))];
      if (seen.has(name)) given.failKey(`${name} is given twice`);
      if (seen.add(name).size > LIMITS.groupEntries)
        given.failKey(`a group is limited to ${LIMITS.groupEntries} entries`);
      if (group.main && !given.present) given.number();
      return [name, readFieldsOf(group, name, given, vocabulary, author, [])];
    }),
  );
}

export function readValue(field: Field, cursor: DocCursor, vocabulary: Vocabulary, author: Author): Data | undefined {
  const { type } = field;
  if (field.link !== undefined) return cursor.text();
  switch (type.kind) {
    case "number":
      return author === "file" ? cursor.number() : readNumber(field, cursor);
    case "flag":
      return cursor.flag();
    case "text":
      return type.choices ? cursor.choice(type.choices, field.key) : cursor.text();
    case "dice":
      return readDice(field, cursor, vocabulary).text;
    case "nothing":
      return undefined;
  }
  const entityType = vocabulary.entityTypes.find((each) => each === type.shape);
  if (!entityType) return undefined;
  if (!field.holds) {
    return type.kind === "list"
      ? cursor.names().flatMap((item) => readName(entityType, item) ?? [])
      : readName(entityType, cursor);
  }
  if (type.kind === "subject") return readHeld(entityType, cursor, vocabulary, author);
  // A table keys what is held by id, where a file simply lists it.
  const keyed = cursor.isMap && !cursor.get("name").present;
  const items = keyed ? cursor.pairs() : cursor.names();
  const counted = items.find(({ doc }) => keyed && doc?.kind === "text" && parseNumber(doc.text) !== undefined);
  if (counted) {
    const quantity = entityType.carried ? `, quantity: ${counted.text()}` : "";
    return counted.failKey(`'${cursor.key}' is a list, as in [{ name: ${counted.key}${quantity} }]`);
  }
  if (items.length > LIMITS.held) return cursor.fail(`a character is limited to ${LIMITS.held} things`);
  return defined(
    items.map((item, i) => [keyed ? item.key : String(i + 1), readHeld(entityType, item, vocabulary, author)]),
  );
}

/** Reads a number and checks its constant bounds. Bounds that depend on the character are checked in review. */
function readNumber(field: Field, cursor: DocCursor): number | undefined {
  const number = cursor.number();
  const [min, max] = [field.min, field.max].map((bound) => bound?.formula?.node);
  if (number === undefined || field.kind !== "field") return number;
  if (min?.kind === "constant" && number < Number(min.value))
    return cursor.fail(`${field.key} is at least ${min.value}`);
  if (max?.kind === "constant" && number > Number(max.value))
    return cursor.fail(`${field.key} is at most ${max.value}`);
  return number;
}

export function readDice(field: Field, cursor: DocCursor, vocabulary: Vocabulary): GameFormula {
  const key = `${field.target} ${cursor.text()}`;
  const known = vocabulary.unrolled.get(key);
  if (known) return known;
  const before = cursor.problems.count;
  const formula = readFormula(cursor, { ...frameScope(vocabulary, field.entityType), purpose: field.label }, NUMBER);
  if (cursor.problems.count === before && vocabulary.unrolled.size < LIMITS.held) vocabulary.unrolled.set(key, formula);
  return formula;
}

function readName(entityType: EntityType, cursor: DocCursor): string | undefined {
  const name = cursor.text();
  if (name === undefined) return undefined;
  const ownEntry = entityType.open && nearest(name, entityType.entryNames()) === undefined;
  return (
    entityType.entryName(name) ??
    (ownEntry ? name : cursor.fail(unknown(entityType.one, name, entityType.entryNames())))
  );
}

/** A name from the game's list, or a thing written out in place. Both together change a listed one. */
function readHeld(
  entityType: EntityType,
  cursor: DocCursor,
  vocabulary: Vocabulary,
  author: Author,
): DataMap | undefined {
  if (!cursor.isMap) {
    const name = readName(entityType, cursor);
    return name === undefined ? undefined : { name };
  }
  const typed = cursor.need("name").text();
  const name = typed && (entityType.entryName(typed) ?? typed);
  const modifiers = cursor.get("modifiers");
  readModifiers(modifiers, entityType, vocabulary);
  return defined([
    ["name", name],
    ...Object.entries(readFieldsOf(entityType, name ?? "", cursor, vocabulary, author, ["name", "text", "modifiers"])),
    ["text", cursor.get("text").text()],
    ["modifiers", modifiers.doc && modifiers.present ? dataOf(modifiers.doc) : undefined],
  ]);
}

export function defined(pairs: readonly (readonly [string, Data | undefined])[]): DataMap {
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}
