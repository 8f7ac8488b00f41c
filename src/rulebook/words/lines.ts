import { sameName } from "../../formula/suggest.ts";
import type { Syntax } from "../../formula/syntax/syntax.ts";
import type { DocCursor } from "../../game/document/doc-cursor.ts";
import { KEYS } from "../../game/document/keys.ts";
import { readAbout } from "../../game/load/about.ts";
import { readChoices } from "../../game/load/options.ts";
import { namedParts } from "../../game/load/sheet/modifiers.ts";
import { labelOf } from "../../game/model/about.ts";
import type { Line } from "../article.ts";
import { inSentence, isPlural, listed, sentence, singular } from "./english.ts";
import { bareName, isNumber, partsOf, sometimesOf } from "./fold.ts";
import { inputNotes, inputSentences } from "./inputs.ts";
import { modifierText } from "./modifiers.ts";
import type { Phrases } from "./phrases.ts";
import { plain } from "./plain.ts";
import { changing, distance, namedLine, poolLine, settingLine, stepLines } from "./steps.ts";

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
  ["enemy_moves", "when an enemy is about to move"],
]);

/** A key means the same in every kind of rule that has it. Sentences come in this order. */
const WORDINGS: Readonly<Record<string, KeyWording>> = {
  formula: (cursor, say, rule) =>
    say.read(cursor).kind === "number"
      ? `It is ${say.value(cursor)}, unless something changes it`
      : say.definition(rule.key, cursor),
  type: (cursor, say, rule) => {
    const kind = say.game.vocabulary.entityType(cursor.text() ?? "");
    if (!kind) return false;
    const things = inSentence(kind.about.label);
    if (!rule.get("many").flag()) return `It is one of the ${things}`;
    return `It holds any ${isPlural(things) ? "number of" : "of the"} ${things}`;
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
    if (say.names.holder?.kind === "list" && say.read(cursor).kind === "number")
      return `It is ${say.value(cursor)} where no other is given`;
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
  for: (_, say, rule) =>
    rule.get("set").present &&
    rule.get("cost").present &&
    say.names.holder !== undefined &&
    `Choose one of your ${inSentence(say.names.holder.about.label)}`,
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
  goes: (cursor, _, rule) =>
    plain(cursor) === "up" && !rule.get("start").present && !rule.get("min").present && "It starts at 0",
  start: ending("It starts at"),
  min: (cursor, say, rule) =>
    rule.get("max").present
      ? `${isMethod(rule, say) ? `Give each ${inSentence(say.names.holder?.one ?? "")} a score` : "It runs"} from ${say.value(cursor)} to ${say.value(rule.get("max"))}`
      : !isNumber(say.read(cursor), 0) && `It is at least ${say.value(cursor)}`,
  max(cursor, say, rule) {
    const isFull = startsFull(rule, say);
    if (rule.get("min").present) return isFull && "It starts full";
    return !isRefilled(rule, say) && say.ending(isFull ? "It starts full, at" : "It goes up to", cursor);
  },
  resets(cursor, say, rule) {
    const times = listed(cursor.items().map((event) => timeOf(event, say)));
    return `It is ${isRefilled(rule, say) ? `refilled to ${say.value(rule.get("max"))}` : "reset"} ${times}`;
  },
  bands: (cursor) => `The table “${labelOf(cursor.text() ?? "")}” gives its states`,
  award: (cursor, _, rule) => cursor.flag() === true && !rule.get("text").present && "The GM awards it",
  let: (cursor, say) => cursor.pairs().flatMap((named) => namedLine(named, say, false)),
  ask: (cursor, say) => `You are asked first: ${say.quoted(cursor)}`,
  pools: (cursor, say) => cursor.pairs().map((pool) => poolLine(pool, say)),
  times: (cursor, say) =>
    `You may do it ${plain(cursor) === "any" ? "any number of" : `up to ${say.value(cursor)}`} times in one roll`,
  reroll: (cursor, say, rule) => {
    const dice = cursor.isMap
      ? listed(cursor.pairs().map((it) => say.those(it.key, it)))
      : listed(cursor.items().map((it) => say.value(it)));
    return `Reroll ${dice}${rule.get("most").present ? `, up to ${say.value(rule.get("most"))} dice of your choice` : ""}`;
  },
  add: (cursor, say) => changing("the total", say.read(cursor), say),
  draw: (cursor) => `Each combatant is dealt a card from “${labelOf(cursor.text() ?? "")}”`,
  roll(cursor, say, rule) {
    if (cursor.isMap) return cursor.pairs().flatMap((named) => namedLine(named, say, true));
    const syntax = say.read(cursor);
    const kind = isMethod(rule, say) && say.names.holder;
    if (kind) return `For each ${inSentence(kind.one)}, roll ${say.value(cursor)}`;
    const hasDice = partsOf(syntax).some(
      (part) => part.kind === "pool" || (part.kind === "name" && say.game.vocabulary.dice.get(part.name).present),
    );
    const isCheck = rule.get("success").present;
    return say.ending(hasDice ? "Roll" : `The ${isCheck ? "total" : "result"} is`, cursor);
  },
  array: (cursor) => `Place these scores as you like: ${listed(cursor.items().map((it) => plain(it)))}`,
  arrange: mark("Put the results in any order"),
  shared: mark("A table has one, which everyone shares"),
  has: (cursor) => `It also has a character’s ${listed(cursor.items().map((it) => plain(it)))}`,
  private: mark("Only its own player and the GM see it"),
  deck: () => "These are a deck, drawn without being put back",
  every: (cursor) => (plain(cursor) === "round" ? "Do this again each round" : "The order lasts for the whole fight"),
  by: (cursor) => plain(cursor) === "side" && "Each side rolls once, for all its members",
  ties: (cursor, say) =>
    `A tie goes to the higher ${cursor
      .items()
      .map((it) =>
        say
          .value(it)
          .replace(/^your /, "")
          .replace(/^\d*d\d+$/, "roll of $&"),
      )
      .join(", and then to the higher ")}`,
  goal: (cursor, say) => say.value(cursor) !== "the goal" && say.ending("The goal is", cursor),
  outcomes: (cursor, say) => [
    { text: "The outcome is the first of these that applies:" },
    ...cursor.pairs().flatMap((outcome) => {
      const test = outcome.main("when");
      if (say.truth(test) === false) return [];
      const isLast = !test.present || say.truth(test) === true || sameName(test.text() ?? "", "otherwise");
      const text = !isLast ? `When ${say.clause(test)}.` : "Otherwise.";
      const line = headed(outcome);
      return { ...line, text: `${text} ${line.text}`.trim(), lines: stepLines(outcome.get("steps"), say) };
    }),
  ],
  success: when("You succeed if"),
  unskilled: when("It is a try without the skill when"),
  flags: (cursor, say) => cursor.pairs().flatMap((flag) => flagLine(flag, say)),
  opponent_flags: (cursor, say) => cursor.pairs().flatMap((flag) => flagLine(flag, say, ", for the opponent")),
  opposed: (cursor, say) => ({ ...headed(cursor), label: "Against an opponent", lines: linesOf(cursor, say) }),
  total: (cursor, say) =>
    say.read(cursor).kind === "number"
      ? `You have ${say.value(cursor)} to spend`
      : say.ending("You have this many to spend:", cursor),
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

function isMethod(rule: DocCursor, { game }: Phrases): boolean {
  return rule.get("for").present && game.methods.some(({ key }) => key === rule.key);
}

function startsFull(rule: DocCursor, { names }: Phrases): boolean {
  return names.field(rule.key)?.kind === "track" && !rule.get("start").present && plain(rule.get("goes")) !== "up";
}

/** Whether one short sentence can say both how much a track holds and when it fills. */
function isRefilled(rule: DocCursor, say: Phrases): boolean {
  const max = rule.get("max");
  return startsFull(rule, say) && rule.get("resets").present && max.present && !say.value(max).includes(",");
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
        ? `${say.value(amount)} ${amount.value === 1 ? singular(unit) : unit}`
        : `${unit} equal to ${say.value(amount)}`;
    const amount = say.read(cost);
    const sometimes = sometimesOf(amount);
    if (!sometimes) return isNumber(amount, 0) ? [] : { price: price(amount), when: "" };
    return { price: price(sometimes.amount), when: say.clause(sometimes.test, sometimes.isSo) };
  });
  const always = listed(parts.flatMap(({ price, when }) => (when ? [] : price)));
  const sometimes = parts.flatMap(({ price, when }) =>
    when ? `If ${when}, it ${always && "also "}costs ${price}` : [],
  );
  return [...(always ? [`It costs ${always}`] : []), ...sometimes].map((text) => ({ text: sentence(text) }));
}
