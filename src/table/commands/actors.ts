import { enlist, reveal } from "../creatures.ts";
import type { Draft, Handlers, Outcome } from "../draft.ts";
import { staged } from "../stage.ts";
import { find, nameOf } from "../state.ts";
import { excuse } from "./calls.ts";
import { NO_SEAT } from "./seats.ts";

const CLEARED = "The creatures are cleared away";

export const ACTORS: Handlers<"character.claim" | "creature.add" | "creature.clear" | "actor.token" | "actor.remove"> =
  {
    "character.claim"(draft, { actor, seat = draft.sender.id }) {
      const { kind, open, hidden, seat: current } = draft.record(actor);
      const isTaking = kind === "character" && open && current === null && seat === draft.sender.id;
      const isLeaving = current === draft.sender.id && seat === null;
      if (!draft.isGm && !isTaking && !isLeaving) return `${nameOf(draft.record(actor))} is not free to be picked up.`;
      const player = seat === null ? undefined : find(draft.state.seats, seat);
      if (seat !== null && (!player || player.role === "tv")) return NO_SEAT;
      draft.assign(["actors", actor], { seat, ...(player?.role === "player" && { open: true, hidden: false }) });
      if (hidden && player?.role === "player") reveal(draft, actor);
      draft.say({ actor }, player ? ` is now played by ${player.name}` : " is free to be picked up");
      return undefined;
    },

    "creature.add"(draft, { groups }) {
      const joiners = enlist(draft, groups);
      if (typeof joiners === "string") return joiners;
      for (const { id } of joiners) draft.say({ actor: id }, " appears");
      return undefined;
    },

    "actor.token"(draft, { actor, hidden, open, size, portrait }) {
      const was = draft.record(actor);
      if (!draft.isGm && (hidden ?? open ?? size) !== undefined) return "A player can change only the portrait.";
      const isPlayed = was.seat !== null && find(draft.state.seats, was.seat)?.role === "player";
      if (isPlayed && (hidden === true || open === false))
        return `${nameOf(was)} cannot be kept from their own player.`;
      draft.assign(["actors", actor], { hidden, open, size, portrait });
      if (hidden === false && was.hidden) {
        reveal(draft, actor);
        draft.say({ actor }, " appears");
      } else draft.sayToGm({ actor }, hidden && !was.hidden ? " is hidden" : "'s token is changed");
      // Loading the fight passes the turn on, if it was this one's.
      return staged(draft, ({ fight: _loaded }) => undefined);
    },

    "actor.remove"(draft, { actor }) {
      draft.say({ actor }, " is taken off the table");
      return remove(draft, actor);
    },

    "creature.clear"(draft) {
      if (draft.state.fight) return "End the fight first.";
      const creatures = Object.entries(draft.state.actors).filter(
        ([, it]) => it.kind === "creature" && it.seat === null,
      );
      if (creatures.length === 0) return "There are no creatures to clear away.";
      // Players hear of it only if they could see one of them.
      if (creatures.some(([, { hidden }]) => !hidden)) draft.say(CLEARED);
      else draft.sayToGm(CLEARED);
      for (const [actor] of creatures) remove(draft, actor);
      return undefined;
    },
  };

function remove(draft: Draft, actor: string): Outcome {
  const outcome = staged(draft, (stage) => {
    const combatant = stage.fight?.find(stage.actor(actor));
    if (combatant) stage.fight?.leave(combatant, "leave");
    return undefined;
  });
  for (const [id, call] of Object.entries(draft.state.calls)) {
    if (call.opponent?.actor === actor) draft.set(["calls", id]);
    else excuse(draft, id, actor);
  }
  draft.set(["actors", actor]);
  return outcome;
}
