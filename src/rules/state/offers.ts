import type { Surroundings } from "../surroundings.ts";
import type { Actor, Offer } from "./actor.ts";

/** The actions that belong in an actor's menu just now. Each may still be refused. */
export function offersOn(surroundings: Surroundings, actor: Actor): Offer[] {
  const when = surroundings.fighting ? "fight" : "peace";
  return actor.meter.run(() =>
    actor.offers.filter(({ action, source }) => source.active && (action.during === when || action.during === "any")),
  );
}
