import { sameName } from "../../formula/suggest.ts";
import type { Syntax } from "../../formula/syntax/syntax.ts";
import type { DocCursor } from "../../game/document/doc-cursor.ts";
import { KEYS } from "../../game/document/keys.ts";
import { readAbout } from "../../game/load/about.ts";
import { readChoices } from "../../game/load/options.ts";
import { namedParts } from "../../game/load/sheet/modifiers.ts";
import { labelOf } from "../../game/model/about.ts";
import type { Line } from "../article.ts";
import { inSentence, isPlural, listed, sentence } from "./english.ts";
import { bareName, casesOf, isNumber, partsOf } from "./fold.ts";
import { inputNotes, inputSentences } from "./inputs.ts";
import { modifierText } from "./modifiers.ts";
import type { Phrases } from "./phrases.ts";
import { plain } from "./plain.ts";
import { distance, namedLine, settingLine, stepLines } from "./steps.ts";

/** Puts one key of a rule in words. `rule` is the map that holds the key. */
type KeyWording = (cursor: DocCursor, say: Phrases, rule: DocCursor) => Line | readonly Line[] | string | false;

const ending =
  (start: string): KeyWording =>
  (cursor, say) =>
    say.ending(start, cursor);
const when =
  (start: string): KeyWording =>
  (cursor, say) =>
    say.truth(cursor) === undefined && `${start} ${say.clause(cursor)}`;
const mark =
  (text: string): KeyWording =>
  (cursor) =>
    cursor.flag() === true && text;
const nested: KeyWording = (cursor, say) => cursor.pairs().flatMap((rule) => ruleLine(rule, say));

const DURING: ReadonlyMap<string, string> = new Map([
  ["peace", "It is done outside a fight"],
  ["any", "It can be done in or out of a fight"],
]);
const RESETS: ReadonlyMap<string, string> = new Map([
  ["turn", "at the start of your turn"],
  ["turn_end", "at the end of your turn"],
  ["round", "each round"],
  ["fight_start", "when a fight starts"],
  ["fight_end", "when a fight ends"],
  ["game_night", "each game night"],
]);

/** A key means the same in every kind of rule that has it. Sentences come in this order. */
const WORDINGS: Readonly<Record<string, KeyWording>> = {
  formula: (cursor, say, rule) =>
    say.read(cursor).kind === "number"
      ? `It is ${say.value(cursor)}, unless something changes it`
      : say.definition(rule.key, cursor),
  type: (cursor, say, rule) => {
    const kind = say.game.vocabulary.entityType(cursor.text() ?? "");
    return (
      kind !== undefined &&
      `It ${rule.get("many").flag() ? "holds any" : "is one"} of the ${inSentence(kind.about.label)}`
    );
  },
  choices: (cursor, _, rule) => {
    if (rule.get("roll").present || rule.get("pools").present) return false;
    const choices = readChoices(cursor);
    if (!cursor.isMap)
      return `It is ${listed(
        choices.map(({ key }) => key.replaceAll("_", " ")),
        "or",
      )}`;
    return choices.map(({ key, text }) => ({ label: labelOf(key), text: sentence(text) }));
  },
  default: (cursor, say, rule) => {
    if (["ask", "reroll", "add", "set", "steps"].some((key) => rule.get(key).present)) return false;
    if (cursor.doc?.kind === "list")
      return `It starts with ${listed(cursor.items().map((it) => plain(it))) || "nothing"}`;
    if (cursor.doc?.kind !== "text" || say.isFlag(cursor)) return `It starts as ${plain(cursor)}`;
    const line = say.ending("It starts as", cursor);
    // In a field that holds an entry, a name is that entry, and not its number.
    const isEntry = say.game.vocabulary.entityType(rule.get("type").text() ?? "") !== undefined;
    return isEntry
      ? { ...line, rows: line.rows?.map((row) => ({ ...row, result: row.result.replace(/^your /, "") })) }
      : line;
  },
  on: (cursor, say, rule) => {
    const isConditional = rule.get("when").present && say.truth(rule.get("when")) === undefined;
    return `It happens ${timeOf(cursor, say)}${isConditional ? `, if ${say.clause(rule.get("when"))}` : ""}`;
  },
  when(cursor, say, rule) {
    // A field whose `when` reads only itself is just kept off the sheet while it is blank.
    const isOwn = partsOf(say.read(cursor)).some((part) => sameName(bareName(part) ?? "", rule.key));
    return !rule.get("on").present && !isOwn && when("It applies only when")(cursor, say, rule);
  },
  during: (cursor) => DURING.get(plain(cursor).toLowerCase()) ?? false,
  inputs: (cursor, say, rule) => [
    ...inputSentences(cursor, say),
    ...(rule.get("roll").isMap ? inputNotes(cursor, say) : []),
  ],
  range: (cursor, say) =>
    say.read(cursor).kind === "number"
      ? `It reaches ${distance(say.value(cursor), say)}`
      : say.ending("It reaches as far as", cursor),
  requires: (cursor, say, rule) =>
    cursor.items().flatMap((it) => linesFrom(when("You can do it only if")(it.main("require"), say, rule))),
  require: (cursor, say, rule) => {
    const kind = say.names.holder;
    return when(`${kind ? `For each ${inSentence(kind.one)}, check` : "Check"} that`)(cursor, say, rule);
  },
  warn: mark("This is advice, and a sheet that ignores it is still legal"),
  amount: (cursor, say) => `Choose an amount${plain(cursor) === "any" ? "" : `, up to ${say.value(cursor)}`}`,
  cost: costLines,
  rest: mark("It is a rest, which ends the effects that are counted in turns"),
  even_when_out: mark("You can do it even when you are out of the fight"),
  goes: (cursor) => plain(cursor) === "up" && "It counts upward",
  start: ending("It starts at"),
  min: (cursor, say, rule) =>
    rule.get("max").present
      ? `It runs from ${say.value(cursor)} to ${say.value(rule.get("max"))}`
      : !isNumber(say.read(cursor), 0) && `It is at least ${say.value(cursor)}`,
  max: (cursor, say, rule) => !rule.get("min").present && say.ending("It goes up to", cursor),
  resets: (cursor, say) => `It is reset ${listed(cursor.items().map((event) => timeOf(event, say)))}`,
  bands: (cursor) => `The table “${labelOf(cursor.text() ?? "")}” gives its states`,
  award: (cursor, _, rule) => cursor.flag() === true && !rule.get("text").present && "The GM awards it",
  let: (cursor, say) => cursor.pairs().flatMap((named) => namedLine(named, say, false)),
  ask: (cursor, say) => `You are asked first: ${say.quoted(cursor)}`,
  pools: (cursor, say) =>
    cursor
      .pairs()
      .map((pool) => ({ text: sentence(`Roll ${say.value(pool.main("dice"))} as ${say.names.noun(pool.key)}`) })),
  times: (cursor, say) => `You may do it up to ${say.value(cursor)} times in one roll`,
  reroll: (cursor, say, rule) => {
    const dice = cursor.isMap
      ? listed(cursor.pairs().map((it) => `each die of ${say.names.noun(it.key)} for which ${say.clause(it)}`))
      : listed(cursor.items().map((it) => say.value(it)));
    return `Roll ${dice} again${rule.get("most").present ? `, up to ${say.value(rule.get("most"))} dice of your choice` : ""}`;
  },
  add: (cursor, say) => `Add ${say.value(cursor)} to the total`,
  draw: (cursor) => `Each combatant is dealt a card from “${labelOf(cursor.text() ?? "")}”`,
  roll: (cursor, say) =>
    cursor.isMap
      ? cursor.pairs().flatMap((named) => namedLine(named, say, true))
      : say.ending(casesOf(say.read(cursor)).length > 1 ? "Roll this" : "Roll", cursor),
  array: (cursor) => `The scores are ${listed(cursor.items().map((it) => plain(it)))}`,
  arrange: mark("Put the results in any order"),
  shared: mark("A table has one, which everyone shares"),
  has: (cursor) => `It also has a character’s ${listed(cursor.items().map((it) => plain(it)))}`,
  private: mark("Only its own player and the GM see it"),
  deck: () => "These are a deck, drawn without being put back",
  every: (cursor) => `It is rolled once each ${plain(cursor)}`,
  by: (cursor) => plain(cursor) === "side" && "Each side rolls once, for all its members",
  ties: (cursor, say) =>
    `A tie goes to the higher ${cursor
      .items()
      .map((it) => say.value(it).replace(/^your /, ""))
      .join(", then ")}`,
  goal: ending("The goal is"),
  success: when("You succeed if"),
  outcomes: (cursor, say) =>
    cursor.pairs().flatMap((outcome) => {
      const test = outcome.main("when");
      if (say.truth(test) === false) return [];
      const text = test.present && say.truth(test) === undefined ? `When ${say.clause(test)}.` : "Otherwise.";
      return { ...headed(outcome, text), lines: stepLines(outcome.get("steps"), say) };
    }),
  unskilled: when("It is a try without the skill when"),
  flags: (cursor, say) => cursor.pairs().flatMap((flag) => flagLine(flag, say)),
  opponent_flags: (cursor, say) => cursor.pairs().flatMap((flag) => flagLine(flag, say, ", for the opponent")),
  opposed: (cursor, say) => ({ ...headed(cursor), label: "Against an opponent", lines: linesOf(cursor, say) }),
  total: ending("The points to spend are"),
  spent: (cursor, say, rule) => (rule.get("total").present ? say.ending("Count as spent", cursor) : false),
  set: (cursor, say) => cursor.pairs().map((setting) => settingLine(setting.key, setting, say)),
  open: mark("A character may have others that are not listed here"),
  carried: mark("These are carried, and count only while they are equipped"),
  modifiers: (cursor, say) =>
    namedParts(cursor, KEYS.modifier, "change").flatMap(({ cursor: modifier, about: { label, text, origin } }) =>
      say.applies(modifier)
        ? {
            label,
            origin,
            own: text,
            text: text && say.changedOptions(modifier).length === 0 ? text : modifierText(modifier, say),
          }
        : [],
    ),
  reactions: (cursor, say) =>
    namedParts(cursor, KEYS.reaction, "on").flatMap(({ cursor: reaction, about }) =>
      ruleLine(reaction, say).map((line) => ({ ...line, label: about.label })),
    ),
  actions: nested,
  action: (cursor, say) =>
    ruleLine(cursor, say).flatMap(({ text, lines = [] }) => [...(text ? [{ text }] : []), ...lines]),
  steps: (cursor, say) => {
    const lines = stepLines(cursor, say);
    return lines.length > 1 ? { text: "", lines, numbered: true } : lines;
  },
};

/** How a rule works, in sentences. `only` limits it to some keys, where the others are the game's own names. */
export function linesOf(rule: DocCursor, say: Phrases, only?: readonly string[]): Line[] {
  return Object.entries(WORDINGS).flatMap(([key, wording]) => {
    const cursor = rule.get(key);
    const lines = cursor.present && (!only || only.includes(key)) ? linesFrom(wording(cursor, say, rule)) : [];
    const hasChoices =
      key === "unskilled" && (rule.get("roll").present || rule.get("pools").present) && rule.get("choices").isMap;
    const choices = hasChoices ? linesFrom(nested(rule.get("choices"), say, rule)) : [];
    return choices.length > 0 ? [...lines, { text: "After seeing the dice, you may do this:", lines: choices }] : lines;
  });
}

function linesFrom(worded: ReturnType<KeyWording>): readonly Line[] {
  return worded === false ? [] : typeof worded === "string" ? [{ text: sentence(worded) }] : [worded].flat();
}

function headed(rule: DocCursor, more = ""): Line {
  const { label, text, origin } = readAbout(rule);
  return { label, origin, own: text, text: [text, more].filter(Boolean).join(" ") };
}

function ruleLine(rule: DocCursor, say: Phrases): Line[] {
  return say.applies(rule) ? [{ ...headed(rule), lines: linesOf(rule, say.inside(rule)) }] : [];
}

function flagLine(flag: DocCursor, say: Phrases, whose = ""): Line[] {
  if (say.truth(flag.main("when")) === false) return [];
  const tell = flag.get("tell").present ? ` The GM is told: ${say.quoted(flag.get("tell"))}` : "";
  const line = headed(flag, `It happens when ${say.clause(flag.main("when"))}.${tell}`);
  return [{ ...line, label: `${line.label}${whose}` }];
}

function timeOf(event: DocCursor, say: Phrases): string {
  const name = event.text() ?? "";
  const usual = [...RESETS].find(([key]) => sameName(key, name))?.[1];
  return usual ?? `on “${say.game.vocabulary.events.find(({ key }) => sameName(key, name))?.label ?? labelOf(name)}”`;
}

function costLines(costs: DocCursor, say: Phrases): Line[] {
  const parts = costs.pairs().flatMap((cost) => {
    const name = cost.key.slice(cost.key.lastIndexOf(".") + 1);
    const budget = say.game.budgets.find(({ key }) => sameName(key, name));
    const unit = (budget ? inSentence(budget.label) : say.names.member(name)).replace(/ (left|taken)$/, "");
    const price = (amount: Syntax): string =>
      amount.kind === "number"
        ? `${say.value(amount)} ${amount.value === 1 && isPlural(unit) ? unit.slice(0, -1) : unit}`
        : `${unit} equal to ${say.value(amount)}`;
    const amount = say.read(cost);
    if (amount.kind !== "if" || !(isNumber(amount.yes, 0) || isNumber(amount.no, 0)))
      return isNumber(amount, 0) ? [] : { price: price(amount), when: "" };
    const isSo = isNumber(amount.no, 0);
    return { price: price(isSo ? amount.yes : amount.no), when: say.clause(amount.test, isSo) };
  });
  const always = listed(parts.flatMap(({ price, when }) => (when ? [] : price)));
  const sometimes = parts.flatMap(({ price, when }) =>
    when ? `If ${when}, it ${always && "also "}costs ${price}` : [],
  );
  return [...(always ? [`It costs ${always}`] : []), ...sometimes].map((text) => ({ text: sentence(text) }));
}
