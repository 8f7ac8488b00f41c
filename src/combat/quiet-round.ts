import { EVENTS } from "../game/events.ts";
import type { Actor } from "../rules/actor.ts";
import { type Clock, clockOf, tickEffects } from "../rules/effects.ts";
import { raiseEvent } from "../rules/events.ts";
import type { Scene } from "../rules/scene.ts";

/** A round outside a fight: everyone has a turn in which they do nothing, and all the turns pass at once. */
export function passQuietRound(scene: Scene, actors: readonly Actor[]): void {
  const raise = (event: number): void => {
    for (const actor of actors) {
      scene.begin();
      raiseEvent(scene, actor, event);
    }
  };
  const tick = (moment: Clock["until"]): void => {
    for (const actor of actors) {
      const timers = new Set(actor.effects.flatMap((effect) => clockOf(effect)?.whose ?? []));
      for (const whose of timers) tickEffects(scene, actor, whose, moment);
    }
  };
  raise(EVENTS.round);
  tick("start");
  raise(EVENTS.turn);
  raise(EVENTS.turn_end);
  tick("end");
}
