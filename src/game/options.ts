import { sameName, unknown } from "../formula/suggest.ts";
import { type About, labelOf, readAbout } from "./about.ts";
import { docOf } from "./doc.ts";
import { KEYS } from "./keys.ts";
import { Part, parseFlag, parseNumber } from "./part.ts";

export type OptionValue = number | boolean | string;
export type OptionValues = { readonly [name: string]: OptionValue };

export interface Choice {
  readonly key: string;
  /** In plain words. */
  readonly text: string;
}

/** A switch that a table can flip. With no choices it is yes or no, or a number, as its default is. */
export interface Option extends About {
  readonly choices: readonly Choice[];
  readonly default: OptionValue;
  readonly value: OptionValue;
}

export function readOptions(section: Part, values: OptionValues): Option[] {
  const given = new Part(docOf(values), section.problems);
  const keys = section.pairs().map(({ key }) => key);
  for (const { key } of given.pairs()) {
    if (!keys.some((known) => sameName(known, key))) given.fail(unknown("option", key, keys));
  }
  return section.pairs().map((part) => {
    const written = part.isMap ? part.only(KEYS.option).need("default") : part;
    const choices = readChoices(part.get("choices"));
    const text = written.text() ?? "";
    const read = (from: Part): OptionValue | undefined => {
      const words = choices.map(({ key }) => key);
      if (words.length > 0) return from.choice(words, `${part.key} choice`);
      return parseNumber(text) === undefined ? from.flag() : from.number();
    };
    const untyped = choices.length === 0 && written.present && (parseNumber(text) ?? parseFlag(text)) === undefined;
    if (untyped) written.fail("an option is yes or no, a number, or one of the words that it lists under 'choices:'");
    const preset = (untyped ? undefined : read(written)) ?? choices[0]?.key ?? false;
    return { ...readAbout(part), choices, default: preset, value: read(given.get(part.key)) ?? preset };
  });
}

/** A list of words, or words with what each means. */
export function readChoices(part: Part): Choice[] {
  if (part.isMap)
    return part.pairs().map((choice) => ({ key: choice.key, text: choice.text() ?? labelOf(choice.key) }));
  return part.names().map((item) => ({ key: item.text() ?? "", text: labelOf(item.text() ?? "") }));
}
