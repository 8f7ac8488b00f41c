import { type About, labelOf, readAbout } from "../../game/about.ts";
import { KEYS } from "../../game/keys.ts";
import { namedParts, STAGES } from "../../game/modifiers.ts";
import { readChoices } from "../../game/options.ts";
import type { Part } from "../../game/part.ts";
import type { Line } from "./article.ts";
import type { Phrases } from "./phrase.ts";
import { stepLines } from "./steps.ts";

/** Puts one key of a rule in words. `rule` is the map that holds the key. */
type Wording = (part: Part, say: Phrases, rule: Part) => Line | readonly Line[];

const formula =
  (label: string): Wording =>
  (part, say) => ({ label, text: say.of(part) });
const names =
  (label: string): Wording =>
  (part) => ({ label, text: plain(part) });
const mark =
  (text: string): Wording =>
  (part) =>
    part.flag() ? { text } : [];
const each =
  (line: (part: Part, say: Phrases) => Line): Wording =>
  (part, say) =>
    part.pairs().map((it) => line(it, say));
const headed =
  (label: string, inner: Wording): Wording =>
  (...given) => ({ label, text: "", lines: [inner(...given)].flat() });
const named = each((part, say) => ({ label: labelOf(part.key), text: say.of(part) }));
const pairs =
  (label: string, join: (name: string, value: string) => string): Wording =>
  (part, say) => ({
    label,
    text: part
      .pairs()
      .map((it) => join(say.formula(it.key), say.of(it)))
      .join("; "),
  });

/** A key means the same in every kind of rule that has it. Lines come in this order. */
const WORDINGS: Readonly<Record<string, Wording>> = {
  for: names("For"),
  formula: formula("Equals"),
  type: (part, _, rule) =>
    ["number", "text"].includes(plain(part))
      ? []
      : { label: "Holds", text: rule.get("many").flag() ? `any of the ${plain(part)}` : kindOf(plain(part)) },
  choices: (part) => {
    const choices = readChoices(part);
    if (!part.isMap) return { label: "One of", text: plain(part) };
    return { label: "One of", text: "", lines: choices.map(({ key, text }) => ({ label: labelOf(key), text })) };
  },
  default: (part, say) => ({ label: "Unless given", text: part.doc?.kind === "text" ? say.of(part) : plain(part) }),
  inputs: (part, say) => ({ label: "Choose", text: "", lines: part.pairs().map((input) => inputLine(input, say)) }),
  on: names("On the event"),
  when: formula("Only when"),
  range: formula("Range"),
  requires: (part, say) => part.items().map((it) => ({ label: "Requires", text: say.of(it.main("require")) })),
  require: formula("Requires"),
  warn: mark("This is advice, and a sheet that ignores it is still legal."),
  cost: pairs("Costs", (name, amount) => `${name}: ${amount}`),
  during: (part) => ({ label: "Taken", text: DURING.get(plain(part).toLowerCase()) ?? "" }),
  even_when_out: mark("One who is out of the fight can still do it."),
  goes: (part) => ({ label: "Counts", text: plain(part) }),
  start: formula("Starts at"),
  min: formula("At least"),
  max: formula("At most"),
  resets: names("Resets at"),
  bands: names("Its states are in the table"),
  unit: names("Measured in"),
  award: mark("The GM awards it."),
  let: named,
  roll: (part, say, rule) => (part.isMap ? headed("Roll", named) : formula("Roll"))(part, say, rule),
  arrange: mark("The results can be put in any order."),
  every: (part) => ({ label: "Rolled", text: `once each ${plain(part)}` }),
  by: (part) => ({ label: "Rolled by", text: `each ${plain(part)}` }),
  ties: (part, say) => ({
    label: "Ties go to the higher",
    text: part
      .items()
      .map((it) => say.of(it))
      .join(", then "),
  }),
  goal: formula("Goal"),
  outcomes: headed("Outcomes", named),
  success: formula("Succeeds when"),
  unskilled: formula("Is unskilled when"),
  flags: each(flagLine),
  opponent_flags: headed("For the opponent", each(flagLine)),
  opposed: (part, say) => ({ ...nested(part, say), label: "Opposed" }),
  total: formula("Total"),
  spent: (part, say, rule) => (rule.get("total").present ? { label: "Already spent", text: say.of(part) } : []),
  set: pairs("Sets", (name, value) => `${name} to ${value}`),
  open: mark("A character may have others that are not listed here."),
  carried: mark("These are carried, and count only while equipped."),
  modifiers: (part, say) =>
    namedParts(part, KEYS.modifier, "change").map(({ part, about }) => ({
      ...asLine(about),
      text: modifierText(part, say),
    })),
  reactions: (part, say) =>
    namedParts(part, KEYS.reaction, "on").map(({ part, about }) => ({
      ...nested(part, say),
      label: about.label || "Reaction",
    })),
  actions: each(nested),
  action: nested,
  steps: (part, say) => ({ label: "Steps", text: "", lines: stepLines(part, say), numbered: true }),
};

const KINDS: ReadonlyMap<string, string> = new Map([
  ["number", "a number"],
  ["text", "any text"],
  ["yes or no", "yes or no"],
  ["dice", "dice"],
  ["combatant", "anyone"],
  ["enemy", "an enemy"],
  ["ally", "an ally"],
  ["other", "anyone else"],
]);

const DURING: ReadonlyMap<string, string> = new Map([
  ["fight", "in a fight"],
  ["peace", "outside a fight"],
  ["any", "at any time"],
]);

const STAGE_WORDS: Readonly<Record<(typeof STAGES)[number], string>> = {
  set: "becomes",
  multiply: "is multiplied by",
  divide: "is divided by",
  add: "changes by",
  min: "is at least",
  max: "is at most",
};

/** The working of a rule. `only` limits it to some keys, where the others are the game's own names. */
export function linesOf(rule: Part, say: Phrases, only?: readonly string[]): Line[] {
  return Object.entries(WORDINGS).flatMap(([key, wording]) => {
    const part = rule.get(key);
    return part.present && (!only || only.includes(key)) ? wording(part, say, rule) : [];
  });
}

export function modifierText(modifier: Part, say: Phrases): string {
  const changed = modifier
    .get("change")
    .items()
    .map((part) => say.of(part));
  const stages = STAGES.filter((stage) => modifier.get(stage).present).map((stage) => {
    const amount = say.of(modifier.get(stage));
    return `${STAGE_WORDS[stage]} ${stage === "add" && /^[\d.]+$/.test(amount) ? "+" : ""}${amount}`;
  });
  const round = modifier.get("round").present ? `, rounded ${plain(modifier.get("round"))}` : "";
  const when = modifier.get("when").present ? `, when ${say.of(modifier.get("when"))}` : "";
  const once = modifier.get("stacks").flag() === false ? ", once however many are held" : "";
  return labelOf(`${changed.join(", ")} ${stages.join(", then ")}${round}${when}${once}.`);
}

/** Data as it is written, with no formula in it. */
export function plain(part: Part): string {
  if (part.doc?.kind === "list")
    return part
      .items()
      .map(plain)
      .join(part.items().some((it) => it.isMap) ? "; " : ", ");
  if (!part.isMap) return (part.text() ?? "").replaceAll("_", " ");
  const name = part.get("name").text();
  const rest = part.pairs().filter(({ key }) => key !== "name");
  const text = rest.map((it) => `${it.key.replaceAll("_", " ")} ${it.isMap ? `(${plain(it)})` : plain(it)}`).join(", ");
  return name && text ? `${name} (${text})` : (name ?? text);
}

function asLine({ label, text, origin }: About): Line {
  return { label, text: "", note: text, origin };
}

function nested(rule: Part, say: Phrases): Line {
  return { ...asLine(readAbout(rule)), lines: linesOf(rule, say) };
}

function flagLine(flag: Part, say: Phrases): Line {
  const tell = flag.get("tell").present ? `. The GM is told: ${say.sentence(flag.get("tell"))}` : "";
  return { ...asLine(readAbout(flag)), text: `when ${say.of(flag.main("when"))}${tell}` };
}

function kindOf(type: string): string {
  return KINDS.get(type.toLowerCase()) ?? `one of the ${type}`;
}

function inputLine(input: Part, say: Phrases): Line {
  const clause = (words: string, key: string): string | false =>
    input.get(key).present && `${words} ${say.of(input.get(key))}`;
  const choices = readChoices(input.get("choices")).map(({ key }) => key);
  const clauses = [
    choices.join(" or ") || kindOf(plain(input.main("type")) || "number"),
    clause("where", "where"),
    clause("from", "min"),
    clause("up to", "max"),
    clause("usually", "default"),
    input.get("optional").flag() && "or none",
    clause("only when", "when"),
    input.get("gm").flag() && "set by the GM",
  ];
  const presets = input.get("presets").present ? ` (${plain(input.get("presets"))})` : "";
  return { ...asLine(readAbout(input)), text: clauses.filter(Boolean).join(", ") + presets };
}
