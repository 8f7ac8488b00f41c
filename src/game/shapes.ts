import { isReserved } from "../formula/parse.ts";
import { nameKey } from "../formula/suggest.ts";
import { FLAG, NUMBER } from "../formula/value.ts";
import { plainAbout, readAbout } from "./about.ts";
import type { Field, FieldKind } from "./field.ts";
import { TooLarge } from "./formula.ts";
import { CHARACTER_KEYS, KEYS } from "./keys.ts";
import { LIMITS } from "./limits.ts";
import { declareMentions } from "./mentions.ts";
import type { Part } from "./part.ts";
import { noTraits, type Shape } from "./shape.ts";
import { readType } from "./types.ts";
import { builtIn, type Vocabulary } from "./vocabulary.ts";

/** A shape and its fields with the parts of the file that give them, for the later passes of the loader. */
export interface ShapeSource {
  readonly shape: Shape;
  readonly part: Part;
  readonly entries: Part;
  readonly fields: Map<Field, Part>;
}

/** The first pass: every name and its type, and no formula yet, so that a file can be written in any order. */
export function declareShapes(root: Part, vocabulary: Vocabulary): ShapeSource[] {
  const source = (shape: Shape, part: Part, entries: Part): ShapeSource => ({
    shape,
    part,
    entries,
    fields: new Map(),
  });
  const nowhere = root.get("");
  const sources = [
    source(vocabulary.character, root, nowhere),
    source(vocabulary.effects, nowhere, root.get("effects")),
  ];
  for (const kind of ["group", "list"] as const) {
    for (const part of root.get(`${kind}s`).pairs()) {
      part.only(KEYS[kind]);
      if (vocabulary.shape(part.key)) part.failKey(`'${part.key}' already names a group or list`);
      const shape = vocabulary.addShape(readAbout(part), kind, part.get("one").text() ?? singular(part.key));
      shape.open = part.get("open").flag() ?? false;
      shape.carried = part.get("carried").flag() ?? false;
      sources.push(source(shape, part, part.get("entries")));
    }
  }
  for (const each of sources) declareEntries(each);
  for (const each of sources) declareFields(each, vocabulary);
  declareMentions(sources, vocabulary.character);
  for (const { shape, part } of sources) if (shape.kind !== "character" && part.get("when").present) declareWhen(shape);
  for (const { shape, part } of sources) if (shape.kind === "group") declareGroup(shape, part, vocabulary.character);
  for (const { shape, part } of sources) {
    const held = vocabulary.shapes.some(({ fields }) => fields.some(({ of }) => of === shape));
    if (held || shape.kind !== "list") continue;
    part.warn(
      `no field holds ${shape.key}, so nobody can have one; add a field with { type: ${shape.key}, many: yes }`,
    );
  }
  return sources;
}

function singular(plural: string): string {
  const one = plural
    .replace(/ies$/, "y")
    .replace(/(ss|x|ch|sh)es$/, "$1")
    .replace(/([^s])s$/, "$1");
  return one === plural ? "entry" : one;
}

/** Entries that need no more than a name can be a plain list. */
export function entryParts(entries: Part): { name: Part; part: Part }[] {
  if (entries.isMap) return entries.pairs().map((part) => ({ name: part.keyPart(), part }));
  return entries.names().map((name) => ({ name, part: name.get("") }));
}

function declareEntries({ shape, entries }: ShapeSource): void {
  for (const { name, part } of entryParts(entries)) {
    const key = name.text() ?? "";
    const aliases = readAliases(part);
    const taken = [key, ...aliases].find((each) => shape.entry(each));
    if (taken !== undefined) name.fail(`'${taken}' already names another ${shape.one}`);
    else shape.addEntry({ ...readAbout(part, key), aliases, data: {}, traits: noTraits() });
    if (shape.kind === "group" && shape.entries.length > LIMITS.groupEntries) {
      name.fail(`a group is limited to ${LIMITS.groupEntries} entries`);
      throw new TooLarge();
    }
  }
}

function readAliases(part: Part): string[] {
  return part
    .get("aliases")
    .names()
    .flatMap((alias) => alias.text() ?? []);
}

function declareFields({ shape, part, fields }: ShapeSource, vocabulary: Vocabulary): void {
  if (shape.carried) {
    shape.quantity = builtIn(shape, "quantity", NUMBER);
    shape.quantity.initial = 1;
    builtIn(shape, "equipped", FLAG).initial = true;
  }
  const reserved: readonly string[] = shape.kind === "character" ? [...CHARACTER_KEYS, "self"] : KEYS.entry;
  for (const kind of ["field", "value", "track"] as const) {
    for (const each of part.get(`${kind}s`).pairs()) {
      if (each.isMap) each.only(KEYS[kind]);
      if (shape.member(each.key)) each.failKey(`'${each.key}' is already a name here; choose another`);
      else if (isReserved(each.key) || reserved.includes(nameKey(each.key))) {
        each.failKey(`'${each.key}' is a reserved word, or shaped like dice; choose another name`);
      } else fields.set(declareField(shape, kind, each, vocabulary), each);
      if (fields.size > LIMITS.fields) {
        each.failKey(
          `fields, values and tracks are limited to ${LIMITS.fields} for each group, list and the character`,
        );
        throw new TooLarge();
      }
    }
  }
  const [first] = fields.keys();
  if (shape.kind === "group" && first && first.kind !== "value" && first.type.kind === "number") shape.main = first;
}

function declareField(shape: Shape, kind: FieldKind, part: Part, vocabulary: Vocabulary): Field {
  const declared = kind === "field" ? readType(part, vocabulary, []) : undefined;
  const type = kind === "track" ? NUMBER : declared?.type;
  const field = shape.add(kind, readAbout(part), type, [part.key, ...readAliases(part)]);
  field.of = declared?.of;
  field.choices = declared?.choices ?? [];
  field.fixed = part.get("fixed").flag() ?? false;
  field.award = part.get("award").flag() ?? false;
  field.whole = part.get("whole").flag();
  field.signed = part.get("signed").flag() ?? false;
  field.unit = part.get("unit").text() ?? "";
  field.goesUp = part.get("goes").choice(["up", "down"], "direction") === "up";
  const only = part.get("for").names();
  if (only.length > 0) field.only = only.flatMap((name) => name.choice(shape.entryNames(), shape.one) ?? []);
  return field;
}

/** Formulas that go through its entries read this slot, so it has to exist before any of them is checked. */
function declareWhen(shape: Shape): void {
  shape.counted = shape.add("inner", plainAbout("counted"), FLAG, []);
}

/** The character gets a slot for the whole group, and one for each entry. */
function declareGroup(group: Shape, part: Part, character: Shape): void {
  if (character.member(group.key)) part.failKey(`'${group.key}' is already one of the character's fields`);
  character.add("inner", group.about, { kind: "list", shape: group }, [group.key]).of = group;
  for (const { key, aliases } of group.entries) {
    const names = [key, ...aliases].flatMap((name) => [`${group.one}.${name}`, name]);
    character.add("inner", plainAbout(key, key), group.type, names).of = group;
  }
}
