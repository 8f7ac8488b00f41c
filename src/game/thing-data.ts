import { nameKey, nearest, unknown } from "../formula/suggest.ts";
import { NUMBER } from "../formula/value.ts";
import type { Data, DataMap } from "./data.ts";
import { dataOf } from "./doc.ts";
import type { Field } from "./field.ts";
import { type Formula, readFormula } from "./formula.ts";
import { LIMITS } from "./limits.ts";
import { readModifiers } from "./modifiers.ts";
import { type Part, parseNumber, unknownKey } from "./part.ts";
import { frameScope } from "./scope.ts";
import type { Shape } from "./shape.ts";
import type { Vocabulary } from "./vocabulary.ts";

/**
 * Who is writing. The game and its creatures may state what, for a character, the rules work out. A character's own
 * file may hold a number that is out of bounds, which makes the sheet illegal but not unreadable.
 */
export type Author = "game" | "character" | "file";

/** The fields of one thing, checked and properly spelled. `others` are keys that the caller reads itself. */
export function readFieldsOf(
  shape: Shape,
  name: string,
  part: Part,
  vocabulary: Vocabulary,
  author: Author,
  others: readonly string[],
): DataMap {
  const { main } = shape;
  if (main && part.present && !part.isMap) return defined([[main.key, readValue(main, part, vocabulary, author)]]);
  const pairs = part.pairs().filter(({ key }) => !others.includes(nameKey(key)));
  return defined(
    pairs.map((given) => {
      const field = shape.member(given.key);
      if (field?.kind === "inner" && field.type.kind === "list") {
        return [field.key, field.of && readGroup(field.of, given, vocabulary, author)];
      }
      const refusal = refuse(shape, field, given.key, name, author, others);
      if (refusal !== undefined) given.failKey(refusal);
      const stated = field && !refusal && (given.present || field.type.kind === "number");
      return [field?.key ?? "", stated ? readValue(field, given, vocabulary, author) : undefined];
    }),
  );
}

function refuse(
  shape: Shape,
  field: Field | undefined,
  key: string,
  name: string,
  author: Author,
  others: readonly string[],
): string | undefined {
  if (!field) {
    const shown = shape.fields.filter((each) => shape.member(each.key) === each && each.type.kind !== "subject");
    const held = shape.fields.filter((each) => each.kind === "field" && each.type.kind === "subject");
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

function readGroup(group: Shape, part: Part, vocabulary: Vocabulary, author: Author): DataMap {
  const seen = new Set<string>();
  return defined(
    part.pairs().map((given) => {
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

export function readValue(field: Field, part: Part, vocabulary: Vocabulary, author: Author): Data | undefined {
  const { type } = field;
  switch (type.kind) {
    case "number":
      return author === "file" ? part.number() : readNumber(field, part);
    case "flag":
      return part.flag();
    case "text":
      return type.choices ? part.choice(type.choices, field.key) : part.text();
    case "dice":
      return readDice(field, part, vocabulary).text;
    case "nothing":
      return undefined;
  }
  const shape = vocabulary.shapes.find((each) => each === type.shape);
  if (!shape) return undefined;
  if (!field.holds) {
    return type.kind === "list" ? part.names().flatMap((item) => readName(shape, item) ?? []) : readName(shape, part);
  }
  if (type.kind === "subject") return readHeld(shape, part, vocabulary, author);
  // A table keys what is held by id, where a file simply lists it.
  const keyed = part.isMap && !part.get("name").present;
  const items = keyed ? part.pairs() : part.names();
  const counted = items.find(({ doc }) => keyed && doc?.kind === "text" && parseNumber(doc.text) !== undefined);
  if (counted) {
    const quantity = shape.carried ? `, quantity: ${counted.text()}` : "";
    return counted.failKey(`'${part.key}' is a list, as in [{ name: ${counted.key}${quantity} }]`);
  }
  if (items.length > LIMITS.held) return part.fail(`a character is limited to ${LIMITS.held} things`);
  return defined(items.map((item, i) => [keyed ? item.key : String(i + 1), readHeld(shape, item, vocabulary, author)]));
}

/** A bound that depends on the character is for the game's rules to list; a plain one is part of the type. */
function readNumber(field: Field, part: Part): number | undefined {
  const number = part.number();
  const [min, max] = [field.min, field.max].map((bound) => bound?.formula?.node);
  if (number === undefined || field.kind !== "field") return number;
  if (min?.kind === "constant" && number < Number(min.value)) return part.fail(`${field.key} is at least ${min.value}`);
  if (max?.kind === "constant" && number > Number(max.value)) return part.fail(`${field.key} is at most ${max.value}`);
  return number;
}

export function readDice(field: Field, part: Part, vocabulary: Vocabulary): Formula {
  const key = `${field.target} ${part.text()}`;
  const known = vocabulary.unrolled.get(key);
  if (known) return known;
  const before = part.problems.count;
  const formula = readFormula(part, { ...frameScope(vocabulary, field.shape), purpose: field.label }, NUMBER);
  if (part.problems.count === before && vocabulary.unrolled.size < LIMITS.held) vocabulary.unrolled.set(key, formula);
  return formula;
}

function readName(shape: Shape, part: Part): string | undefined {
  const name = part.text();
  if (name === undefined) return undefined;
  const ownEntry = shape.open && nearest(name, shape.entryNames()) === undefined;
  return shape.entryName(name) ?? (ownEntry ? name : part.fail(unknown(shape.one, name, shape.entryNames())));
}

/** A name from the game's list, or a thing written out in place. Both together change a listed one. */
function readHeld(shape: Shape, part: Part, vocabulary: Vocabulary, author: Author): DataMap | undefined {
  if (!part.isMap) {
    const name = readName(shape, part);
    return name === undefined ? undefined : { name };
  }
  const typed = part.need("name").text();
  const name = typed && (shape.entryName(typed) ?? typed);
  const modifiers = part.get("modifiers");
  readModifiers(modifiers, shape, vocabulary);
  return defined([
    ["name", name],
    ...Object.entries(readFieldsOf(shape, name ?? "", part, vocabulary, author, ["name", "text", "modifiers"])),
    ["text", part.get("text").text()],
    ["modifiers", modifiers.doc && modifiers.present ? dataOf(modifiers.doc) : undefined],
  ]);
}

export function defined(pairs: readonly (readonly [string, Data | undefined])[]): DataMap {
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}
