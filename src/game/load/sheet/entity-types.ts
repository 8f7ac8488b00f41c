import { nameKey } from "../../../formula/suggest.ts";
import { isReserved } from "../../../formula/syntax/parse.ts";
import { FLAG, NUMBER } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { CHARACTER_KEYS, KEYS } from "../../document/keys.ts";
import { LIMITS } from "../../limits.ts";
import { plainAbout } from "../../model/about.ts";
import { type EntityType, noTraits } from "../../model/sheet/entity-type.ts";
import type { Field, FieldKind } from "../../model/sheet/field.ts";
import { LOOKS } from "../../model/sheet/field.ts";
import type { SheetKind } from "../../model/sheet/sheet-kind.ts";
import { builtIn, type Vocabulary } from "../../model/sheet/vocabulary.ts";
import { readAbout } from "../about.ts";
import { TooLarge } from "../formula.ts";
import type { InSteps } from "../in-steps.ts";
import { declareDeck } from "./decks.ts";
import { declareMentions } from "./mentions.ts";
import { completeSheet, declareSheets } from "./sheet-kinds.ts";
import { declareSupplied } from "./supplied.ts";
import { readType } from "./types.ts";

/** An entity type and its fields, with the places in the file that give them, for the later passes of the loader. */
export interface EntitySource {
  readonly entityType: EntityType;
  readonly cursor: DocCursor;
  readonly entries: DocCursor;
  readonly fields: Map<Field, DocCursor>;
  /** It adds a kind of sheet to the character's slots. */
  readonly sheet?: SheetKind;
}

/** The first pass: every name and its type, and no formula yet, so that a file can be written in any order. */
export function* declareEntityTypes(root: DocCursor, vocabulary: Vocabulary): InSteps<EntitySource[]> {
  const source = (entityType: EntityType, cursor: DocCursor, entries: DocCursor): EntitySource => ({
    entityType,
    cursor,
    entries,
    fields: new Map(),
  });
  const nowhere = root.get("");
  const sources = [
    source(vocabulary.character, root, nowhere),
    source(vocabulary.effects, nowhere, root.get("effects")),
  ];
  for (const kind of ["group", "list"] as const) {
    for (const cursor of root.get(`${kind}s`).pairs()) {
      cursor.only(KEYS[kind]);
      if (vocabulary.entityType(cursor.key)) cursor.failKey(`'${cursor.key}' already names a group or list`);
      const entityType = vocabulary.addEntityType(
        readAbout(cursor),
        kind,
        cursor.get("one").text() ?? singular(cursor.key),
      );
      entityType.open = cursor.get("open").flag() ?? false;
      entityType.carried = cursor.get("carried").flag() ?? false;
      if (cursor.get("deck").present) declareDeck(entityType, cursor.get("deck"), vocabulary);
      sources.push(source(entityType, cursor, cursor.get("entries")));
    }
  }
  sources.push(...declareSheets(root.get("sheets"), vocabulary));
  for (const each of sources) yield* declareEntries(each);
  for (const each of sources) declareFields(each, vocabulary);
  declareMentions(sources, vocabulary.character);
  for (const { entityType, cursor } of sources)
    if (entityType.kind !== "character" && cursor.get("when").present) declareWhen(entityType);
  for (const { entityType, cursor } of sources)
    if (entityType.kind === "group") declareGroup(entityType, cursor, vocabulary.character);
  for (const each of sources) completeSheet(each, vocabulary);
  declareSupplied(vocabulary);
  for (const { entityType, cursor } of sources) {
    const held = vocabulary.entityTypes.some(({ fields }) => fields.some(({ of }) => of === entityType));
    if (held || entityType.kind !== "list") continue;
    cursor.warn(
      `no field holds ${entityType.key}, so nobody can have one; add a field with { type: ${entityType.key}, many: yes }`,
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
export function entryCursors(entries: DocCursor): { name: DocCursor; cursor: DocCursor }[] {
  if (entries.isMap) return entries.pairs().map((cursor) => ({ name: cursor.keyPart(), cursor }));
  return entries.names().map((name) => ({ name, cursor: name.get("") }));
}

function* declareEntries({ entityType, entries }: EntitySource): InSteps<void> {
  for (const { name, cursor } of entryCursors(entries)) {
    yield;
    const key = name.text() ?? "";
    const aliases = readAliases(cursor);
    const taken = [key, ...aliases].find((each) => entityType.entry(each));
    if (taken !== undefined) name.fail(`'${taken}' already names another ${entityType.one}`);
    else entityType.addEntry({ ...readAbout(cursor, key), aliases, data: {}, traits: noTraits() });
    if (entityType.kind === "group" && entityType.entries.length > LIMITS.groupEntries) {
      name.fail(`a group is limited to ${LIMITS.groupEntries} entries`);
      throw new TooLarge();
    }
  }
}

function readAliases(cursor: DocCursor): string[] {
  return cursor
    .get("aliases")
    .names()
    .flatMap((alias) => alias.text() ?? []);
}

function declareFields({ entityType, cursor, fields, sheet }: EntitySource, vocabulary: Vocabulary): void {
  if (entityType.carried) {
    entityType.quantity = builtIn(entityType, "quantity", NUMBER);
    entityType.quantity.initial = 1;
    builtIn(entityType, "equipped", FLAG).initial = true;
  }
  const reserved: readonly string[] = entityType.kind === "character" ? [...CHARACTER_KEYS, "self"] : KEYS.entry;
  for (const kind of ["field", "value", "track"] as const) {
    for (const each of cursor.get(`${kind}s`).pairs()) {
      if (each.isMap) each.only(KEYS[kind]);
      const advice = sheet ? ", or list it under 'has:'" : "";
      if (entityType.member(each.key)) each.failKey(`'${each.key}' is already a name here; choose another${advice}`);
      else if (isReserved(each.key) || reserved.includes(nameKey(each.key))) {
        each.failKey(`'${each.key}' is a reserved word, or shaped like dice; choose another name`);
      } else fields.set(declareField(entityType, kind, each, vocabulary), each);
      if (fields.size > LIMITS.fields) {
        each.failKey(
          `fields, values and tracks are limited to ${LIMITS.fields} for each group, list and the character`,
        );
        throw new TooLarge();
      }
    }
  }
  const [first] = fields.keys();
  if (entityType.kind === "group" && first && first.kind !== "value" && first.type.kind === "number")
    entityType.main = first;
}

function declareField(entityType: EntityType, kind: FieldKind, cursor: DocCursor, vocabulary: Vocabulary): Field {
  const declared = kind === "field" ? readType(cursor, vocabulary, []) : undefined;
  const type = kind === "track" ? NUMBER : declared?.type;
  const field = entityType.add(kind, readAbout(cursor), type, [cursor.key, ...readAliases(cursor)]);
  field.of = declared?.of;
  field.choices = declared?.choices ?? [];
  field.outside = declared?.link === undefined ? undefined : { kind: "link", to: declared.link };
  if (field.outside && entityType.kind !== "character")
    cursor.failKey("only a character or a sheet can link to a sheet");
  field.isPrivate = cursor.get("private").flag() ?? false;
  if (field.isPrivate && !(field.holds && entityType.kind === "character")) {
    cursor.get("private").failKey("'private:' is for what a character holds from a list, such as a hand of cards");
  }
  field.show = cursor.get("show").choice(LOOKS, "way to show a number");
  field.fixed = cursor.get("fixed").flag() ?? false;
  field.award = cursor.get("award").flag() ?? false;
  field.whole = cursor.get("whole").flag();
  field.signed = cursor.get("signed").flag() ?? false;
  field.unit = cursor.get("unit").text() ?? "";
  field.goesUp = cursor.get("goes").choice(["up", "down"], "direction") === "up";
  const only = cursor.get("for").names();
  if (only.length > 0) field.only = only.flatMap((name) => name.choice(entityType.entryNames(), entityType.one) ?? []);
  return field;
}

/** Formulas that go through its entries read this slot, so it has to exist before any of them is checked. */
function declareWhen(entityType: EntityType): void {
  entityType.counted = entityType.add("inner", plainAbout("counted"), FLAG, []);
}

/** The character gets a slot for the whole group, and one for each entry. */
function declareGroup(group: EntityType, cursor: DocCursor, character: EntityType): void {
  if (character.member(group.key)) cursor.failKey(`'${group.key}' is already one of the character's fields`);
  character.add("inner", group.about, { kind: "list", shape: group }, [group.key]).of = group;
  for (const { key, aliases } of group.entries) {
    const names = [key, ...aliases].flatMap((name) => [`${group.one}.${name}`, name]);
    character.add("inner", plainAbout(key, key), group.type, names).of = group;
  }
}
