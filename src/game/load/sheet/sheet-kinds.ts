import { sameName } from "../../../formula/suggest.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { KEYS } from "../../document/keys.ts";
import { noTraits } from "../../model/sheet/entity-type.ts";
import type { SheetKind } from "../../model/sheet/sheet-kind.ts";
import { ANY_CHARACTER } from "../../model/sheet/sheet-kind.ts";
import type { Vocabulary } from "../../model/sheet/vocabulary.ts";
import { readAbout } from "../about.ts";
import type { EntitySource } from "./entity-types.ts";

export function declareSheets(section: DocCursor, vocabulary: Vocabulary): EntitySource[] {
  return section.pairs().map((cursor) => {
    const shared = cursor.only(KEYS.sheet).get("shared").flag() ?? false;
    if (vocabulary.entityType(cursor.key) || sameName(cursor.key, ANY_CHARACTER)) {
      cursor.failKey(`'${cursor.key}' already names a group, a list or the character`);
    }
    const sheet: SheetKind = { ...readAbout(cursor), shared, fields: new Set(), traits: noTraits() };
    vocabulary.sheets.push(sheet);
    return { entityType: vocabulary.character, sheet, cursor, entries: cursor.get(""), fields: new Map() };
  });
}

/** Gives a kind of sheet its own fields, and those of a character that it `has` too. */
export function completeSheet({ sheet, cursor, fields }: EntitySource, { character, builtIn }: Vocabulary): void {
  if (!sheet) return;
  for (const field of fields.keys()) field.sheet = sheet;
  const borrowed = cursor
    .get("has")
    .names()
    .flatMap((name) => name.pick(character.fields, "field, value, track or group") ?? []);
  for (const field of [character.name, builtIn.effects, ...fields.keys(), ...borrowed]) sheet.fields.add(field);
}

/** Reads some of a sheet's rules, in which its own fields have their bare names. */
export function readingSheet<Result>(vocabulary: Vocabulary, sheet: SheetKind | undefined, read: () => Result): Result {
  const outer = vocabulary.reading;
  vocabulary.reading = sheet;
  try {
    return read();
  } finally {
    vocabulary.reading = outer;
  }
}
