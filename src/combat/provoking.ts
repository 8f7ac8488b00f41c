import type { Place } from "../board/place.ts";
import { gap } from "../board/place.ts";
import { NUMBER } from "../formula/value.ts";
import { formulaOf } from "../game/load/formula.ts";
import type { Actor } from "../rules/state/actor.ts";
import { respond } from "../rules/steps/reactions.ts";
import { runRoutine } from "../rules/steps/steps.ts";
import type { Combatant } from "./combatant.ts";
import type { Fight } from "./fight.ts";

/** Lets each enemy react before a combatant moves to a place. Gives whether the combatant can still go. */
export function provoke(fight: Fight, mover: Combatant, to: Place): boolean {
  const event = fight.game.vocabulary.enemyMoves;
  if (!event || mover.actor.isHidden) return true;
  for (const { actor, token, side, gone } of fight.combatants) {
    const response = actor.responses[event.index];
    if (!response || gone || actor.isOut || side === mover.side || !token.isPlaced) continue;
    if (fight.board.isScreened(token, mover.token)) continue;
    const values = [mover.actor, token.distanceTo(mover.token), gap(token, to, token.bulk + mover.token.bulk)];
    const inputs = values.map((value) => formulaOf({ kind: "constant", type: NUMBER, value }));
    actor.enlist(mover.actor);
    actor.meter.run(() => respond(fight.context, actor, response, inputs, actor.newFrame(), runRoutine));
    if (mover.actor.isOut) return false;
  }
  return true;
}

/** A rider and its mount share a place. */
export function carryAlong(fight: Fight, { actor, token }: Combatant): void {
  const { mount } = fight.game.roles;
  if (!mount) return;
  const mountOf = (rider: Actor): Actor | undefined =>
    (rider.stored[mount.index] ? (rider.get(mount) as Actor | null) : null) ?? undefined;
  const beast = mountOf(actor) ?? actor;
  for (const other of fight.combatants)
    if (other.actor === beast || mountOf(other.actor) === beast) other.token.moveTo(token);
}
