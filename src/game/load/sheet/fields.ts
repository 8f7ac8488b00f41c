import { binary, constant, field as fieldNode } from "../../../formula/check/nodes.ts";
import type { Node } from "../../../formula/check/tree.ts";
import { nameKey } from "../../../formula/suggest.ts";
import { FLAG, NUMBER, type Type } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { LIMITS } from "../../limits.ts";
import { plainAbout } from "../../model/about.ts";
import type { GameFormula } from "../../model/formula.ts";
import type { EntityType } from "../../model/sheet/entity-type.ts";
import { type Field, fieldsRead } from "../../model/sheet/field.ts";
import type { Vocabulary } from "../../model/sheet/vocabulary.ts";
import { formulaOf, readFormula, readWords, TooLarge } from "../formula.ts";
import { frameScope, type GameScope, withoutDice } from "../scope.ts";
import { checkBounds } from "./bounds.ts";
import type { EntitySource } from "./entity-types.ts";
import { readValue } from "./instance-data.ts";
import { readingSheet } from "./sheet-kinds.ts";

/** The second pass: the formulas of every field. A value is checked when it is first needed, so any order works. */
export function readFields(sources: readonly EntitySource[], vocabulary: Vocabulary): void {
  const parts = new Map(sources.flatMap(({ fields }) => [...fields]));
  let depth = 0;
  for (const [field, cursor] of parts) {
    if (field.kind !== "value") continue;
    field.infer = (): Type => {
      field.infer = undefined;
      if (++depth > LIMITS.chain) tooLong(cursor);
      const written = cursor.isMap ? cursor.need("formula") : cursor;
      const { type } = define(field, readValueFormula(written, scopeOf(field, vocabulary)), vocabulary).node;
      depth--;
      return type;
    };
  }
  for (const [field, cursor] of parts) readField(field, cursor, vocabulary);
  for (const source of sources) readActive(source, vocabulary);
  findCycles(parts);
  for (const [field, cursor] of parts) {
    const spent = cursor.get("spent");
    if (spent.present) field.spent = readWords(spent.forgiving(), scopeOf(field, vocabulary));
  }
}

export function valueScope(vocabulary: Vocabulary, entityType: EntityType): GameScope & { readonly it: Node } {
  return withoutDice(frameScope(vocabulary, entityType), "a value stays the same until something changes it");
}

function scopeOf({ entityType, sheet }: Field, vocabulary: Vocabulary): GameScope {
  return readingSheet(vocabulary, sheet, () => valueScope(vocabulary, entityType));
}

/** A nameless value, which is cached like any other. */
export function innerField(entityType: EntityType, label: string, formula: GameFormula, vocabulary: Vocabulary): Field {
  const field = entityType.add("inner", plainAbout(label, label), formula.node.type, []);
  define(field, formula, vocabulary);
  return field;
}

/** `speed: Agility` means the number. Only `first(…)` and `best(…)` make a value that is the entry itself. */
function readValueFormula(cursor: DocCursor, scope: GameScope): GameFormula {
  const formula = readFormula(cursor, scope);
  const { type, kind } = formula.node;
  const main = type.kind === "subject" && kind !== "gather" ? type.shape.main : undefined;
  return main ? formulaOf(fieldNode(formula.node, main), formula.text) : formula;
}

function define(field: Field, formula: GameFormula, vocabulary: Vocabulary): GameFormula {
  field.formula = formula;
  vocabulary.linkReads(formula.node, field);
  return formula;
}

function readField(field: Field, cursor: DocCursor, vocabulary: Vocabulary): void {
  const { type } = field;
  const scope = (): GameScope => scopeOf(field, vocabulary);
  const inner = (given: DocCursor, wanted: Type): Field | undefined =>
    given.present
      ? innerField(field.entityType, field.label, readFormula(given, scope(), wanted), vocabulary)
      : undefined;
  checkBounds(cursor);
  field.when = inner(cursor.get("when"), FLAG);
  field.min = inner(cursor.get("min"), NUMBER);
  field.max = inner(field.kind === "track" ? cursor.main("max") : cursor.get("max"), NUMBER);
  if (field.kind === "track") {
    field.min ??= innerField(field.entityType, field.label, formulaOf(constant(0)), vocabulary);
    field.start = inner(cursor.get("start"), NUMBER) ?? (field.goesUp ? undefined : field.max) ?? field.min;
    for (const bound of [field.min, field.max, field.start]) if (bound) vocabulary.link(bound, field);
    field.followsMax = !field.goesUp && field.max !== undefined && field.max.formula?.node.kind !== "constant";
    const events = cursor.get("resets").names();
    field.resetBy = events.flatMap((event) => event.pick(vocabulary.events, "event")?.key ?? []);
    const bands = cursor.get("bands").choice([...vocabulary.tables.keys()], "table");
    field.bands = bands === undefined ? undefined : vocabulary.tables.get(nameKey(bands));
  }
  const initial = cursor.get("default");
  if (!initial.present) return;
  const isData = field.holds || type.kind === "dice" || type.kind === "list" || (type.kind === "text" && !type.choices);
  if (isData) field.initial = readValue(field, initial, vocabulary, "game");
  else define(field, readFormula(initial, scope(), type), vocabulary);
}

function readActive({ entityType, cursor }: EntitySource, vocabulary: Vocabulary): void {
  const when = cursor.get("when");
  const equipped = entityType.carried ? entityType.member("equipped") : undefined;
  if (entityType.kind === "character" || !(when.present || equipped)) return;
  const { quantity } = entityType;
  if (quantity) quantity.min = innerField(entityType, quantity.label, formulaOf(constant(0)), vocabulary);
  const scope = valueScope(vocabulary, entityType);
  const condition = readWhen(entityType, when, scope);
  const node = equipped ? binary("and", fieldNode(scope.it, equipped), condition, 0) : condition;
  entityType.active = innerField(entityType, "In use", formulaOf(node), vocabulary);
}

/** Reads an entity type's `when`. If it loops over that type's entries it sees them all, to avoid a cycle. */
function readWhen(entityType: EntityType, when: DocCursor, scope: GameScope): Node {
  const { counted } = entityType;
  if (!counted) return constant(true);
  entityType.counted = undefined;
  const condition = readFormula(when, scope, FLAG);
  entityType.counted = counted;
  const needsIt = new Set([counted]);
  for (const field of needsIt) for (const reader of field.readers) needsIt.add(reader);
  const isCircular = fieldsRead(condition.node).some((field) => needsIt.has(field));
  if (isCircular) {
    when.warn(
      `this needs a value that goes through ${entityType.key}, so count, sum and the like take in every ${entityType.one}`,
    );
  }
  define(counted, isCircular ? formulaOf(constant(true)) : condition, scope.vocabulary);
  return condition.node;
}

/** Runs before modifiers add their links, since a modifier may read the unmodified value that it changes. */
function findCycles(parts: ReadonlyMap<Field, DocCursor>): void {
  const heights = new Map<Field, number>();
  const path: Field[] = [];
  const visit = (field: Field): number => {
    const cursor = parts.get(field);
    if (path.includes(field)) {
      const circle = path.slice(path.indexOf(field)).filter((each) => parts.has(each));
      const [first = field] = circle;
      const names = [first, ...circle.toReversed()].map(({ key }) => key);
      parts.get(first)?.failKey(`'${first.key}' is worked out from itself: ${names.join(" needs ")}`);
      return 0;
    }
    let height = heights.get(field);
    if (height === undefined) {
      if (path.push(field) > 2 * LIMITS.chain && cursor) tooLong(cursor);
      height = [...field.readers].reduce((most, reader) => Math.max(most, visit(reader)), 0) + (cursor ? 1 : 0);
      path.pop();
      heights.set(field, height);
    }
    if (height > LIMITS.chain && cursor) tooLong(cursor);
    return height;
  };
  for (const field of parts.keys()) visit(field);
}

function tooLong(cursor: DocCursor): never {
  cursor.failKey(`values that are worked out from one another are limited to a chain of ${LIMITS.chain}`);
  throw new TooLarge();
}
