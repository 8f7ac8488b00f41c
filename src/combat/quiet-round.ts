import { EVENTS } from "../game/model/play/event.ts";
import type { RunContext } from "../rules/run-context.ts";
import type { Actor } from "../rules/state/actor.ts";
import { type Clock, clockOf, tickEffects } from "../rules/state/effects.ts";
import { raiseEvent } from "../rules/steps/events.ts";

/** A round outside a fight: everyone has a turn in which they do nothing, and all the turns pass at once. */
export function passQuietRound(context: RunContext, actors: readonly Actor[]): void {
  const raise = (event: number): void => {
    for (const actor of actors) {
      context.begin();
      raiseEvent(context, actor, event);
    }
  };
  const tick = (moment: Clock["until"]): void => {
    for (const actor of actors) {
      const timers = new Set(actor.effects.flatMap((effect) => clockOf(effect)?.whose ?? []));
      for (const whose of timers) tickEffects(context, actor, whose, moment);
    }
  };
  raise(EVENTS.round);
  tick("start");
  raise(EVENTS.turn);
  raise(EVENTS.turn_end);
  tick("end");
}
