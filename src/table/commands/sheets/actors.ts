import { blankSheet } from "../../../rules/state/company.ts";
import { enlist, reveal } from "../../fights/creatures.ts";
import { gameOf } from "../../rules/rules.ts";
import { isOutOfSight, isUnseen } from "../../scenes/sighting.ts";
import { isShared, sheetKindOf } from "../../sheets/sheet-kinds.ts";
import { withLoadedActors } from "../../state/loaded-actors.ts";
import { sceneAt } from "../../state/scenes.ts";
import { find, nameOf, newRecord } from "../../state/state.ts";
import type { HandlerResult, Handlers, Transaction } from "../../transaction.ts";
import { excuse } from "../rolls/calls.ts";
import { NO_SEAT } from "../seats.ts";

const CLEARED = "The creatures are cleared away";

export const ACTORS: Handlers<
  "character.claim" | "creature.add" | "creature.clear" | "sheet.add" | "actor.token" | "actor.remove"
> = {
  "character.claim"(transaction, { actor, seat = transaction.sender.id }) {
    const { kind, open, hidden, seat: current } = transaction.record(actor);
    const isTaking = kind === "character" && open && current === null && seat === transaction.sender.id;
    const isLeaving = current === transaction.sender.id && seat === null;
    if (!transaction.isGm && !isTaking && !isLeaving)
      return `${nameOf(transaction.record(actor))} is not free to be picked up.`;
    const player = seat === null ? undefined : find(transaction.state.seats, seat);
    if (seat !== null && (!player || player.role === "tv")) return NO_SEAT;
    transaction.assign(["actors", actor], { seat, ...(player?.role === "player" && { open: true, hidden: false }) });
    if (hidden && player?.role === "player") reveal(transaction, actor);
    transaction.say({ actor }, player ? ` is now played by ${player.name}` : " is free to be picked up");
    return undefined;
  },

  "creature.add"(transaction, { groups }) {
    const joiners = enlist(transaction, groups);
    if (typeof joiners === "string") return joiners;
    for (const { id } of joiners) transaction.say({ actor: id }, " appears");
    return undefined;
  },

  "sheet.add"(transaction, { kind: name }) {
    const kind = gameOf(transaction.state.rules).vocabulary.sheet(name);
    if (!kind) return `This game has no kind of sheet called “${name}”.`;
    if (kind.shared) return `A table has only one ${kind.label.toLowerCase()}.`;
    const actor = transaction.create("actors", newRecord("sheet", blankSheet(kind), transaction.scene));
    transaction.say("A new sheet: ", { actor });
    return undefined;
  },

  "actor.token"(transaction, { actor, hidden, open, size, portrait }) {
    const was = transaction.record(actor);
    if (!transaction.isGm && (hidden ?? open ?? size) !== undefined) return "A player can change only the portrait.";
    const isPlayed = was.seat !== null && find(transaction.state.seats, was.seat)?.role === "player";
    if (isPlayed && (hidden === true || open === false)) return `${nameOf(was)} cannot be kept from their own player.`;
    transaction.assign(["actors", actor], { hidden, open, size, portrait });
    if (hidden === false && was.hidden) {
      transaction.set(["actors", actor, "unmet"], isOutOfSight(transaction.state, actor) || undefined);
      reveal(transaction, actor);
      transaction.say({ actor }, " appears");
    } else transaction.sayToGm({ actor }, hidden && !was.hidden ? " is hidden" : "'s token is changed");
    // Loading the fight passes the turn on, if it was this one's.
    return withLoadedActors(transaction, ({ fight: _loaded }) => undefined);
  },

  "actor.remove"(transaction, { actor }) {
    const [game, record] = [gameOf(transaction.state.rules), transaction.record(actor)];
    if (isShared(game, sheetKindOf(game, record.data), record))
      return `The rules read ${nameOf(record)}, so it stays. You can hide it from the players.`;
    transaction.say({ actor }, " is taken off the table");
    return removeActor(transaction, actor);
  },

  "creature.clear"(transaction) {
    if (transaction.fight) return "End the fight first.";
    const creatures = Object.entries(sceneAt(transaction.state, transaction.scene).actors).filter(
      ([, it]) => it.kind === "creature" && it.seat === null,
    );
    if (creatures.length === 0) return "There are no creatures to clear away.";
    // Players hear of it only if they could see one of them.
    if (creatures.some(([id]) => !isUnseen(transaction.state, id))) transaction.say(CLEARED);
    else transaction.sayToGm(CLEARED);
    for (const [actor] of creatures) removeActor(transaction, actor);
    return undefined;
  },
};

export function removeActor(transaction: Transaction, actor: string): HandlerResult {
  const outcome = withLoadedActors(transaction, (loaded) => {
    const combatant = loaded.fight?.find(loaded.actor(actor));
    if (combatant) loaded.fight?.leave(combatant, "leave");
    return undefined;
  });
  for (const [id, call] of Object.entries(transaction.state.calls)) {
    if (call.opponent?.actor === actor) transaction.set(["calls", id]);
    else excuse(transaction, id, actor);
  }
  transaction.set(["actors", actor]);
  return outcome;
}
