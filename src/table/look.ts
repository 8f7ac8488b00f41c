import type { DataMap } from "../game/data.ts";
import type { Actor } from "../rules/actor.ts";
import { liveActor } from "./live.ts";
import { gameOf, isRuleFault } from "./rules.ts";
import type { Rules } from "./state.ts";
import type { ActorView } from "./view.ts";

type Look = Pick<ActorView, "condition" | "effects">;

/** What anyone can tell of an actor by looking. */
export function lookOf(rules: Rules, id: string, data: DataMap): Look {
  try {
    const actor = liveActor(gameOf(rules), id, data);
    return actor.meter.run(() => {
      const effects = actor.effects.filter(({ entry }) => !entry?.hidden).map(({ name }) => name);
      return { condition: actor.isOut ? "out" : isHurt(actor) ? "hurt" : "unhurt", effects };
    });
  } catch (error) {
    // One sheet that the rules cannot work out must not take everyone's view with it.
    if (isRuleFault(error)) return { condition: "unhurt", effects: [] };
    throw error;
  }
}

function isHurt(actor: Actor): boolean {
  const { health } = actor.game.roles;
  if (!health) return false;
  const best = health.start ?? (health.goesUp ? health.min : health.max);
  const lost = (best ? actor.number(best) : 0) - actor.number(health);
  return health.goesUp ? lost < 0 : lost > 0;
}
