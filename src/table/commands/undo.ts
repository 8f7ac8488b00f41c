import { isMap } from "../../game/data.ts";
import type { Draft, Handlers, Outcome } from "../draft.ts";
import type { Step } from "../history.ts";
import { LIMITS } from "../limits.ts";
import { type Change, changesBetween, isSame, overlaps, patched, reversed, valueAt } from "../patch.ts";
import { staged } from "../stage.ts";
import { find, type TableState } from "../state.ts";

export const UNDO: Handlers<"undo" | "redo"> = {
  undo(draft, { entry }) {
    const { done, undone } = draft.start.history;
    const step = entry === undefined ? done.at(-1) : done.find((it) => it.id === entry);
    if (!step && entry === undefined) return "There is nothing to undo.";
    if (undone.some((it) => it.id === entry)) return "That has been undone already.";
    if (!step) return `That changed nothing, or is more than ${LIMITS.history} changes back.`;
    draft.marks.undoes = step.id;
    return retrace(draft, step, reversed(step.changes), "Undone");
  },

  redo(draft) {
    const step = draft.start.history.undone.at(-1);
    if (!step) return "There is nothing to redo.";
    draft.marks.redoes = step.id;
    return retrace(draft, step, step.changes, "Redone");
  },
};

function retrace(draft: Draft, step: Step, changes: readonly Change[], verb: string): Outcome {
  const later = draft.start.history.done.filter((it) => it.seq > step.seq);
  const changed = applied(draft.state, changes);
  const next = changed ?? draft.state;
  const missed = missing(next);
  const lacksMap = next.fight?.placed === true && next.map === null;
  const needs = (it: Step): boolean =>
    missed.some((id) => JSON.stringify(it.changes).includes(`"${id}"`)) ||
    (lacksMap && it.changes.some(({ path }) => path[0] === "fight" || path[0] === "map"));
  const blocker = later.findLast((it) => collides(it.changes, changes) || needs(it));
  const fits = changed !== undefined && missed.length === 0 && !lacksMap;
  if (blocker) return `A later change by ${blocker.by} is in the way: “${blocker.title}”. Undo that first.`;
  if (!fits) return `The table has changed too much since “${step.title}”.`;
  draft.state = next;
  for (const [id, { seat }] of Object.entries(next.actors)) {
    if (seat !== null && !find(next.seats, seat)) draft.set(["actors", id, "seat"], null);
  }
  draft.say(`${verb}: ${step.title}`);
  draft.marks.cover = step.publicTitle === null ? [] : [{ kind: "event", words: [`${verb}: ${step.publicTitle}`] }];
  return passHiddenTurn(draft);
}

/** One who is hidden again cannot keep the turn, any more than one who was hidden all along. */
function passHiddenTurn(draft: Draft): Outcome {
  const { state, notes, marks } = draft;
  if (!find(state.actors, state.fight?.active ?? "")?.hidden) return undefined;
  const said = notes.length;
  // Loading the fight passes the turn on.
  const outcome = staged(draft, ({ fight: _loaded }) => undefined);
  marks.cover = [...(marks.cover ?? []), ...notes.slice(said)];
  marks.sequel = changesBetween(state, draft.state);
  return outcome;
}

/** The state after some changes, unless one of them does not start from what is there. */
function applied(start: TableState, changes: readonly Change[]): TableState | undefined {
  let state = start;
  for (const change of changes) {
    if (!isReady(state, change)) return undefined;
    state = patched(state, [change]);
  }
  return state;
}

function collides(some: readonly Change[], others: readonly Change[]): boolean {
  return some.some((one) => others.some((other) => overlaps(one.path, other.path)));
}

function isReady(state: TableState, { path, before }: Change): boolean {
  return isMap(valueAt(state, path.slice(0, -1))) && isSame(valueAt(state, path), before);
}

/** Those who fight, or have a part in a call, and yet do not exist. */
function missing({ fight, calls, actors }: TableState): string[] {
  const fighting = fight?.order.filter((id) => !fight.combatants[id]?.gone) ?? [];
  const called = Object.values(calls).flatMap((call) => [...Object.keys(call.waiting), call.opponent?.actor ?? []]);
  return [...fighting, ...called.flat()].filter((id) => !find(actors, id));
}
