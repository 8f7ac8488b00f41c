import { shown } from "../../formula/explain/trace.ts";
import type { Data, DataMap } from "../../game/document/data.ts";
import type { Game } from "../../game/model/game.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Vocabulary } from "../../game/model/sheet/vocabulary.ts";
import type { Actor } from "../../rules/state/actor.ts";
import { loadActor } from "../../rules/state/load.ts";
import { gameOf, isRuleFault } from "../rules/rules.ts";
import type { LogNote } from "../state/journal-entry.ts";
import { patched } from "../state/patch.ts";
import { find, nameOf } from "../state/state.ts";
import type { Transaction } from "../transaction.ts";
import { changeText, type SheetChange, sheetChanges, withoutFirstHistory } from "./sheet-changes.ts";

/** A line of the log names this many changes, each up to this long. The GM opens it to read the rest. */
const MOST_NAMED = 6;
const LONGEST_NAMED = 90;

/**
 * A note for each sheet that a command changed in ways that its own notes do not say. It works from the sheets
 * before and after, so a handler cannot forget to tell the GM something.
 */
export function untoldChanges(transaction: Transaction): LogNote[] {
  const { start, state, command } = transaction;
  const isSheetWork = /^(actor|gear|character)\./.test(command.type);
  if (start.state.actors === state.actors || (transaction.isGm && !isSheetWork)) return [];
  const game = gameOf(state.rules);
  return Object.entries(state.actors).flatMap(([actor, { data, open }]): LogNote[] => {
    const before = find(start.state.actors, actor)?.data;
    if (before === data || (!before && transaction.isGm)) return [];
    const changes = changesOf(transaction, game, actor, before, data);
    const details = changes.map((change) => changeText(withNames(transaction, game, change), game.vocabulary));
    const isEdit = command.type === "actor.edit";
    if (changes.length === 0 && !isEdit) return [];
    if (!before) return [{ kind: "event", words: [{ actor }, "'s whole sheet"], details, secret: true }];
    const named = changes.slice(0, MOST_NAMED).map((change, index) => {
      const text = details[index] ?? "";
      return text.length <= LONGEST_NAMED && !isPrivate(game, change) ? text : change.label.slice(0, LONGEST_NAMED);
    });
    const more = details.length > named.length ? `, and ${details.length - named.length} more` : "";
    const summary = `'s sheet${isEdit ? " is edited" : ""}${named.length > 0 ? ": " : ""}${named.join(", ")}${more}`;
    const isWhole = details.every((text, index) => text === named[index]);
    const note = { kind: "event", words: [{ actor }, summary], ...(!isWhole && { details }) } as const;
    return [isEdit && open ? note : { ...note, secret: true }];
  });
}

/** Tracks come first, as they are what a GM most wants to see. */
function changesOf(
  transaction: Transaction,
  game: Game,
  id: string,
  before: DataMap | undefined,
  after: DataMap,
): SheetChange[] {
  const isPlay = /^(act$|check$|call\.|fight\.)/.test(transaction.command.type);
  const notes = flattened(transaction.notes).filter((note) => "actor" in note && note.actor === id);
  const [was, is] = [before, after].map((data) => usualValues(game, data));
  const told = patched(before ?? {}, transaction.told.get(id) ?? []);
  const isTrack = ({ field }: SheetChange): number => Number(field?.kind === "track");
  const all = sheetChanges(game.vocabulary, told, after);
  return (transaction.command.type === "character.settle" ? withoutFirstHistory(all) : all)
    .flatMap((change) => {
      if (isPlay && isTurnKeeping(game, change)) return [];
      // The log already has the effects in the order in which they started.
      if (change.field === game.vocabulary.builtIn.startOrder && transaction.command.type !== "actor.edit") return [];
      const ended = change.after === undefined ? { ...change, after: is?.(change) } : change;
      if (isNoted(game, ended, notes)) return [];
      const whole = ended.before === undefined ? { ...ended, before: was?.(change) } : ended;
      const isAsBefore = whole.field !== undefined && whole.before === whole.after;
      return isAsBefore && transaction.command.type !== "actor.edit" ? [] : whole;
    })
    .sort((a, b) => isTrack(b) - isTrack(a));
}

function flattened(notes: readonly LogNote[]): LogNote[] {
  return notes.flatMap((note) => ("notes" in note ? flattened(note.notes) : note));
}

/** What the rules count off as turns pass, which the fight shows and the log would drown in. */
function isTurnKeeping({ vocabulary }: Game, { field }: SheetChange): boolean {
  const { fighting, initiative, turns, until, whose, keptBy, keptWhile } = vocabulary.builtIn;
  return (
    field !== undefined &&
    (field.resets === "turn" || [fighting, initiative, turns, until, whose, keptBy, keptWhile].includes(field))
  );
}

/** Whether the rules have said it, as they do when they change a number or start an effect. */
function isNoted({ vocabulary }: Game, change: SheetChange, notes: readonly LogNote[]): boolean {
  const { path, subject, label, field, after } = change;
  if (change.isThing && path[0] === vocabulary.builtIn.effects.key) {
    return notes.some((it) => it.kind === "effect" && it.name === subject && it.started === (after !== undefined));
  }
  if (change.isThing && notes.some((it) => it.kind === "held" && it.names.includes(subject))) return true;
  const labels = field?.entityType.kind === "group" && field === field.entityType.main ? [label, subject] : [label];
  const last = notes.findLast((note) => note.kind === "change" && labels.includes(note.label));
  return field !== undefined && last?.kind === "change" && last.to === after;
}

/** What a field is where a sheet stores nothing for it. The sheet is loaded only if that is asked. */
function usualValues(game: Game, data: DataMap | undefined): (change: SheetChange) => Data | undefined {
  let actor: Actor | undefined;
  return ({ path, subject, field }) => {
    if (!data || !field || field.of || field.kind === "inner") return undefined;
    try {
      actor ??= loadActor(game, "", data);
      const holder = path.slice(0, -1).join("/");
      const instance = actor.everything.find((it) => it.path === holder);
      if (!instance) return field.entityType.entry(subject)?.data[field.key];
      const value = shown(instance.base(field.index));
      return value === "" || value === null ? undefined : value;
    } catch (error) {
      if (isRuleFault(error)) return undefined;
      throw error;
    }
  };
}

/** Replaces the id in a field that names an actor with that actor's name, for the log. */
function withNames({ state }: Transaction, { vocabulary }: Game, change: SheetChange): SheetChange {
  if (!namesActor(vocabulary, change.field)) return change;
  const [before, after] = [change.before, change.after].map((id) => {
    const record = typeof id === "string" ? find(state.actors, id) : undefined;
    return record ? nameOf(record) : id;
  });
  const label = change.field === vocabulary.builtIn.whose ? `${change.subject} counts the turns of` : change.label;
  return { ...change, label, field: undefined, before, after };
}

function namesActor({ builtIn }: Vocabulary, field: Field | undefined): boolean {
  return field === builtIn.whose || field === builtIn.keptBy || field?.link !== undefined;
}

/** Other players do not get what someone wrote in their notes and then deleted, or the name of one who is hidden. */
function isPrivate({ vocabulary }: Game, { path, field }: SheetChange): boolean {
  return namesActor(vocabulary, field) || path.at(-1) === "text";
}
