import type { DocCursor } from "../game/document/doc-cursor.ts";
import { KEYS } from "../game/document/keys.ts";
import { readAbout } from "../game/load/about.ts";
import { readChoices } from "../game/load/options.ts";
import { namedParts } from "../game/load/sheet/modifiers.ts";
import { type About, labelOf } from "../game/model/about.ts";
import { STAGES } from "../game/model/sheet/modifier.ts";
import type { Line } from "./article.ts";
import type { Phrases } from "./phrase.ts";
import { stepLines } from "./steps.ts";

/** Puts one key of a rule in words. `rule` is the map that holds the key. */
type Wording = (cursor: DocCursor, say: Phrases, rule: DocCursor) => Line | readonly Line[];

const formula =
  (label: string): Wording =>
  (cursor, say) => ({ label, text: say.of(cursor) });
const names =
  (label: string): Wording =>
  (cursor) => ({ label, text: plain(cursor) });
const mark =
  (text: string): Wording =>
  (cursor) =>
    cursor.flag() ? { text } : [];
const each =
  (line: (cursor: DocCursor, say: Phrases) => Line): Wording =>
  (cursor, say) =>
    cursor.pairs().map((it) => line(it, say));
const headed =
  (label: string, inner: Wording): Wording =>
  (...given) => ({ label, text: "", lines: [inner(...given)].flat() });
const named = each((cursor, say) => ({ label: labelOf(cursor.key), text: say.of(cursor) }));
const pairs =
  (label: string, join: (name: string, value: string) => string): Wording =>
  (cursor, say) => ({
    label,
    text: cursor
      .pairs()
      .map((it) => join(say.formula(it.key), say.of(it)))
      .join("; "),
  });

/** A key means the same in every kind of rule that has it. Lines come in this order. */
const WORDINGS: Readonly<Record<string, Wording>> = {
  for: names("For"),
  formula: formula("Equals"),
  type: (cursor, _, rule) =>
    ["number", "text"].includes(plain(cursor))
      ? []
      : { label: "Holds", text: rule.get("many").flag() ? `any of the ${plain(cursor)}` : kindOf(plain(cursor)) },
  choices: (cursor, _, rule) => {
    if (rule.get("roll").present) return [];
    const choices = readChoices(cursor);
    if (!cursor.isMap) return { label: "One of", text: plain(cursor) };
    return { label: "One of", text: "", lines: choices.map(({ key, text }) => ({ label: labelOf(key), text })) };
  },
  default: (cursor, say, rule) => ({
    label: ["ask", "reroll", "add", "set"].some((key) => rule.get(key).present)
      ? "By default, taken when"
      : "Unless given",
    text: cursor.doc?.kind === "text" ? say.of(cursor) : plain(cursor),
  }),
  inputs: (cursor, say) => ({ label: "Choose", text: "", lines: cursor.pairs().map((input) => inputLine(input, say)) }),
  on: names("On the event"),
  when: formula("Only when"),
  range: formula("Range"),
  requires: (cursor, say) => cursor.items().map((it) => ({ label: "Requires", text: say.of(it.main("require")) })),
  require: formula("Requires"),
  warn: mark("This is advice, and a sheet that ignores it is still legal."),
  cost: pairs("Costs", (name, amount) => `${name}: ${amount}`),
  during: (cursor) => ({ label: "Taken", text: DURING.get(plain(cursor).toLowerCase()) ?? "" }),
  rest: mark("It is a rest, which ends the effects that are counted in turns."),
  even_when_out: mark("One who is out of the fight can still do it."),
  goes: (cursor) => ({ label: "Counts", text: plain(cursor) }),
  start: formula("Starts at"),
  min: formula("At least"),
  max: formula("At most"),
  resets: names("Resets at"),
  bands: names("Its states are in the table"),
  unit: names("Measured in"),
  award: mark("The GM awards it."),
  let: named,
  ask: (cursor, say) => ({ label: "Asks first", text: say.sentence(cursor) }),
  pools: headed(
    "Pools",
    each((cursor, say) => ({ label: labelOf(cursor.key), text: say.of(cursor.main("dice")) })),
  ),
  amount: (cursor, say) => ({
    label: "Choose an amount",
    text: plain(cursor) === "any" ? "any" : `up to ${say.of(cursor)}`,
  }),
  times: formula("Times in one roll"),
  reroll: (cursor, say, rule) => ({
    label: "Roll again",
    text:
      (cursor.isMap
        ? cursor
            .pairs()
            .map((it) => `${it.key} dice where ${say.of(it)}`)
            .join("; ")
        : plain(cursor)) + (rule.get("most").present ? `, up to ${say.of(rule.get("most"))} of your choice` : ""),
  }),
  add: formula("Add to the total"),
  always: mark("It is on offer even when it cannot better the result."),
  roll: (cursor, say, rule) => (cursor.isMap ? headed("Roll", named) : formula("Roll"))(cursor, say, rule),
  array: names("The scores"),
  draw: names("Each is dealt a card from"),
  shared: mark("A table has one, which everyone shares."),
  has: names("It also has a character’s"),
  private: mark("Only its own player and the GM see it."),
  deck: (cursor) => ({ label: "A deck", text: cursor.isMap ? plain(cursor) : "drawn without putting back" }),

  arrange: mark("The results can be put in any order."),
  every: (cursor) => ({ label: "Rolled", text: `once each ${plain(cursor)}` }),
  by: (cursor) => ({ label: "Rolled by", text: `each ${plain(cursor)}` }),
  ties: (cursor, say) => ({
    label: "Ties go to the higher",
    text: cursor
      .items()
      .map((it) => say.of(it))
      .join(", then "),
  }),
  goal: formula("Goal"),
  outcomes: headed(
    "Outcomes",
    each((cursor, say) => ({
      ...asLine(readAbout(cursor)),
      text: say.of(cursor.main("when")),
      lines: linesOf(cursor, say, ["steps"]),
    })),
  ),
  success: formula("Succeeds when"),
  unskilled: formula("Is unskilled when"),
  flags: each(flagLine),

  opponent_flags: headed("For the opponent", each(flagLine)),
  opposed: (cursor, say) => ({ ...nested(cursor, say), label: "Opposed" }),
  total: formula("Total"),
  spent: (cursor, say, rule) => (rule.get("total").present ? { label: "Already spent", text: say.of(cursor) } : []),
  set: pairs("Sets", (name, value) => `${name} to ${value}`),
  open: mark("A character may have others that are not listed here."),
  carried: mark("These are carried, and count only while equipped."),
  modifiers: (cursor, say) =>
    namedParts(cursor, KEYS.modifier, "change").map(({ cursor, about }) => ({
      ...asLine(about),
      text: modifierText(cursor, say),
    })),
  reactions: (cursor, say) =>
    namedParts(cursor, KEYS.reaction, "on").map(({ cursor, about }) => ({
      ...nested(cursor, say),
      label: about.label || "Reaction",
    })),
  actions: each(nested),
  action: nested,
  steps: (cursor, say) => ({ label: "Steps", text: "", lines: stepLines(cursor, say), numbered: true }),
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
export function linesOf(rule: DocCursor, say: Phrases, only?: readonly string[]): Line[] {
  return Object.entries(WORDINGS).flatMap(([key, wording]) => {
    const cursor = rule.get(key);
    const lines = cursor.present && (!only || only.includes(key)) ? wording(cursor, say, rule) : [];
    const isCheck = key === "success" && rule.get("roll").present && rule.get("choices").isMap;
    return isCheck ? [lines, headed("After the dice", each(nested))(rule.get("choices"), say, rule)].flat(2) : lines;
  });
}

export function modifierText(modifier: DocCursor, say: Phrases): string {
  const changed = modifier
    .get("change")
    .items()
    .map((cursor) => say.of(cursor));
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
export function plain(cursor: DocCursor): string {
  if (cursor.doc?.kind === "list")
    return cursor
      .items()
      .map(plain)
      .join(cursor.items().some((it) => it.isMap) ? "; " : ", ");
  if (!cursor.isMap) return (cursor.text() ?? "").replaceAll("_", " ");
  const name = cursor.get("name").text();
  const rest = cursor.pairs().filter(({ key }) => key !== "name");
  const text = rest.map((it) => `${it.key.replaceAll("_", " ")} ${it.isMap ? `(${plain(it)})` : plain(it)}`).join(", ");
  return name && text ? `${name} (${text})` : (name ?? text);
}

function asLine({ label, text, origin }: About): Line {
  return { label, text: "", note: text, origin };
}

function nested(rule: DocCursor, say: Phrases): Line {
  return { ...asLine(readAbout(rule)), lines: linesOf(rule, say) };
}

function flagLine(flag: DocCursor, say: Phrases): Line {
  const tell = flag.get("tell").present ? `. The GM is told: ${say.sentence(flag.get("tell"))}` : "";
  return { ...asLine(readAbout(flag)), text: `when ${say.of(flag.main("when"))}${tell}` };
}

function kindOf(type: string): string {
  return KINDS.get(type.toLowerCase()) ?? `one of the ${type}`;
}

function inputLine(input: DocCursor, say: Phrases): Line {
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
