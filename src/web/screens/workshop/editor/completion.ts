import { gameSchema } from "../../../../authoring/schema.ts";
import { POOL_FUNCTIONS, SETS_OF } from "../../../../formula/dice/pool-dice.ts";
import { nameKey } from "../../../../formula/suggest.ts";
import { type Data, type DataMap, isMap, own } from "../../../../game/document/data.ts";
import type { Doc } from "../../../../game/document/doc.ts";
import { DocCursor } from "../../../../game/document/doc-cursor.ts";
import { Problems } from "../../../../game/document/problem.ts";
import { entryCursors } from "../../../../game/load/sheet/entity-types.ts";
import { EVENTS } from "../../../../game/model/play/event.ts";
import { cursorAfter } from "./yaml-position.ts";

export interface Suggestion {
  readonly label: string;
  /** What kind of thing it is. */
  readonly detail?: string;
  /** What it means. */
  readonly info?: string;
  readonly apply?: string;
}

const SCHEMA = gameSchema();
const SLOTS = ["fields", "values", "tracks"];
const SECTIONS = [
  ...SLOTS,
  "groups",
  "lists",
  "sheets",
  "tables",
  "options",
  "dice",
  "checks",
  "effects",
  "events",
  "procedures",
  "budgets",
  "actions",
];
const LOCALS = ["inputs", "let", "pools", "roll", "flags"];
const PROSE = ["name", "text", "label", "credit", "message", "say", "tell", "ask", "choose", "unit", "one"];
const FUNCTIONS = [
  "floor",
  "ceil",
  "round",
  "abs",
  "min",
  "max",
  "sum",
  "count",
  "any",
  "first",
  "best",
  "base",
  "maximum",
  ...[...POOL_FUNCTIONS, SETS_OF].map(({ name }) => name),
];
const TYPES = ["number", "text", "yes or no", "dice"];
/** Words that every game has. They are not suggested, but may be the start of a name that is. */
const BUILT_IN = [
  ...TYPES,
  ...Object.keys(EVENTS),
  ...["yes", "no", "nothing", "otherwise", "removed", "total", "goal", "outcome", "success"],
  ...["combatant", "enemy", "ally", "other", "self", "distance", "amount", "quantity", "equipped"],
  ...["name", "effects", "initiative", "fighting", "creature", "allies", "enemies", "out", "face"],
];

/** What could be typed next, given the file up to the cursor and the game as it last could be read. */
export function suggestions(before: string, doc: Doc | undefined): Suggestion[] {
  const cursor = cursorAfter(before);
  if (!cursor) return [];
  const root = new DocCursor(doc, new Problems());
  const found = cursor.atKey
    ? keysAt(cursor.path, root)
    : wordsAt(cursor.path, root, /\.[\p{L}\p{N}_]*$/u.test(before.slice(-200)));
  return [...new Map(found.toReversed().map((each) => [each.label, each])).values()].reverse();
}

/** Whether a line ends in a whole name, word or die, so that none of the suggestions on offer is needed. */
export function endsInFull(line: string, offered: readonly Pick<Suggestion, "label">[]): boolean {
  const typed = nameKey(line);
  const ends = (name: string): boolean =>
    typed.endsWith(name) && !/[\p{L}\p{N}_]/u.test(line.at(-name.length - 1) ?? "");
  return (
    /(?<![\p{L}_])d\d+$/iu.test(line) || [...BUILT_IN, ...offered.map(({ label }) => label)].map(nameKey).some(ends)
  );
}

function keysAt(path: readonly string[], root: DocCursor): Suggestion[] {
  const declared = schemasAt(path).flatMap(({ properties }) =>
    Object.entries(isMap(properties) ? properties : {}).map(([label, about]) => ({
      label,
      info: String(Object(about).description ?? ""),
    })),
  );
  const [section = "", name = "", inner] = path.map(nameKey);
  const inEntry = inner === "entries" && path.length === 4;
  const inActor = ["characters", "creatures"].includes(section);
  const names = [
    ...(inEntry ? namesIn(root.get(section).get(name), SLOTS) : []),
    ...(inActor && path.length === 2 ? namesIn(root, [...SLOTS, "groups"]) : []),
    ...(inActor && path.length === 3 ? entriesOf(root.get("groups").get(inner ?? "")) : []),
    // Also suggests the keys that the game has here already, since a house rule may restate them.
    ...partAt(root, path)
      .pairs()
      .map(({ key }) => ({ label: key })),
  ];
  return [...declared, ...names].map((each) => ({ ...each, apply: `${each.label}: ` }));
}

function wordsAt(path: readonly string[], root: DocCursor, afterDot: boolean): Suggestion[] {
  const key = nameKey(path.at(-1) ?? "");
  const listed = schemasAt(path).flatMap((schema) => (Array.isArray(schema.enum) ? schema.enum : []));
  if (listed.length > 0) return listed.map((word) => ({ label: String(word) }));
  if (PROSE.includes(key)) return [];
  if (key === "type") return [...TYPES.map((label) => ({ label })), ...namesIn(root, ["groups", "lists", "sheets"])];
  const shapes = ["groups", "lists", "sheets"].flatMap((section) => root.get(section).pairs());
  const members = [
    ...namesIn(root, SLOTS),
    ...shapes.flatMap((shape) => [...entriesOf(shape), ...namesIn(shape, SLOTS)]),
  ];
  const locals = path.flatMap((_, depth) => (depth > 0 ? namesIn(partAt(root, path.slice(0, depth + 1)), LOCALS) : []));
  const others = [...locals, ...namesIn(root, SECTIONS), ...FUNCTIONS.map((label) => ({ label, detail: "function" }))];
  return [...members, ...(afterDot ? [] : others)].map((each) => ({ ...each, label: each.label.replaceAll(" ", "_") }));
}

function partAt(root: DocCursor, path: readonly string[]): DocCursor {
  return path.reduce((cursor, key) => cursor.get(key), root);
}

function namesIn(holder: DocCursor, sections: readonly string[]): Suggestion[] {
  return sections.flatMap((section) =>
    holder
      .get(section)
      .pairs()
      .map((cursor) => ({ label: cursor.key, detail: section, info: cursor.get("text").text() })),
  );
}

function entriesOf(shape: DocCursor): Suggestion[] {
  return entryCursors(shape.get("entries")).map(({ name, cursor }) => ({
    label: name.text() ?? "",
    detail: shape.key,
    info: cursor.get("text").text(),
  }));
}

/** Every schema that could apply at a path. The items of a list are at the list's own path. */
function schemasAt(path: readonly string[]): DataMap[] {
  const child = ({ properties, additionalProperties }: DataMap, key: string): Data | undefined =>
    (isMap(properties) ? own(properties, nameKey(key)) : undefined) ?? additionalProperties;
  return path.reduce(
    (schemas, key) => [...new Set(schemas.flatMap((schema) => branches(child(schema, key))))],
    branches(SCHEMA),
  );
}

function branches(schema: Data | undefined): DataMap[] {
  if (!isMap(schema)) return [];
  const { $ref, allOf, anyOf, items } = schema;
  const referred =
    typeof $ref === "string" && isMap(SCHEMA.definitions) ? SCHEMA.definitions[$ref.replace(/.*\//, "")] : undefined;
  return [schema, ...[referred, allOf, anyOf, items].flat().flatMap(branches)];
}
