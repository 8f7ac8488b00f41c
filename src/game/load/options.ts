import { sameName, unknown } from "../../formula/suggest.ts";
import { docOf } from "../document/doc.ts";
import { DocCursor, parseFlag, parseNumber } from "../document/doc-cursor.ts";
import { KEYS } from "../document/keys.ts";
import { labelOf } from "../model/about.ts";
import type { Option, OptionChoice, OptionValue, OptionValues } from "../model/option.ts";
import { readAbout } from "./about.ts";

export function readOptions(section: DocCursor, values: OptionValues): Option[] {
  const given = new DocCursor(docOf(values), section.problems);
  const keys = section.pairs().map(({ key }) => key);
  for (const { key } of given.pairs()) {
    if (!keys.some((known) => sameName(known, key))) given.fail(unknown("option", key, keys));
  }
  return section.pairs().map((cursor) => {
    const written = cursor.isMap ? cursor.only(KEYS.option).need("default") : cursor;
    const choices = readChoices(cursor.get("choices"));
    const text = written.text() ?? "";
    const read = (from: DocCursor): OptionValue | undefined => {
      const words = choices.map(({ key }) => key);
      if (words.length > 0) return from.choice(words, `${cursor.key} choice`);
      return parseNumber(text) === undefined ? from.flag() : from.number();
    };
    const untyped = choices.length === 0 && written.present && (parseNumber(text) ?? parseFlag(text)) === undefined;
    if (untyped) written.fail("an option is yes or no, a number, or one of the words that it lists under 'choices:'");
    const preset = (untyped ? undefined : read(written)) ?? choices[0]?.key ?? false;
    return { ...readAbout(cursor), choices, default: preset, value: read(given.get(cursor.key)) ?? preset };
  });
}

/** A list of words, or words with what each means. */
export function readChoices(cursor: DocCursor): OptionChoice[] {
  if (cursor.isMap)
    return cursor.pairs().map((choice) => ({ key: choice.key, text: choice.text() ?? labelOf(choice.key) }));
  return cursor.names().map((item) => ({ key: item.text() ?? "", text: labelOf(item.text() ?? "") }));
}
