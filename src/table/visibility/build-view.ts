import type { FightData } from "../../combat/fight-data.ts";
import type { DataMap } from "../../game/document/data.ts";
import type { Game } from "../../game/model/game.ts";
import { memo } from "../memo.ts";
import { showingFor } from "../pages/page.ts";
import { lastTyped, mayCancel } from "../pending/pending.ts";
import { playersRules } from "../rules/players-rules.ts";
import { gameOf } from "../rules/rules.ts";
import { sceneOf } from "../scenes/party.ts";
import type { UndoRecord } from "../state/history.ts";
import { SOMETHING } from "../state/journal-entry.ts";
import { mapped } from "../state/mapped.ts";
import { type ById, type Call, find, nameOf, type Pending, type Rules, type TableState } from "../state/state.ts";
import type { TableCache } from "../state/table-cache.ts";
import type { LiveSnapshot } from "../transaction.ts";
import type { Sighted } from "./scene-view.ts";
import { actorsSeen, sceneSummaries, sceneView } from "./scene-view.ts";
import { privateFields, withoutHidden, withoutPrivate } from "./sheet-secrets.ts";
import { travelsSeen } from "./travel-view.ts";
import type { ActorView, PendingView, View } from "./view.ts";
import { visibleCondition } from "./visible-condition.ts";

type Actors = TableState["actors"];

/** The one place that decides what a seat may see. It is an allow-list, so a new field is secret until added here. */
export function viewOf({ state, history, cache }: LiveSnapshot, id: string): View {
  const seat = find(state.seats, id);
  if (!seat) throw new Error(`There is no seat ${id}.`);
  const { name, allowsTypedDice, night, rules, stash, shop, encounters, notices } = state;
  const scene = sceneOf(state, id);
  const [map, fight] = [find(state.scenes, scene)?.map ?? null, find(state.fights, scene) ?? null];
  const isGm = seat.role === "gm";
  const actors = actorsSeen(state, scene, isGm);
  const concernsMe = ({ seat, question }: Pending): boolean => isGm || seat === id || question.seat === id;
  return {
    name,
    me: { id, ...seat },
    allowsTypedDice,
    night,
    map,
    scene: sceneView(state, scene, isGm),
    seats: seatsView(state.seats),
    rules: isGm ? rules : playersRules(rules),
    actors: isGm ? gmActors(rules)(actors, cache) : seatsActors(playersActors(rules)(actors, cache), gameOf(rules), id),
    fight: isGm ? fight : fight && playersFight(fight)(actors, gameOf(rules)),
    calls: isGm ? state.calls : mapped(state.calls, (call) => playersCall(call, actors, id)),
    pending: mapped(state.pending, (pending) => (concernsMe(pending) ? pendingView(pending, id, isGm) : undefined)),
    showing: showingFor(state, { id, role: seat.role }),
    travels: travelsSeen(state, id, isGm),
    stash,
    shop,
    undo: isGm ? (history.done.at(-1)?.title ?? null) : null,
    redo: isGm ? (history.undone.at(-1)?.title ?? null) : null,
    gm: isGm
      ? { scenes: sceneSummaries(state), encounters, notices, piles: state.piles, undoable: idsOf(history.done) }
      : null,
  };
}

const idsOf = memo((steps: readonly UndoRecord[]): ById<true> => Object.fromEntries(steps.map(({ id }) => [id, true])));

const seatsView = memo((seats: TableState["seats"]) => mapped(seats, ({ name, role }) => ({ name, role })));

const fullActor = memo((rules: Rules) =>
  memo((record: Sighted, id: string, cache: TableCache): ActorView => {
    const { kind, seat, hidden, open, size, portrait, place, data, reopened, drafts, away, unseen } = record;
    const token = { kind, name: nameOf(record), seat, hidden, open, size, portrait, place };
    return {
      ...token,
      ...visibleCondition(cache, rules, id, data),
      data,
      ...(reopened && { reopened }),
      ...(drafts && { drafts }),
      ...(away !== undefined && { away }),
      ...(unseen && { unseen }),
    };
  }),
);

const gmActors = memo((rules: Rules) =>
  memo((actors: Actors, cache: TableCache) => mapped(actors, (record, id) => fullActor(rules)(record, id, cache))),
);

const playersActors = memo((rules: Rules) =>
  memo((actors: Actors, cache: TableCache) =>
    mapped(actors, (record, id): ActorView | undefined => {
      if (record.hidden) return undefined;
      const full = fullActor(rules)(record, id, cache);
      if (!record.open) return withoutNumbers(full);
      const data = withoutHidden(gameOf(rules), record.data, actors);
      return data === record.data ? full : { ...full, data };
    }),
  ),
);

function seatsActors(actors: ById<ActorView>, game: Game, seat: string): ById<ActorView> {
  if (privateFields(game).length === 0) return actors;
  return mapped(actors, (seen) => (seen.seat === seat ? seen : withoutPrivate(seen, game)));
}

const withoutNumbers = memo(
  ({ reopened: _reopened, drafts: _drafts, ...seen }: ActorView): ActorView => ({ ...seen, data: null }),
);

const playersFight = memo((fight: FightData) =>
  memo((actors: Actors, { initiative }: Game): FightData => {
    const order = fight.order.filter((id) => find(actors, id)?.hidden === false);
    const listed = order.toSorted((a, b) => (fight.combatants[a]?.listed ?? 0) - (fight.combatants[b]?.listed ?? 0));
    const combatants = listed.flatMap((id, index) => {
      const combatant = fight.combatants[id];
      if (!combatant) return [];
      const { side, score, turn, gone, walked } = combatant;
      const numbers = actors[id]?.open ? { score, ...(walked && { walked }) } : { score: 0 };
      return [
        [id, { side, turn: initiative.isTurnless ? "due" : turn, gone, listed: index, rollOffs: [], ...numbers }],
      ];
    });
    const active = order.find((id) => id === fight.active && !initiative.isTurnless) ?? null;
    return { round: fight.round, placed: fight.placed, active, order, combatants: Object.fromEntries(combatants) };
  }),
);

function playersCall(call: Call, actors: Actors, seat: string): Call | undefined {
  const mine = (id: string): boolean => actors[id]?.seat === seat && !actors[id]?.hidden;
  const waiting = mapped(call.waiting, (_, id) => mine(id) || undefined);
  if (Object.keys(waiting).length === 0) return undefined;
  const { check, hidden, unskilled, success, failure, audience } = call;
  const told = (given: DataMap): DataMap => mapped(given, (value, name) => (hidden.includes(name) ? undefined : value));
  const [inputs, accepts] = [told(call.inputs), call.accepts.map(told)];
  const rival = call.opponent && find(actors, call.opponent.actor);
  const opponent = call.opponent && {
    actor: rival?.hidden === false ? call.opponent.actor : SOMETHING,
    inputs: rival?.open && !rival.hidden ? told(call.opponent.inputs) : {},
  };
  return { waiting, check, inputs, hidden, accepts, unskilled, opponent, success, failure, audience };
}

function pendingView(pending: Pending, reader: string, isGm: boolean): PendingView {
  const { seat, command, question, answers } = pending;
  const last = lastTyped(pending, reader);
  const faces = answers.flatMap((answer) => ("face" in answer && answer.typedBy === reader ? answer.face : []));
  return {
    seat,
    asked: question.seat,
    question: isGm || question.seat === reader ? question : null,
    faces,
    lastDie: last ? { sides: last.sides, fate: last.fate ?? false } : null,
    mayCancel: isGm || mayCancel(pending, reader),
    ...(command.type === "call.roll" &&
      (isGm || seat === reader) && { answering: { call: command.call, actor: command.actor } }),
  };
}

/** The pictures that a view shows, which are all that its seat may fetch. */
export function picturesIn({ map, actors, gm }: View): Set<string> {
  const maps = [map, ...Object.values(gm?.encounters ?? {}).map((encounter) => encounter.map)];
  const portraits = Object.values(actors).flatMap((actor) => actor.portrait ?? []);
  return new Set([...maps.flatMap((it) => it?.picture?.id ?? []), ...portraits]);
}
