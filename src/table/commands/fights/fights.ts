import type { Combatant } from "../../../combat/combatant.ts";
import { Fight } from "../../../combat/fight.ts";
import { move } from "../../../combat/movement.ts";
import { enlist, type Joiner } from "../../fights/creatures.ts";
import { onFightsSides } from "../../fights/sides.ts";
import type { Command, CommandOf } from "../../protocol/command.ts";
import { lookAround, meet } from "../../scenes/exploring.ts";
import { sceneIn, stageOn } from "../../scenes/travel.ts";
import { type LoadedActors, withLoadedActors } from "../../state/loaded-actors.ts";
import { isFighting } from "../../state/scenes.ts";
import { find, nameOf } from "../../state/state.ts";
import type { HandlerResult, Handlers, Transaction } from "../../transaction.ts";
import { moveCombatant, moveToken } from "../scenes/moves.ts";
import { groupsAmong, playGroup } from "./groups.ts";
import { NO_ENCOUNTER } from "./map.ts";

const FIGHT_ON = "A fight is going on already. End it first, or add these to it.";
const NO_FIGHT = "There is no fight going on.";
const NO_TURNS = "This fight has no turns. The GM says when a round has passed.";

export const FIGHTS: Handlers<Extract<Command["type"], `fight.${string}`>> = {
  "fight.start"(transaction, command) {
    if (transaction.fight) return FIGHT_ON;
    const prepared = find(transaction.state.encounters, command.encounter ?? "");
    const { map = prepared?.map, name = prepared?.name, notes = prepared?.text } = command;
    if (map && command.placed !== false) stageOn(transaction, map, name ?? "A fight");
    if (transaction.fight) return FIGHT_ON;
    const scene = sceneIn(transaction);
    const placed = command.placed ?? (scene.map !== null && !scene.isPicture);
    if (placed && !scene.map) return "There is no map to fight on.";
    if (placed) transaction.set(["scenes", transaction.scene, "isPicture"], false);
    if (notes && !scene.notes.includes(notes)) {
      transaction.set(["scenes", transaction.scene, "notes"], `${notes}\n\n${scene.notes}`.trim());
    }
    transaction.say("A fight begins");
    const joiners = gather(transaction, command);
    if (typeof joiners === "string") return joiners;
    // Whoever is in sight has to be met before the first turn, or that turn would pass unseen.
    lookAround(transaction);
    if (!placed) for (const { id } of joiners) meet(transaction, id);
    return withLoadedActors(transaction, (loaded) => {
      const fight = new Fight(loaded.game, loaded.context, placed ? loaded.board : undefined);
      loaded.fight = fight;
      join(loaded, fight, joiners, command.grouped);
      fight.start();
      return undefined;
    });
  },

  "fight.join"(transaction, command) {
    if (!transaction.fight) return NO_FIGHT;
    const joiners = gather(transaction, command);
    if (typeof joiners === "string") return joiners;
    if (!transaction.fight.placed) for (const { id } of joiners) meet(transaction, id);
    return withLoadedActors(transaction, (loaded) => {
      if (loaded.fight) join(loaded, loaded.fight, joiners, command.grouped);
      if (loaded.notes.length === 0) transaction.sayToGm("The sides are changed");
      return undefined;
    });
  },

  "fight.leave": (transaction, { actor }) =>
    fighting(transaction, actor, (fight, combatant) => void fight.leave(combatant, "leave")),

  "fight.flee": (transaction, { actor }) =>
    fighting(transaction, actor, (fight, combatant) => {
      const unable = combatant.standing ? undefined : `${combatant.actor.name} is out of action.`;
      const refusal = transaction.isGm ? undefined : (fight.refuseTurn(combatant.actor) ?? unable);
      if (refusal === undefined) fight.leave(combatant, "flee");
      return refusal;
    }),

  "fight.next": (transaction, { actor, round }) =>
    fighting(transaction, actor, (fight, combatant) => {
      if (round !== undefined && round !== fight.round) return "That turn has ended already.";
      if (fight.game.initiative.isTurnless) return transaction.isGm ? void fight.endRound() : NO_TURNS;
      const refusal = fight.active || !transaction.isGm ? fight.refuseTurn(combatant.actor) : undefined;
      if (refusal === undefined) fight.endTurn();
      return refusal;
    }),

  "fight.group": (transaction, command) =>
    fighting(transaction, command.actor, (fight, { actor }, loaded) => {
      if (command.round !== fight.round) return "That turn has ended already.";
      return fight.refuseTurn(actor) ?? playGroup(loaded, fight, command.turns);
    }),

  "fight.wait": (transaction, { actor }) =>
    fighting(transaction, actor, (fight, combatant, loaded) => {
      if (fight.game.initiative.isTurnless) return NO_TURNS;
      const others = fight.order.filter((it) => it !== combatant && !loaded.isHidden(it.actor));
      const next = others.find(({ turn, standing }) => turn !== "done" && standing);
      return fight.refuseTurn(combatant.actor) ?? (next ? fight.wait(next) : "Nobody else is still to act this round.");
    }),

  "fight.reorder": (transaction, { actor, before }) =>
    fighting(transaction, actor, (fight, combatant, loaded) => {
      fight.reorder(combatant, before === null ? undefined : fight.find(loaded.actor(before)));
      transaction.sayToGm({ actor }, " is moved in the turn order");
      return undefined;
    }),

  "fight.score": (transaction, { actor: id, score }) =>
    fighting(transaction, id, (_, { actor }, { context, game }) => {
      context.set(actor, game.vocabulary.builtIn.initiative, score, actor);
      return undefined;
    }),

  "fight.move"(transaction, { actor, to }) {
    const { fight } = transaction;
    const record = transaction.record(actor);
    if (record.scene !== transaction.scene) return `${nameOf(record)} has left that scene.`;
    const isCounted = fight?.placed && isFighting(fight, actor) && transaction.record(actor).place !== null;
    if (typeof to !== "number" && !isCounted) return moveToken(transaction, actor, to);
    return fighting(transaction, actor, (live, combatant, loaded) =>
      transaction.attempt((force) => {
        const isFree = force || loaded.isHidden(combatant.actor);
        return typeof to === "number"
          ? move(live, combatant, to, isFree)
          : moveCombatant(transaction, live, combatant, to, isFree);
      }),
    );
  },

  "fight.end": (transaction) =>
    withLoadedActors(transaction, (loaded) => (loaded.fight ? void loaded.endFight() : NO_FIGHT)),
};

function fighting(
  transaction: Transaction,
  id: string,
  work: (fight: Fight, it: Combatant, loaded: LoadedActors) => HandlerResult,
): HandlerResult {
  return withLoadedActors(transaction, (loaded) => {
    const { fight } = loaded;
    if (!fight) return NO_FIGHT;
    const combatant = fight.find(loaded.actor(id));
    const isIn = combatant && (!combatant.gone || combatant === fight.active);
    return isIn ? work(fight, combatant, loaded) : `${loaded.actor(id).name} is not in the fight.`;
  });
}

type Gathering = CommandOf<"fight.start" | "fight.join">;

function gather(transaction: Transaction, { groups, encounter }: Gathering): Joiner[] | string {
  const prepared = encounter === undefined ? [] : find(transaction.state.encounters, encounter)?.groups;
  if (!prepared) return NO_ENCOUNTER;
  const present = prepared.filter(({ who }) => !("actor" in who) || find(transaction.state.actors, who.actor));
  if (groups.length + present.length === 0) return "Choose who fights.";
  const { fight, state } = transaction;
  return enlist(transaction, [...groups, ...(fight ? onFightsSides({ ...state, fight }, present) : present)]);
}

function join(loaded: LoadedActors, fight: Fight, joiners: readonly Joiner[], grouped = false): void {
  const groups = grouped ? groupsAmong(loaded.transaction, fight, joiners) : undefined;
  for (const { id, side } of joiners) fight.join(loaded.actor(id), side, undefined, groups?.get(id));
}
