import { renderTerm, renderValue } from "../../formula/explain/render.ts";
import type { Term } from "../../formula/explain/term.ts";
import type { CheckNote, RolledSide, Word } from "../../rules/notes/note.ts";
import type { LogLine, LogNote } from "../state/journal-entry.ts";
import type { ById } from "../state/state.ts";

type Names = ById<string>;

const HEADLINE = 100;

const DOINGS = {
  turn: "'s turn",
  wait: " waits",
  out: " is out of the fight",
  join: " joins the fight",
  leave: " leaves the fight",
  flee: " flees",
};

/** One note as a sentence with no full stop, without the notes inside it. */
export function noteText(note: LogNote, names: Names): string {
  const who = (id: string): string => names[id] ?? "Someone";
  switch (note.kind) {
    case "chat":
      return note.to ? `(whispered to ${note.to.join(", ")}) ${note.text}` : note.text;
    case "dice":
      return `${note.actor ? `${who(note.actor)} rolls` : "Rolled"} ${note.formula}: ${worked(note.working)}`;
    case "check":
      return checkText(note, names);
    case "roll":
      return `${who(note.actor)} rolls ${note.label}: ${worked(note.working)}`;
    case "call": {
      const stakes = [note.success && `On a success: ${note.success}`, note.failure && `On a failure: ${note.failure}`];
      const parts = [`${note.actors.map(who).join(", ")} must roll ${note.label}`, ...stakes];
      return parts
        .flatMap((part) => (part ? sentence(part) : []))
        .join(" ")
        .replace(/\.$/, "");
    }
    case "stake":
      return `So: ${note.text}`;
    case "anyway":
      return `The GM allowed this against the rules${note.reason && `: ${note.reason}`}`;
    case "action": {
      const using = note.inputs.length > 0 ? ` (${note.inputs.join(", ")})` : "";
      return `${who(note.actor)}: ${note.label}${note.target ? ` → ${who(note.target)}` : ""}${using}`;
    }
    case "change":
      return `${who(note.actor)}: ${note.label} ${valueText(note.from)} → ${valueText(note.to)}`;
    case "effect":
      return `${note.name} ${note.started ? "starts" : "ends"} on ${who(note.actor)}`;
    case "tell":
      return `For the GM, about ${who(note.actor)}: ${wordsText(note.words, names)}`;
    case "say":
    case "group":
    case "event":
      return wordsText(note.words, names);
    case "held":
      return `${who(note.actor)} ${note.verb} ${note.names.join(", ")}`;
    case "drawn": {
      const rolls = note.rolls.map(({ working }) => worked(working)).join("; ");
      return `${note.actor ? `${who(note.actor)} rolls on ` : ""}${note.label}${rolls && ` (${rolls})`}: ${wordsText(note.words, names)}`;
    }
    case "chose":
      return `${who(note.actor)} chooses: ${wordsText(note.words, names)}`;
    case "move":
      return `${who(note.actor)} moves ${note.length}`;
    case "round":
      return `Round ${note.round}`;
    case "end":
      return note.winner === null ? "The fight is over" : `The fight is over, won by ${note.winner}`;
    default:
      return `${who(note.actor)}${DOINGS[note.kind]}`;
  }
}

export function wordsText(words: readonly Word[], names: Names): string {
  return words
    .map((word) => {
      if (typeof word === "string") return word;
      return "actor" in word ? (names[word.actor] ?? "Someone") : valueText(word.term.value);
    })
    .join("");
}

function checkText(note: CheckNote, names: Names): string {
  const side = ({ actor, label, working, rolls = [], choices = [], flags }: RolledSide): string => {
    const total = working.value === null && !working.parts ? "" : `: ${worked(working)}`;
    const beside = rolls.map((roll) => `, ${roll.label} ${worked(roll.working)}`).join("");
    const raised = flags.map((flag) => ` (${flag.label})`).join("");
    return `${names[actor] ?? "Someone"} rolls ${label}${total}${beside}${choices.map(choiceText).join("")}${raised}`;
  };
  const goal = note.goal && note.goal.value !== null ? `, against ${valueText(note.goal.value)}` : "";
  const against = note.opponent ? `, while ${side(note.opponent)}` : goal;
  return `${side(note)}${against}. ${note.outcome ?? (note.success ? "Success" : "Failure")}`;
}

function choiceText({ label, before }: NonNullable<RolledSide["choices"]>[number]): string {
  const replaced = before.map(({ working }) => worked(working)).join(" and ");
  return `, after ${label}${replaced && ` in place of ${replaced}`}`;
}

function worked(term: Term): string {
  const total = valueText(term.value);
  const working = renderTerm(marked({ ...term, label: undefined }));
  return working === total || term.pool ? working : `${working} = ${total}`;
}

function marked(term: Term): Term {
  return term.value === null ? { ...term, value: "?", parts: term.parts?.map(marked) } : term;
}

function valueText(value: Term["value"]): string {
  return value === null ? "?" : renderValue(value);
}

/** Every note of a line, in order, each with how deeply it is nested. */
export function outline(line: LogLine): { depth: number; text: string }[] {
  const marks = [line.typed && "real dice", line.audience && (line.audience === "gm" ? "GM only" : "blind")];
  const suffix = marks.map((mark) => (mark ? ` (${mark})` : "")).join("");
  const main = mainNote(line);
  const walk = (notes: readonly LogNote[], depth: number): { depth: number; text: string }[] =>
    notes.flatMap((note) => [
      { depth, text: noteText(note, line.names) + (note === main ? suffix : "") },
      ...("notes" in note ? walk(note.notes, depth + 1) : []),
      ...((note.kind === "event" && note.details) || []).map((text) => ({ depth: depth + 1, text })),
    ]);
  return walk(line.notes, 0);
}

/** What the line is about. The cost of a check, for one, is noted before it. */
function mainNote({ notes }: LogLine): LogNote | undefined {
  const isLeadUp = ({ kind }: LogNote, index: number): boolean =>
    kind === "anyway" || (kind === "change" && notes.slice(index).some((later) => later.kind === "check"));
  return notes.find((note, index) => !isLeadUp(note, index));
}

export function lineText(line: LogLine): string {
  return outline(line)
    .map(({ text }) => sentence(text))
    .join(" ");
}

function sentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** A few words by which to know a line again. */
export function headline(line: LogLine): string {
  const { names } = line;
  const note = mainNote(line);
  if (!note) return "";
  const text = note.kind === "check" ? `${names[note.actor]} rolls ${note.label}` : noteText(note, names);
  return text.length > HEADLINE ? `${text.slice(0, HEADLINE - 1)}…` : text;
}
