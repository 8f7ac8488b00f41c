import { binary, constant, field as fieldNode } from "../formula/nodes.ts";
import { nameKey } from "../formula/suggest.ts";
import type { Node } from "../formula/tree.ts";
import { FLAG, NUMBER, type Type } from "../formula/value.ts";
import { plainAbout } from "./about.ts";
import { checkBounds } from "./bounds.ts";
import { type Field, fieldsRead } from "./field.ts";
import { type Formula, formulaOf, readFormula, readWords, TooLarge } from "./formula.ts";
import { LIMITS } from "./limits.ts";
import type { Part } from "./part.ts";
import { frameScope, type GameScope, withoutDice } from "./scope.ts";
import type { Shape } from "./shape.ts";
import type { ShapeSource } from "./shapes.ts";
import { readValue } from "./thing-data.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The second pass: the formulas of every field. A value is checked when it is first needed, so any order works. */
export function readFields(sources: readonly ShapeSource[], vocabulary: Vocabulary): void {
  const parts = new Map(sources.flatMap(({ fields }) => [...fields]));
  let depth = 0;
  for (const [field, part] of parts) {
    if (field.kind !== "value") continue;
    field.infer = (): Type => {
      field.infer = undefined;
      if (++depth > LIMITS.chain) tooLong(part);
      const written = part.isMap ? part.need("formula") : part;
      const { type } = define(field, readValueFormula(written, valueScope(vocabulary, field.shape)), vocabulary).node;
      depth--;
      return type;
    };
  }
  for (const [field, part] of parts) readField(field, part, vocabulary);
  for (const source of sources) readActive(source, vocabulary);
  findCycles(parts);
  for (const [field, part] of parts) {
    const spent = part.get("spent");
    if (spent.present) field.spent = readWords(spent.forgiving(), valueScope(vocabulary, field.shape));
  }
}

export function valueScope(vocabulary: Vocabulary, shape: Shape): GameScope & { readonly it: Node } {
  return withoutDice(frameScope(vocabulary, shape), "a value stays the same until something changes it");
}

/** A nameless value, which is cached like any other. */
export function innerField(shape: Shape, label: string, formula: Formula, vocabulary: Vocabulary): Field {
  const field = shape.add("inner", plainAbout(label, label), formula.node.type, []);
  define(field, formula, vocabulary);
  return field;
}

/** `speed: Agility` means the number. Only `first(…)` and `best(…)` make a value that is the entry itself. */
function readValueFormula(part: Part, scope: GameScope): Formula {
  const formula = readFormula(part, scope);
  const { type, kind } = formula.node;
  const main = type.kind === "subject" && kind !== "gather" ? type.shape.main : undefined;
  return main ? formulaOf(fieldNode(formula.node, main), formula.text) : formula;
}

function define(field: Field, formula: Formula, vocabulary: Vocabulary): Formula {
  field.formula = formula;
  vocabulary.linkReads(formula.node, field);
  return formula;
}

function readField(field: Field, part: Part, vocabulary: Vocabulary): void {
  const { type } = field;
  const scope = (): GameScope => valueScope(vocabulary, field.shape);
  const inner = (given: Part, wanted: Type): Field | undefined =>
    given.present ? innerField(field.shape, field.label, readFormula(given, scope(), wanted), vocabulary) : undefined;
  checkBounds(part);
  field.when = inner(part.get("when"), FLAG);
  field.min = inner(part.get("min"), NUMBER);
  field.max = inner(field.kind === "track" ? part.main("max") : part.get("max"), NUMBER);
  if (field.kind === "track") {
    field.min ??= innerField(field.shape, field.label, formulaOf(constant(0)), vocabulary);
    field.start = inner(part.get("start"), NUMBER) ?? (field.goesUp ? undefined : field.max) ?? field.min;
    for (const bound of [field.min, field.max, field.start]) if (bound) vocabulary.link(bound, field);
    field.followsMax = !field.goesUp && field.max !== undefined && field.max.formula?.node.kind !== "constant";
    const events = part.get("resets").names();
    field.resetBy = events.flatMap((event) => event.pick(vocabulary.events, "event")?.key ?? []);
    const bands = part.get("bands").choice([...vocabulary.tables.keys()], "table");
    field.bands = bands === undefined ? undefined : vocabulary.tables.get(nameKey(bands));
  }
  const initial = part.get("default");
  if (!initial.present) return;
  const isData = field.holds || type.kind === "dice" || type.kind === "list" || (type.kind === "text" && !type.choices);
  if (isData) field.initial = readValue(field, initial, vocabulary, "game");
  else define(field, readFormula(initial, scope(), type), vocabulary);
}

function readActive({ shape, part }: ShapeSource, vocabulary: Vocabulary): void {
  const when = part.get("when");
  const equipped = shape.carried ? shape.member("equipped") : undefined;
  if (shape.kind === "character" || !(when.present || equipped)) return;
  const { quantity } = shape;
  if (quantity) quantity.min = innerField(shape, quantity.label, formulaOf(constant(0)), vocabulary);
  const scope = valueScope(vocabulary, shape);
  const condition = readWhen(shape, when, scope);
  const node = equipped ? binary("and", fieldNode(scope.it, equipped), condition, 0) : condition;
  shape.active = innerField(shape, "In use", formulaOf(node), vocabulary);
}

/** A `when` that goes through its own entries sees all of them, since it cannot wait for itself. */
function readWhen(shape: Shape, when: Part, scope: GameScope): Node {
  const { counted } = shape;
  if (!counted) return constant(true);
  shape.counted = undefined;
  const condition = readFormula(when, scope, FLAG);
  shape.counted = counted;
  const needsIt = new Set([counted]);
  for (const field of needsIt) for (const reader of field.readers) needsIt.add(reader);
  const isCircular = fieldsRead(condition.node).some((field) => needsIt.has(field));
  if (isCircular) {
    when.warn(
      `this needs a value that goes through ${shape.key}, so count, sum and the like take in every ${shape.one}`,
    );
  }
  define(counted, isCircular ? formulaOf(constant(true)) : condition, scope.vocabulary);
  return condition.node;
}

/** Runs before modifiers add their links, since a modifier may read the unmodified value that it changes. */
function findCycles(parts: ReadonlyMap<Field, Part>): void {
  const heights = new Map<Field, number>();
  const path: Field[] = [];
  const visit = (field: Field): number => {
    const part = parts.get(field);
    if (path.includes(field)) {
      const circle = path.slice(path.indexOf(field)).filter((each) => parts.has(each));
      const [first = field] = circle;
      const names = [first, ...circle.toReversed()].map(({ key }) => key);
      parts.get(first)?.failKey(`'${first.key}' is worked out from itself: ${names.join(" needs ")}`);
      return 0;
    }
    let height = heights.get(field);
    if (height === undefined) {
      if (path.push(field) > 2 * LIMITS.chain && part) tooLong(part);
      height = [...field.readers].reduce((most, reader) => Math.max(most, visit(reader)), 0) + (part ? 1 : 0);
      path.pop();
      heights.set(field, height);
    }
    if (height > LIMITS.chain && part) tooLong(part);
    return height;
  };
  for (const field of parts.keys()) visit(field);
}

function tooLong(part: Part): never {
  part.failKey(`values that are worked out from one another are limited to a chain of ${LIMITS.chain}`);
  throw new TooLarge();
}
