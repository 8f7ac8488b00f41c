import type { PlayKind } from "../../examples/keys.ts";
import type { Beat } from "../../examples/run.ts";
import { playExample } from "../../examples/run.ts";
import { nameKey, sameName } from "../../formula/suggest.ts";
import { DocCursor } from "../../game/document/doc-cursor.ts";
import { Problems } from "../../game/document/problem.ts";
import { readAbout } from "../../game/load/about.ts";
import { labelOf } from "../../game/model/about.ts";
import type { Part } from "../../game/model/chapter.ts";
import type { Game } from "../../game/model/game.ts";
import type { Note } from "../../rules/notes/note.ts";
import type { Article, Chapter, Line } from "../article.ts";
import { shown } from "../format.ts";
import { a, chosen, inSentence, is, listed, possessive, sentence, the } from "../words/english.ts";
import type { Phrases } from "../words/phrases.ts";
import { plain } from "../words/plain.ts";
import { kindHeldIn, thingsOf } from "../words/stats.ts";
import { told } from "./telling.ts";

const MOST_IN_A_CHAPTER = 4;
const MOST_STEPS = 6;
const MOST_FACTS = 5;
/** Whom an example is about, if it names nobody. */
const ANYONE = "Sam";
/** An example with none of these only sets numbers, and makes no story. */
const DEEDS = ["check", "act", "create", "buy", "do", "fight"];

/** The first few worked examples that suit each chapter, played and told. */
export function examplesByPart(say: Phrases, book: readonly Chapter[]): Map<Part, Article[]> {
  const { game } = say;
  const told = new Map<Part, Article[]>();
  const section = new DocCursor(game.doc, new Problems()).get("examples");
  for (const example of section.isMap ? section.pairs() : []) {
    const steps = example.get("steps").items();
    const part = partOf(steps, book);
    const others = told.get(part) ?? [];
    const isPlay = steps.some((step) => DEEDS.some((deed) => step.get(deed).present));
    if (
      !isPlay ||
      others.length >= MOST_IN_A_CHAPTER ||
      steps.length > MOST_STEPS ||
      !suitsOptions(example, steps, game)
    )
      continue;
    const lines = playExample(example, game)?.flatMap((beat) => beatLine(beat, say));
    if (!lines?.length) continue;
    const { key, text } = readAbout(example);
    told.set(part, [
      ...others,
      {
        key,
        label: key.replace(/^\d+\. */, ""),
        text,
        origin: undefined,
        isExample: true,
        lines: [...castLine(example, say), ...lines],
      },
    ]);
  }
  return told;
}

function partOf(steps: readonly DocCursor[], book: readonly Chapter[]): Part {
  const has = (...keys: string[]): boolean => steps.some((step) => keys.some((key) => step.get(key).present));
  const fighting = new Set(book.find(({ part }) => part === "fights")?.articles.map(({ key }) => nameKey(key)));
  const isFighting = steps.some((step) =>
    ["act", "do"].some((key) => fighting.has(nameKey(step.get(key).text() ?? ""))),
  );
  return has("fight") || isFighting ? "fights" : has("create", "buy") ? "character" : has("check") ? "roll" : "play";
}

/** An example is played with the defaults and its own options, which have to be those that the book is written for. */
function suitsOptions(example: DocCursor, steps: readonly DocCursor[], { options }: Game): boolean {
  const isVaried = [example, ...steps].some((part) => part.get("options").present);
  return !isVaried && options.every((option) => option.value === option.default);
}

function titleOf(name: string, { game }: Phrases): string {
  return game.vocabulary.character.traits.actions.find(({ key }) => sameName(key, name))?.label ?? labelOf(name);
}

function castLine(example: DocCursor, say: Phrases): Line[] {
  const sentences = example
    .get("characters")
    .pairs()
    .flatMap((member) => {
      if (!member.isMap) {
        if (!member.present || sameName(member.key, plain(member))) return [];
        const isCreature = say.game.creatures.some(({ key }) => sameName(key, plain(member)));
        return `${member.key} ${isCreature ? `is ${a(plain(member))}` : `has ${possessive(plain(member))} sheet`}.`;
      }
      const facts = member.pairs().flatMap((given) => {
        const field = say.game.vocabulary.character.member(given.key);
        if (!field || field.type.kind === "flag") return [];
        const kind = kindHeldIn(field, say);
        return kind ? thingsOf(kind, given, say) : `${inSentence(field.label)} ${plain(given)}`;
      });
      return facts.filter(Boolean).length > 0 ? sentence(`${member.key} has ${listed(facts.filter(Boolean))}`) : [];
    });
  return sentences.length > 0 ? [{ text: sentences.join(" ") }] : [];
}

function beatLine({ step, kind, actor, notes, refusal }: Beat, say: Phrases): Line[] {
  const who = actor === "Someone" ? ANYONE : actor;
  const named = kind && step.get(kind).doc?.kind === "text" ? titleOf(plain(step.get(kind)), say) : "";
  const tool = kind === "act" ? toolOf(step, say) : "";
  const target = step.get("for").present ? ` for ${plain(step.get("for"))}` : tool;
  if (refusal !== undefined)
    return [
      {
        text: `${who} tries ${kind === "move" ? "to move" : `“${named}”${target}`}, and is refused. ${sentence(refusal)}`,
      },
    ];

  const totals = notes.flatMap((note) => (note.kind === "roll" ? shown(note.working.value) : []));
  const given = step
    .get("with")
    .pairs()
    .map((input) => `${plain(input, false)} as ${the(inSentence(input.key))}`);
  const inputs = given.length > 0 ? `, with ${listed(given)}` : "";
  const isAboutOrder = step.get("expect").pairs().length > 0;
  const deeds: Partial<Record<PlayKind, string>> = {
    restart: `Now go back to the start, with ${who} as before.`,
    create: `${who} makes a character by “${named}”${totals.length > 0 ? `, and rolls ${listed(totals)}` : ""}.`,
    buy: `${who} buys “${named}”${target}.`,
    fight: "A fight begins.",
    do: `“${named}” is applied to ${step.get("on").text() ?? who}${inputs}.`,
    check: circumstances(step, notes, say),
    set: step.get("expect").get("legal").present || step.get("expect").get("problem").present ? trying(notes, who) : "",
    end: plain(step.get("end")) === "turn" ? `${who} ends the turn.` : "",
  };
  const story = [
    kind && deeds[kind],
    ...(kind === "create" || (kind === "set" && deeds.set)
      ? []
      : kind === "fight" && !isAboutOrder
        ? notes.filter((note) => note.kind !== "roll")
        : notes
    ).flatMap((note) => told(note, (id) => (id === actor ? who : id), say, tool)),
    kind === "set" && verdictOf(step.get("expect")),
  ].filter(Boolean);
  const facts =
    kind === undefined || kind === "create" || kind === "buy" || story.length === 0
      ? factsOf(step.get("expect"), who, say)
      : [];
  return story.length + facts.length > 0 ? [{ text: [...story, ...facts].join(" ") }] : [];
}

/** The thing from a list that an action is done with, such as a weapon. */
function toolOf(step: DocCursor, { game }: Phrases): string {
  const action = game.vocabulary.character.traits.actions.find(({ key }) => sameName(key, plain(step.get("act"))));
  const input = action?.inputs.find(({ key, of }) => of?.kind === "list" && step.get("with").get(key).present);
  return input ? ` with ${plain(step.get("with").get(input.key))}` : "";
}

/** A step that only sets a number is there to show whether the sheet may have it. */
function trying(notes: readonly Note[], who: string): string {
  const wishes = notes.flatMap((note) =>
    note.kind === "change" && typeof note.to === "number" ? `${note.label} ${shown(note.to)}` : [],
  );
  return wishes.length > 0 ? `${who} wants ${listed(wishes)}.` : "";
}
function verdictOf(expected: DocCursor): string {
  const isLegal = expected.get("problem").present ? false : expected.get("legal").flag();
  return isLegal === undefined ? "" : `The rules ${isLegal ? "allow" : "do not allow"} that.`;
}

/** What a roll was given, apart from the number to beat, which its telling has. */
function circumstances(step: DocCursor, notes: readonly Note[], { game }: Phrases): string {
  const check = game.checks.find(({ key }) => sameName(key, plain(step.get("check")))) ?? game.roles.check;
  const labelFor = (key: string): string => check?.inputs.find((it) => sameName(it.key, key))?.label ?? key;
  const goals = notes.flatMap((note) => (note.kind === "check" ? String(note.goal?.value) : []));
  const told = step
    .get("with")
    .pairs()
    .flatMap((input) => {
      const [name, value] = [inSentence(labelFor(input.key)), plain(input)];
      if (goals.includes(value)) return [];
      return /^(yes|no)$/.test(value) ? chosen(name, value === "yes") : `${is(the(name))} ${value}`;
    });
  return told.length > 0 ? sentence(`This time ${listed(told)}`) : "";
}

function factsOf(expected: DocCursor, who: string, say: Phrases): string[] {
  const facts = expected.pairs().flatMap((fact) => {
    const words = fact.doc?.kind === "text" ? say.value(fact.key) : "";
    if (!words.startsWith("your ") || /^(yes|no)$/.test(plain(fact))) return [];
    const name = words.slice("your ".length);
    return { name, value: plain(fact) };
  });
  const all = facts
    .slice(-MOST_FACTS)
    .map(({ name, value }, at) => `${is(at === 0 ? `${possessive(who)} ${name}` : name)} ${value}`);
  return all.length > 0 ? [`Now ${listed(all)}.`] : [];
}
