import type { DataMap } from "../../game/document/data.ts";
import { healthTracks, lossIn } from "../../rules/state/health.ts";
import { gameOf, isRuleFault } from "../rules/rules.ts";
import { cachedActor } from "../state/actor-cache.ts";
import type { Rules } from "../state/state.ts";
import type { ActorView } from "./view.ts";

type Look = Pick<ActorView, "condition" | "effects">;

/** What anyone can tell of an actor by looking. */
export function visibleCondition(rules: Rules, id: string, data: DataMap): Look {
  try {
    const actor = cachedActor(gameOf(rules), id, data);
    return actor.meter.run(() => {
      const effects = actor.effects.filter(({ entry }) => !entry?.hidden).map(({ name }) => name);
      const isHurt = healthTracks(actor).some((track) => lossIn(track) > 0);
      return { condition: actor.isOut ? "out" : isHurt ? "hurt" : "unhurt", effects };
    });
  } catch (error) {
    // One sheet that the rules cannot work out must not take everyone's view with it.
    if (isRuleFault(error)) return { condition: "unhurt", effects: [] };
    throw error;
  }
}
