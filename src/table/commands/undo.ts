import { isMap } from "../../game/document/data.ts";
import { LIMITS } from "../limits.ts";
import { isLurking } from "../scenes/sighting.ts";
import type { UndoRecord } from "../state/history.ts";
import { withLoadedActors } from "../state/loaded-actors.ts";
import { type Change, changesBetween, isSame, overlaps, patchedIf, reversed, valueAt } from "../state/patch.ts";
import { isFighting } from "../state/scenes.ts";
import { fitsSplices } from "../state/splices.ts";
import { find, type TableState } from "../state/state.ts";
import type { HandlerResult, Handlers, Transaction } from "../transaction.ts";

export const UNDO: Handlers<"undo" | "redo"> = {
  undo(transaction, { entry }) {
    const { done, undone } = transaction.start.history;
    const step = entry === undefined ? done.at(-1) : done.find((it) => it.id === entry);
    if (!step && entry === undefined) return "There is nothing to undo.";
    if (undone.some((it) => it.id === entry)) return "That has been undone already.";
    if (!step) return `That changed nothing, or is more than ${LIMITS.history} changes back.`;
    transaction.marks.undoes = step.id;
    return retrace(transaction, step, reversed(step.changes), "Undone");
  },

  redo(transaction) {
    const step = transaction.start.history.undone.at(-1);
    if (!step) return "There is nothing to redo.";
    transaction.marks.redoes = step.id;
    return retrace(transaction, step, step.changes, "Redone");
  },
};

function retrace(transaction: Transaction, step: UndoRecord, changes: readonly Change[], verb: string): HandlerResult {
  // For a redo, steps are compared by when they were first done, so an earlier step that was redone does not block it.
  const since = (it: UndoRecord): number => (transaction.command.type === "redo" ? (it.firstSeq ?? it.seq) : it.seq);
  const later = transaction.start.history.done.filter((it) => since(it) > step.seq);
  const changed = patchedIf(transaction.state, changes, isReady);
  const next = changed ?? transaction.state;
  const missed = missing(next);
  const scenesInUse = [
    next.scene,
    ...Object.keys(next.fights),
    ...Object.values(next.actors).map(({ scene }) => scene),
  ];
  const lacksMap =
    scenesInUse.some((id) => !find(next.scenes, id)) ||
    Object.entries(next.fights).some(([id, { placed }]) => placed && !find(next.scenes, id)?.map);
  const needs = (it: UndoRecord): boolean =>
    missed.some((id) => JSON.stringify(it.changes).includes(`"${id}"`)) ||
    (lacksMap &&
      it.changes.some(({ path }) => path[0] === "fights" || path[0] === "scenes" || path.at(-1) === "scene"));
  const blocker = later.findLast((it) => collides(it.changes, changes) || needs(it));
  const fits = changed !== undefined && missed.length === 0 && !lacksMap;
  if (blocker) return `A later change by ${blocker.by} is in the way: “${blocker.title}”. Undo that first.`;
  if (!fits) return `The table has changed too much since “${step.title}”.`;
  transaction.state = next;
  for (const [id, { seat }] of Object.entries(next.actors)) {
    if (seat !== null && !find(next.seats, seat)) transaction.set(["actors", id, "seat"], null);
  }
  transaction.say(`${verb}: ${step.title}`);
  if (step.readers) transaction.marks.readers = step.readers;
  transaction.marks.cover =
    step.publicTitle === null ? [] : [{ kind: "event", words: [`${verb}: ${step.publicTitle}`] }];
  return passHiddenTurn(transaction);
}

/** Passes the turn on if an undo or redo has left a hidden combatant active, since hidden combatants never hold it. */
function passHiddenTurn(transaction: Transaction): HandlerResult {
  const { state, notes, marks } = transaction;
  const active = find(state.actors, transaction.fight?.active ?? "");
  if (!active || !isLurking(active)) return undefined;
  const said = notes.length;
  // Loading the fight passes the turn on.
  const outcome = withLoadedActors(transaction, ({ fight: _loaded }) => undefined);
  marks.cover = [...(marks.cover ?? []), ...notes.slice(said)];
  marks.sequel = changesBetween(state, transaction.state);
  return outcome;
}

function collides(some: readonly Change[], others: readonly Change[]): boolean {
  return some.some((one) => others.some((other) => overlaps(one.path, other.path)));
}

function isReady(state: TableState, { path, before, splices }: Change): boolean {
  if (splices) return fitsSplices(valueAt(state, path), splices);
  return isMap(valueAt(state, path.slice(0, -1))) && isSame(valueAt(state, path), before);
}

/** Those who fight, or have a part in a call, and yet do not exist. */
function missing({ fights, calls, actors }: TableState): string[] {
  const fighting = Object.values(fights).flatMap((fight) => fight.order.filter((id) => isFighting(fight, id)));
  const called = Object.values(calls).flatMap((call) => [...Object.keys(call.waiting), call.opponent?.actor ?? []]);
  return [...fighting, ...called.flat()].filter((id) => !find(actors, id));
}
