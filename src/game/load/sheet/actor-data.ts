import type { Data, DataMap } from "../../document/data.ts";
import { type Doc, dataOf } from "../../document/doc.ts";
import { DocCursor } from "../../document/doc-cursor.ts";
import { CHARACTER_KEYS } from "../../document/keys.ts";
import { type Checked, Problems } from "../../document/problem.ts";
import type { Game } from "../../model/game.ts";
import type { Vocabulary } from "../../model/sheet/vocabulary.ts";
import { type Author, defined, readDice, readFieldsOf, readValue } from "./instance-data.ts";
import { readTarget, targetPath } from "./targets.ts";

const FORMAT = 1;

/** Checks a character or creature, from a file or from stored data, and gives it in the form that a table stores. */
export function readActor(game: Game, doc: Doc): Checked<DataMap> {
  const problems = new Problems();
  const cursor = new DocCursor(doc, problems);
  if (cursor.isMap) cursor.need("name");
  return problems.check(readActorPart(cursor, game.vocabulary, {}));
}

/** Reads a character or creature. `known` has the data that its position in the file implies, such as its name. */
export function readActorPart(
  cursor: DocCursor,
  vocabulary: Vocabulary,
  known: DataMap,
  by: Author = "character",
): DataMap {
  checkFormat(cursor);
  const author = known.creature || cursor.get("creature").flag() ? "game" : by;
  const history = cursor.get("history");
  // A game may have fields of its own by these two names.
  const special = ["sheet", "rolled"].filter((key) => !vocabulary.character.member(key));
  const part = (key: string): DocCursor => cursor.get(special.includes(key) ? key : "");
  const sheet = part("sheet").pick(vocabulary.sheets, "kind of sheet");
  for (const given of cursor.pairs()) {
    const field = vocabulary.character.member(given.key);
    if (field?.sheet && !sheet?.fields.has(field)) given.failKey(`'${given.key}' needs 'sheet: ${field.sheet.key}'`);
  }
  return {
    ...known,
    ...readFieldsOf(vocabulary.character, "", cursor, vocabulary, author, [...CHARACTER_KEYS, ...special]),
    ...defined([
      ["sheet", sheet?.key],
      ["rolled", part("rolled").present ? readRolled(part("rolled"), vocabulary) : undefined],
      ["text", cursor.get("text").text()],
      ["overrides", cursor.get("overrides").present ? readOverrides(cursor.get("overrides"), vocabulary) : undefined],
      ["history", history.present ? history.items().flatMap(({ doc }) => (doc ? [dataOf(doc)] : [])) : undefined],
    ]),
  };
}

export function checkFormat(file: DocCursor): void {
  const format = file.get("format").number() ?? 1;
  if (format > FORMAT) file.get("format").fail(`this file has format ${format}, which needs a newer Rulewright`);
  else if (format !== FORMAT) file.get("format").fail(`there is no format ${format}; write ${FORMAT}, or leave it out`);
}

/** The numbers that are rolled afresh for each one of a creature, by field. */
function readRolled(section: DocCursor, vocabulary: Vocabulary): DataMap {
  const numbers = vocabulary.character.storable.filter(({ type }) => type.kind === "number");
  return defined(
    section.pairs().map((cursor) => {
      const field = cursor.keyPart().pick(numbers, "number");
      return [field?.key ?? "", field && readDice(field, cursor, vocabulary).text];
    }),
  );
}

function readOverrides(section: DocCursor, vocabulary: Vocabulary): DataMap {
  return defined(
    section.pairs().flatMap((cursor): [string, Data | undefined][] => {
      const target = readTarget(cursor.keyPart(), vocabulary);
      if (!target) return [];
      const { field, entry } = target;
      const single =
        field.entityType.kind === "character" || (field.entityType.kind === "group" && entry !== undefined);
      const plain = ["number", "flag", "text"].includes(field.type.kind);
      if (field.kind === "track") cursor.failKey(`'${field.key}' is a track; set it directly, outside 'overrides:'`);
      else if (!single || !plain)
        cursor.failKey("only one number, choice or yes-or-no of the character can be overridden");
      else return [[targetPath(target), readValue(field, cursor, vocabulary, "game")]];
      return [];
    }),
  );
}
