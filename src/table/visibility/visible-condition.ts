import type { DataMap } from "../../game/document/data.ts";
import { harmTaken } from "../../rules/state/health.ts";
import { gameOf, isRuleFault } from "../rules/rules.ts";
import type { Rules } from "../state/state.ts";
import type { TableCache } from "../state/table-cache.ts";
import type { ActorView } from "./view.ts";

type Look = Pick<ActorView, "condition" | "effects">;

/** What anyone can tell of an actor by looking. */
export function visibleCondition(cache: TableCache, rules: Rules, id: string, data: DataMap): Look {
  try {
    const actor = cache.actor(gameOf(rules), id, data);
    return actor.meter.run(() => {
      const effects = actor.effects.filter(({ entry }) => !entry?.hidden).map(({ name }) => name);

      return { condition: actor.isOut ? "out" : harmTaken(actor) > 0 ? "hurt" : "unhurt", effects };
    });
  } catch (error) {
    // One sheet that the rules cannot work out must not take everyone's view with it.
    if (isRuleFault(error)) return { condition: "unhurt", effects: [] };
    throw error;
  }
}
