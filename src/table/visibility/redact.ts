import { type Term, termsIn } from "../../formula/explain/term.ts";
import { sameName } from "../../formula/suggest.ts";
import { labelOf } from "../../game/model/about.ts";
import { DISTANCE } from "../../game/model/play/action.ts";
import { TIE_BREAK } from "../../game/model/roles.ts";
import { mapWorkings } from "../../rules/notes/check-note.ts";
import type { CheckNote, Note, RolledSide, Word } from "../../rules/notes/note.ts";
import { type JournalEntry, type LogNote, type NamedActor, SOMETHING } from "../state/journal-entry.ts";

const UNKNOWN: Term = { value: null };
const UNSEEN = "for the GM's eyes only";

type Cast = JournalEntry["cast"];

/**
 * The notes as players may read them. Each kind is rebuilt from what is known to be safe,
 * and anyone who is not in the cast is taken to be secret.
 */
export function redacted(notes: readonly LogNote[], cast: Cast): LogNote[] {
  const isRollerSeen = notes.some((note) => note.kind === "check" && isSeen(note.actor, cast));
  return notes.flatMap((note) => (note.kind === "stake" && !isRollerSeen ? [] : (redactedLogNote(note, cast) ?? [])));
}

/** What the roller of a blind roll reads: that it was made. */
export function blinded(notes: readonly LogNote[]): LogNote[] {
  return notes.flatMap((note): LogNote[] => {
    if (note.kind === "call") return [note];
    if (note.kind === "dice") return [{ kind: "event", words: [`Rolled ${note.formula}, ${UNSEEN}`] }];
    if (note.kind !== "roll" && note.kind !== "check" && note.kind !== "action") return [];
    return [{ kind: "event", words: [{ actor: note.actor }, ` tries ${note.label}, ${UNSEEN}`] }];
  });
}

function redactedLogNote(note: LogNote, cast: Cast): LogNote | undefined {
  switch (note.kind) {
    case "chat":
    case "stake":
      return note;
    case "anyway":
      // The reason was worded for the GM, and may quote a secret number.
      return { kind: "anyway", reason: "" };
    case "dice":
      return note.actor === undefined || isOpen(note.actor, cast) ? note : undefined;
    case "call": {
      const actors = note.actors.filter((id) => isSeen(id, cast));
      return actors.length > 0 ? { ...note, actors } : undefined;
    }
    case "event":
      if (note.secret || note.words.some((word) => isActor(word) && !isSeen(word.actor, cast))) return undefined;
      return { kind: "event", words: redactedWords(note.words, cast, NO_ACTION) };
    default:
      return redactedNote(note, cast, NO_ACTION);
  }
}

/** The action that a note is part of. */
interface Within {
  readonly actor: string;
  /** Its actor's numbers are secret. */
  readonly secret: boolean;
  /** Its actor or its target is in sight. */
  readonly witnessed: boolean;
  /** Both are in sight, and so is the distance between them. */
  readonly spanned: boolean;
}

const NO_ACTION: Within = { actor: "", secret: false, witnessed: false, spanned: false };

function redactedNote(note: Note, cast: Cast, within: Within): Note | undefined {
  switch (note.kind) {
    case "round":
    case "end":
      return note;
    case "tell":
      return undefined;
    case "action":
      return redactedAction(note, cast);
    case "check":
      return redactedCheck(note, cast, within);
    case "group": {
      const notes = note.notes.flatMap((part) => redactedNote(part, cast, within) ?? []);
      if (notes.length === 0 && !within.witnessed) return undefined;
      return { kind: "group", words: redactedWords(note.words, cast, within), notes };
    }
    case "roll":
      if (!isOpen(note.actor, cast) || note.label === TIE_BREAK) return undefined;
      return { ...note, working: redactedTerm(note.working, cast) };
    case "change":
      return isOpen(note.actor, cast) && !note.secret ? note : undefined;
    case "held":
      if (!isOpen(note.actor, cast)) return undefined;
      return { kind: "held", actor: note.actor, verb: note.verb, names: note.unseen ? [note.unseen] : note.names };
    case "drawn": {
      const { actor, label } = note;
      if (note.secret || (actor !== undefined && !isSeen(actor, cast))) return undefined;
      const rolls = note.rolls.map((roll) => ({ label: roll.label, working: redactedTerm(roll.working, cast) }));
      return { kind: "drawn", ...(actor && { actor }), label, words: redactedWords(note.words, cast), rolls };
    }
    case "chose":
    case "say": {
      const secret = within.secret || !isOpen(note.actor, cast);
      return isSeen(note.actor, cast)
        ? { ...note, words: redactedWords(note.words, cast, { ...within, secret }) }
        : undefined;
    }
    default:
      return isSeen(note.actor, cast) ? note : undefined;
  }
}

function redactedAction(note: Note & { kind: "action" }, cast: Cast): Note | undefined {
  const { actor, target } = note;
  const aimed = target !== undefined && isSeen(target, cast);
  const seen = isSeen(actor, cast);
  const within = { actor, secret: !isOpen(actor, cast), witnessed: aimed || seen, spanned: aimed && seen };
  const notes = note.notes.flatMap((part) => redactedNote(part, cast, within) ?? []);
  if (seen) return { ...note, ...(target !== undefined && { target: seenAs(target, cast) }), notes };
  if (aimed) return { kind: "group", words: [{ actor: SOMETHING }, " acts on ", { actor: target }], notes };
  return notes.length > 0 ? { kind: "group", words: [{ actor: SOMETHING }, " acts"], notes } : undefined;
}

function redactedCheck(note: CheckNote, cast: Cast, within: Within): CheckNote | undefined {
  const { actor, goal, opponent, outcome } = note;
  const isFelt = (within.witnessed && within.actor === actor) || (opponent && isSeen(opponent.actor, cast));
  if (!isSeen(actor, cast) && !isFelt) return undefined;
  return {
    kind: "check",
    check: isSeen(actor, cast) ? note.check : "",
    success: note.success,
    ...redactedSide(note, note.check, cast, within),
    ...(outcome !== undefined && { outcome }),
    ...(goal && isOpen(actor, cast) && { goal: isSecret(goal, cast) ? UNKNOWN : goal }),
    ...(opponent && { opponent: redactedSide(opponent, note.check, cast, NO_ACTION) }),
  };
}

/**
 * Which entries a creature rolls is part of its numbers, so only the kind of check is told. Outside an action, even
 * that is left out where the roll is named after an entry, since the kind would be taken for the entry's name.
 */
function redactedSide(side: RolledSide, check: string, cast: Cast, within: Within): RolledSide {
  const { actor, label, working, flags } = side;
  if (isOpen(actor, cast)) {
    const { rolls, choices } = side;
    const told = { actor, label, working, ...(rolls && { rolls }), ...(choices && { choices }), flags };
    return mapWorkings(told, (term) => redactedTerm(term, cast));
  }
  const isTold = isSeen(actor, cast) && (within !== NO_ACTION || sameName(label, check));
  return {
    actor: seenAs(actor, cast),
    label: isTold ? labelOf(check) : "a check",
    working: UNKNOWN,
    flags: [],
  };
}

export function redactedWords(words: readonly Word[], cast: Cast, { secret, spanned }: Within = NO_ACTION): Word[] {
  return words.map((word) => {
    if (typeof word === "string") return word;
    if ("actor" in word) return { actor: seenAs(word.actor, cast) };
    const { value } = word.term;
    if (typeof value === "string" && !isSecret(word.term, cast)) return { term: { value } };
    if (secret && spanned && isDistance(word.term)) return { term: { value } };
    return { term: secret || isSecret(word.term, cast) ? UNKNOWN : word.term };
  });
}

/** The distance to an action's target, under whatever names the rule has given it. */
function isDistance(term: Term): boolean {
  const terms = [...termsIn(term)];
  const isRenaming = ({ owner, op, dice }: Term): boolean => owner === undefined && !op && !dice;
  return terms.every(isRenaming) && terms.at(-1)?.label === DISTANCE;
}

/** Hides a secret term with its working, and the value of every total that includes it. Sibling terms stay visible. */
export function redactedTerm(term: Term, cast: Cast): Term {
  if (!isSecret(term, cast)) return term;
  const { label, op, parts, owner } = term;
  if (!parts || (owner !== undefined && !isOpen(owner, cast))) return UNKNOWN;
  return { value: null, ...(label && { label }), ...(op && { op }), parts: parts.map((it) => redactedTerm(it, cast)) };
}

export function isSecret({ owner, value, parts }: Term, cast: Cast): boolean {
  if (owner !== undefined && !isOpen(owner, cast)) return true;
  if (typeof value === "string" && Object.values(cast).some((it) => it.hidden && it.name === value)) return true;
  return parts?.some((part) => isSecret(part, cast)) ?? false;
}

function isActor(word: Word): word is { readonly actor: string } {
  return typeof word === "object" && "actor" in word;
}

function member(id: string, cast: Cast): NamedActor | undefined {
  return Object.hasOwn(cast, id) ? cast[id] : undefined;
}

function isSeen(id: string, cast: Cast): boolean {
  return member(id, cast)?.hidden === false;
}

function isOpen(id: string, cast: Cast): boolean {
  return isSeen(id, cast) && member(id, cast)?.open === true;
}

function seenAs(id: string, cast: Cast): string {
  return isSeen(id, cast) ? id : SOMETHING;
}
