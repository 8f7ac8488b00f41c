import type { DataMap } from "../../game/document/data.ts";
import { harmTaken } from "../../rules/state/health.ts";
import { memo } from "../memo.ts";
import { gameOf, isRuleFault, sharedRules } from "../rules/rules.ts";
import { mapped } from "../state/mapped.ts";
import type { ById, Rules, TableState } from "../state/state.ts";
import { find } from "../state/state.ts";
import type { TableCache } from "../state/table-cache.ts";
import type { ActorView } from "./view.ts";

export type Look = Pick<ActorView, "condition" | "effects">;

/** Each sheet's look, once it is worked out under some rules. Loading 500 sheets for it takes most of a second. */
const knownLooks = memo((_: Rules) => new WeakMap<DataMap, Look>());

/** The looks that are known, by actor, to be stored beside a snapshot. */
export function looksOf({ rules, actors }: TableState): ById<Look> {
  return mapped(actors, ({ data }) => knownLooks(rules).get(data));
}

/** Takes back what `looksOf` gave for this state, so that a table opens without loading its sheets. */
export function recallLooks({ rules, actors }: TableState, looks: ById<Look>): void {
  const known = knownLooks(sharedRules(rules));
  for (const [id, { data }] of Object.entries(actors)) {
    const look = find(looks, id);
    if (look) known.set(data, look);
  }
}

/** What anyone can tell of an actor by looking. */
export function visibleCondition(cache: TableCache, rules: Rules, id: string, data: DataMap): Look {
  const known = knownLooks(rules).get(data);
  if (known) return known;
  try {
    const actor = cache.actor(gameOf(rules), id, data);
    const look = actor.meter.run((): Look => {
      const effects = actor.effects.filter(({ entry }) => !entry?.hidden).map(({ name }) => name);

      return { condition: actor.isOut ? "out" : harmTaken(actor) > 0 ? "hurt" : "unhurt", effects };
    });
    knownLooks(rules).set(data, look);
    return look;
  } catch (error) {
    // One sheet that the rules cannot work out must not take everyone's view with it.
    if (isRuleFault(error)) return { condition: "unhurt", effects: [] };
    throw error;
  }
}
