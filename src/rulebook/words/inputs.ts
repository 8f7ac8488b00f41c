import type { DocCursor } from "../../game/document/doc-cursor.ts";
import { readAbout } from "../../game/load/about.ts";
import { readChoices } from "../../game/load/options.ts";
import type { Line } from "../article.ts";
import { a, chosen, inSentence, listed, possessive, the } from "./english.ts";
import { casesOf } from "./fold.ts";
import type { Phrases } from "./phrases.ts";
import { plain } from "./plain.ts";

const RELATIONS: ReadonlyMap<string, string> = new Map([
  ["enemy", "an enemy"],
  ["ally", "an ally"],
  ["other", "anyone else"],
]);

/** What is chosen before an action, in a sentence for the player and one for the GM. */
export function inputSentences(inputs: DocCursor, say: Phrases): Line[] {
  const asked = inputs.pairs().filter((input) => say.applies(input));
  const by = (isGm: boolean): string =>
    listed(
      asked
        .filter((input) => (input.get("gm").flag() ?? false) === isGm)
        .map((input) => {
          const label = inSentence(readAbout(input).label);
          if (plain(input.main("type")) === "yes or no") return `whether ${chosen(label, true)}`;
          const limits = limitsOf(input, say).join("; ").replace(/[()]/g, "");
          return `${the(label)}${limits && ` (${limits})`}`;
        }),
    );
  const text = [by(false) && `Choose ${by(false)}.`, by(true) && `The GM sets ${by(true)}.`].filter(Boolean).join(" ");
  return text ? [{ text }] : [];
}

/** The inputs of a check, each with what its author says of it. */
export function inputNotes(inputs: DocCursor, say: Phrases): Line[] {
  return inputs.pairs().flatMap((input) => {
    const { label, text, origin } = readAbout(input);
    const presets = input.get("presets");
    const rows = presets.isMap ? presets.pairs().map((it) => ({ key: it.key, result: plain(it) })) : undefined;
    if (!say.applies(input) || (!text && !rows)) return [];
    const words = text || "The usual numbers:";
    return { label, text: words, own: words, origin, rows };
  });
}

function limitsOf(input: DocCursor, say: Phrases): string[] {
  const part = (key: string, words: (cursor: DocCursor) => string): string | false =>
    input.get(key).present && words(input.get(key));
  const [min, max] = ["min", "max"].map((key) => part(key, (it) => say.value(it)));
  const subject = say.names.noun(input.key);
  const where = input.get("where").present ? say.clause(input.get("where")).replaceAll(possessive(subject), "its") : "";
  const limits = [
    RELATIONS.get(plain(input.main("type")).toLowerCase()),
    listed(
      readChoices(input.get("choices")).map(({ key }) => inSentence(key)),
      "or",
    ),
    where !== `${subject} is ${a(inSentence(input.key))}` &&
      where.replaceAll(subject, "it").replace(/^it is (?!.* (and|or) )/, ""),
    max ? `${min && min !== "0" ? `from ${min}` : "up"} to ${max}` : min && min !== "0" && `at least ${min}`,
    casesOf(say.read(input.get("default"))).length === 1 && part("default", (it) => `usually ${say.choice(it)}`),
    input.get("optional").flag() && "if you wish",
    say.truth(input.get("when")) === undefined && part("when", (it) => `only if ${say.clause(it)}`),
  ];
  return limits.filter((limit): limit is string => Boolean(limit));
}
