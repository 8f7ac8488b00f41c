// What happened in a worked example, as sentences.

import { piecesOf } from "../../formula/explain/render.ts";
import type { Die, Term } from "../../formula/explain/term.ts";
import { termsIn } from "../../formula/explain/term.ts";
import type { NamedRoll, Note, RolledSide } from "../../rules/notes/note.ts";
import { actorsIn } from "../../table/log/log.ts";
import { noteText } from "../../table/log/log-text.ts";
import { shown, signed } from "../format.ts";
import { asNoun, inSentence, isPlural, listed, possessive, sentence } from "../words/english.ts";
import type { Phrases } from "../words/phrases.ts";

/** `name` gives an actor's name from its id. `tool` is what an action is done with. */
export function told(note: Note, name: (actor: string) => string, say: Phrases, tool = ""): string[] {
  const inner = "notes" in note ? note.notes.flatMap((it) => told(it, name, say)) : [];
  switch (note.kind) {
    case "check": {
      const goal = note.goal && shown(note.goal.value);
      const result = note.outcome
        ? `the outcome is “${note.outcome}”`
        : `that is a ${note.success ? "success" : "failure"}`;
      const flags = note.flags.map(({ label }) => ` ${label}!`).join("");
      return [
        ...[note, ...(note.opponent ? [note.opponent] : [])].flatMap((side) => rolled(side, name(side.actor))),
        `${sentence(goal ? `Against a goal of ${goal}, ${result}` : result)}${flags}`,
      ];
    }
    case "roll": {
      const label = inSentence(note.label);
      const purpose = /^roll(ed)?$/.test(label) ? "" : ` for ${asNoun(label)}`;
      const isRolled = [...termsIn(note.working)].some(({ dice }) => dice);
      return [
        `${name(note.actor)} ${isRolled ? `rolls${purpose}: ${worked(note.working)}` : `has ${shown(note.working.value)}${purpose}`}.`,
      ];
    }
    case "action":
      return [
        `${name(note.actor)} ${note.target ? "uses" : "chooses"} “${note.label}”${note.target ? ` on ${name(note.target)}` : ""}${tool}.`,
        ...(inner.length > 0 ? inner : ["Nothing changes."]),
      ];
    case "change": {
      const label = named(note.label, say);
      if (typeof note.to === "boolean")
        return [sentence(`${name(note.actor)} ${note.to ? "marks" : "clears"} “${label}”`)];
      const subject = `${possessive(name(note.actor))} ${/^the /.test(label) ? `“${note.label}”` : label}`;
      return [sentence(`${subject} ${isPlural(label) ? "go" : "goes"} from ${shown(note.from)} to ${shown(note.to)}`)];
    }
    case "effect":
      return [`${name(note.actor)} ${note.started ? "gains" : "loses"} the effect “${note.name}”.`];
    case "tell":
      return ["The GM is told."];
    case "turn":
      return [`It is ${possessive(name(note.actor))} turn.`];
    case "round":
      return note.round > 1 ? [`Round ${note.round} begins.`] : [];
    default: {
      const text = noteText(note, Object.fromEntries([...actorsIn([note])].map((actor) => [actor, name(actor)])));
      return [sentence(note.kind === "chose" ? text.replace(/ chooses: (.+)/, " chooses “$1”") : text), ...inner];
    }
  }
}

/** A label inside a sentence. One that starts with an entry's name, such as "Brawn lost", keeps its capital. */
function named(label: string, { names }: Phrases): string {
  const words = label.split(" ");
  return words.some((_, at) => names.entry(words.slice(0, at + 1).join(" "), "group")) ? label : inSentence(label);
}

/** One side of a check: the dice as they first fell, each choice that changed them, and the total. */
function rolled({ label, working, rolls = [], choices = [] }: RolledSide, who: string): string[] {
  const aside = rolls.flatMap((roll) => shownBy(roll));
  const total = worked(working);
  const last = /^the /.test(total)
    ? [total, ...aside].join("; ")
    : aside.length > 0
      ? `${aside.join("; ")}, for a total of ${total}`
      : `the total is ${total}`;
  const changes = choices.filter(({ before }) => before.length > 0);
  const states = [...changes.map(({ before }) => listed(before.flatMap((roll) => shownBy(roll)))), last];
  // A choice that replaced no whole roll, such as a bonus, shows in the last working.
  const others = [...new Set(choices.flatMap((choice) => (choice.before.length > 0 ? [] : `“${choice.label}”`)))];
  return states.map((state, at) => {
    const deed = at === 0 ? `rolls ${label}` : `chooses “${changes[at - 1]?.label}”`;
    const also = at === changes.length && others.length > 0 ? ` and chooses ${listed(others)}` : "";
    return `${who} ${deed}${also}${state && `: ${state}`}.`;
  });
}

/** The faces of a named roll or a pool. */
function shownBy({ label, working }: NamedRoll): string[] {
  return [...termsIn(working)].flatMap((term) =>
    term.dice?.length
      ? facesOf(term, term.pool || /\b(die|dice|d\d+)$/i.test(label) ? inSentence(label) : undefined)
      : [],
  );
}

function facesOf({ dice = [], notation = "", pool }: Term, name?: string): string {
  const faces = (some: readonly Die[]): string =>
    listed(some.map(({ face, extra = [] }) => [face, ...extra].map(shown).join(" + ")));
  const rerolled = pool ? dice.filter(({ dropped }) => dropped) : [];
  const kept = dice.filter((die) => !rerolled.includes(die));
  const written = /^\d*d\d+/.exec(notation)?.[0].replace(/^1d/, "d") ?? "dice";
  const subject = name ?? written;
  return `the ${subject} ${isPlural(subject) || /^\d/.test(subject) ? "show" : "shows"} ${faces(kept)}${rerolled.length > 0 ? ` after rerolling ${faces(rerolled)}` : ""}`;
}

/** The dice and what was added to them, with no brackets. */
function worked(term: Term): string {
  const pieces = piecesOf({ ...term, label: undefined });
  const parts = pieces.flatMap((piece) => (typeof piece === "string" ? [] : piece));
  // A loss such as `-d6 - 2` is told by its size.
  const isLoss = pieces[0] === "-" && typeof term.value === "number" && term.value < 0;
  const isFlipped = isLoss && !pieces.includes("(");
  const faces = pieces.flatMap((piece, index) => {
    if (typeof piece === "string" || !piece.dice) return [];
    const before = pieces.slice(pieces.findLastIndex((it, at) => at < index && typeof it !== "string") + 1, index);
    return `${facesOf(piece)}${before.includes(" - ") ? " to take away" : ""}`;
  });
  const added = pieces.flatMap((piece, index) => {
    const sign = pieces[index - 1];
    const isNumber = typeof piece === "string" && /^\d+$/.test(piece) && (sign === " + " || sign === " - ");
    const value = typeof piece === "string" ? isNumber && Number(piece) : !piece.dice && piece.value;
    if (typeof value !== "number") return [];
    const amount = signed((sign === " - ") === isFlipped ? value : -value);
    return typeof piece !== "string" && piece.label ? `${amount} for ${piece.label}` : amount;
  });
  if (faces.length === 0) return shown(term.value);
  const [first] = parts;
  const dice = parts.length === 1 && added.length === 0 ? (first?.dice ?? []) : [];
  if (dice.length === 1 && dice[0]?.face === term.value) return faces.join("");
  if (typeof term.value !== "number") return `${faces.join(", then ")}, which gives ${shown(term.value)}`;
  const isCounted = /^\d*d\d+[<>=]+\d+$/.test(first?.notation ?? "") && dice.length > 0 && first?.value === term.value;
  if (isCounted) return `${faces.join("")}, of which ${term.value || "none"} ${term.value > 1 ? "count" : "counts"}`;
  return `${faces.join(", then ")}, which ${added.length > 0 ? `with ${listed(added)} ` : ""}comes to ${isLoss ? `a loss of ${shown(-term.value)}` : shown(term.value)}`;
}
