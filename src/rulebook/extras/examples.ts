import type { PlayKind } from "../../examples/keys.ts";
import type { Beat } from "../../examples/run.ts";
import { playExample } from "../../examples/run.ts";
import { piecesOf } from "../../formula/explain/render.ts";
import type { Term } from "../../formula/explain/term.ts";
import { nameKey, sameName } from "../../formula/suggest.ts";
import { DocCursor } from "../../game/document/doc-cursor.ts";
import { Problems } from "../../game/document/problem.ts";
import { readAbout } from "../../game/load/about.ts";
import { labelOf } from "../../game/model/about.ts";
import type { Part } from "../../game/model/chapter.ts";
import type { Game } from "../../game/model/game.ts";
import type { Note, RolledSide } from "../../rules/notes/note.ts";
import { actorsIn } from "../../table/log/log.ts";
import { noteText } from "../../table/log/log-text.ts";
import type { Article, Chapter, Line } from "../article.ts";
import { shown, signed } from "../format.ts";
import { a, inSentence, isPlural, listed, possessive, sentence, stated, the } from "../words/english.ts";
import type { Phrases } from "../words/phrases.ts";
import { plain } from "../words/plain.ts";
import { kindHeldIn, thingsOf } from "../words/stats.ts";

const MOST_IN_A_CHAPTER = 4;
const MOST_STEPS = 6;
const MOST_FACTS = 5;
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
      if (!member.isMap)
        return member.present && !sameName(member.key, plain(member)) ? `${member.key} is ${a(plain(member))}.` : [];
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
  const who = actor === "Someone" ? "A player" : actor;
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
    restart: "Suppose instead that it all begins again.",
    create: `${who} makes a character by “${named}”${totals.length > 0 ? `, and rolls ${listed(totals)}` : ""}.`,
    buy: `${who} buys “${named}”${target}.`,
    fight: "A fight begins.",
    do: `“${named}” is applied to ${step.get("on").text() ?? who}${inputs}.`,
    check: circumstances(step, notes),
    end: plain(step.get("end")) === "turn" ? `${who} ends the turn.` : "",
  };
  const story = [
    kind && deeds[kind],
    ...(kind === "create"
      ? []
      : kind === "fight" && !isAboutOrder
        ? notes.filter((note) => note.kind !== "roll")
        : notes
    ).flatMap((note) => told(note, who, actor, say, tool)),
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
function verdictOf(expected: DocCursor): string {
  const isLegal = expected.get("problem").present ? false : expected.get("legal").flag();
  return isLegal === undefined ? "" : `That is ${isLegal ? "" : "not "}allowed.`;
}

/** What a roll was given, apart from the number to beat, which its telling has. */
function circumstances(step: DocCursor, notes: readonly Note[]): string {
  const goals = notes.flatMap((note) => (note.kind === "check" ? String(note.goal?.value) : []));
  const told = step
    .get("with")
    .pairs()
    .flatMap((input) => {
      const [name, value] = [inSentence(input.key), plain(input)];
      if (goals.includes(value)) return [];
      return /^(yes|no)$/.test(value) ? stated("it", name, value === "yes") : `${the(name)} is ${value}`;
    });
  return told.length > 0 ? sentence(`This time ${listed(told)}`) : "";
}

function factsOf(expected: DocCursor, who: string, say: Phrases): string[] {
  const facts = expected.pairs().flatMap((fact) => {
    const words = fact.doc?.kind === "text" ? say.value(fact.key) : "";
    return words.startsWith("your ") && !/^(yes|no)$/.test(plain(fact))
      ? `${words.slice("your ".length)} ${plain(fact)}`
      : [];
  });
  const all = listed(facts.slice(-MOST_FACTS));
  return all ? [who === "A player" ? `That gives ${all}.` : `${who} now has ${all}.`] : [];
}

function told(note: Note, who: string, id: string, say: Phrases, tool = ""): string[] {
  const name = (actor: string): string => (actor === id ? who : actor);
  const inner = "notes" in note ? note.notes.flatMap((it) => told(it, who, id, say)) : [];
  switch (note.kind) {
    case "check": {
      const side = ({ actor, label, working }: RolledSide): string =>
        `${name(actor)} rolls ${label}: ${worked(working)}.`;
      const goal = note.goal ? `The goal is ${shown(note.goal.value)}, so it` : "It";
      const result = note.outcome ? `counts as “${note.outcome}”` : note.success ? "succeeds" : "fails";
      const flags = note.flags.map(({ label }) => ` ${label}!`).join("");
      return [side(note), ...(note.opponent ? [side(note.opponent)] : []), `${goal} ${result}.${flags}`];
    }
    case "roll":
      return [`${name(note.actor)} rolls for ${inSentence(note.label)}: ${worked(note.working)}.`];
    case "action":
      return [
        `${name(note.actor)} chooses “${note.label}”${note.target ? ` on ${name(note.target)}` : ""}${tool}.`,
        ...(inner.length > 0 ? inner : ["Nothing changes."]),
      ];
    case "change": {
      const label = say.names.entry(note.label) ?? inSentence(note.label);
      if (typeof note.to === "boolean") return [`${name(note.actor)} ${note.to ? "marks" : "clears"} “${label}”.`];
      return [
        `${possessive(name(note.actor))} ${label} ${isPlural(label) ? "go" : "goes"} from ${shown(note.from)} to ${shown(note.to)}.`,
      ];
    }
    case "effect":
      return [`${name(note.actor)} ${note.started ? "gains" : "loses"} the effect “${note.name}”.`];
    case "tell":
      return ["The GM is told."];
    case "turn":
      return [`It is ${possessive(name(note.actor))} turn.`];
    case "round":
      return note.round > 1 ? [`Round ${note.round} begins.`] : [];
    default:
      return [
        sentence(noteText(note, Object.fromEntries([...actorsIn([note])].map((actor) => [actor, name(actor)])))),
        ...inner,
      ];
  }
}

/** The dice and what was added to them, with no brackets. */
function worked(term: Term): string {
  const pieces = piecesOf({ ...term, label: undefined });
  const parts = pieces.flatMap((piece) => (typeof piece === "string" ? [] : piece));
  const faces = pieces.flatMap((piece, index) => {
    if (typeof piece === "string" || !piece.dice) return [];
    const before = pieces.slice(pieces.findLastIndex((it, at) => at < index && typeof it !== "string") + 1, index);
    const dice = /^\d*d\d+/.exec(piece.notation ?? "")?.[0].replace(/^1d/, "d") ?? "dice";
    const taken = before.includes(" - ") ? " to take away" : "";
    return `the ${dice} ${/^d\d/.test(dice) ? "shows" : "show"} ${listed(piece.dice.map(({ face }) => shown(face)))}${taken}`;
  });
  const added = pieces.flatMap((piece, index) => {
    if (typeof piece === "string" || piece.dice || typeof piece.value !== "number") return [];
    const amount = signed(pieces[index - 1] === " - " ? -piece.value : piece.value);
    return piece.label ? `${amount} for ${piece.label}` : amount;
  });
  if (faces.length === 0) return shown(term.value);
  const isBare =
    added.length === 0 && parts.length === 1 && parts[0]?.dice?.length === 1 && parts[0].dice[0]?.face === term.value;
  if (isBare) return faces.join("");
  return `${faces.join(", then ")}, which ${added.length > 0 ? `with ${listed(added)} ` : ""}comes to ${shown(term.value)}`;
}
