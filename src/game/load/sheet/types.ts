import { nameKey, sameName, unknown } from "../../../formula/suggest.ts";
import { DICE, FLAG, NUMBER, TEXT, type Type } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import type { OptionChoice } from "../../model/option.ts";
import type { EntityType } from "../../model/sheet/entity-type.ts";
import type { Relation } from "../../model/sheet/relation.ts";
import { ANY_CHARACTER } from "../../model/sheet/sheet-kind.ts";
import type { Vocabulary } from "../../model/sheet/vocabulary.ts";
import { readChoices } from "../options.ts";

const PLAIN: ReadonlyMap<string, Type> = new Map([
  ["number", NUMBER],
  ["text", TEXT],
  ["yes_or_no", FLAG],
  ["dice", DICE],
]);

export interface Declared {
  readonly type: Type;
  readonly of: EntityType | undefined;
  readonly choices: readonly OptionChoice[];
  readonly relation: Relation | undefined;
  /** The kind of sheet that a field links to. */
  readonly link?: string;
}

/** The type of a field or input: `number`, `{ type: items, many: yes }`, `{ choices: [a, b] }`. Without one, a number. */
export function readType(cursor: DocCursor, vocabulary: Vocabulary, relations: readonly Relation[]): Declared {
  const plain = { type: NUMBER, of: undefined, choices: [], relation: undefined };
  const choices = readChoices(cursor.get("choices"));
  const word = cursor.main("type");
  if (word.doc?.kind === "list") return word.fail("this is where the type goes; write { choices: [ … ] }") ?? plain;
  const name = word.text();
  const of = name === undefined ? undefined : vocabulary.entityType(name);
  const many = cursor.get("many").flag() ?? false;
  if (many && !of) cursor.get("many").fail("only the entries of a group or list can be many");
  if (choices.length > 0) {
    if (name !== undefined && nameKey(name) !== "text")
      word.fail("'choices:' are words, so give them or a type, not both");
    return { ...plain, choices, type: { kind: "text", choices: choices.map(({ key }) => key) } };
  }
  if (name === undefined) return plain;
  if (of) return { ...plain, of, type: many ? { kind: "list", shape: of } : of.type };
  const relation = relations.find((known) => known === nameKey(name));
  if (relation) return { ...plain, relation, of: vocabulary.character, type: vocabulary.character.type };
  const link = vocabulary.sheet(name)?.key ?? (sameName(name, ANY_CHARACTER) ? ANY_CHARACTER : undefined);
  if (link !== undefined && relations.length === 0) return { ...plain, link, type: vocabulary.character.type };
  const type = PLAIN.get(nameKey(name));
  if (type) return { ...plain, type };
  const known = [
    "number",
    "text",
    "yes or no",
    "dice",
    ...relations,
    ...vocabulary.entityTypes.slice(2).map(({ key }) => key),
  ];
  word.fail(
    /^[-+]?\d/.test(name) ? `this is where the type goes; write { default: ${name} }` : unknown("type", name, known),
  );
  return plain;
}
