import type { Relation } from "../game/types.ts";
import type { Actor } from "./actor.ts";

/** Who is there, and where. A fight is one kind of ground. */
export interface Ground {
  readonly fighting: boolean;
  /** Everyone present. */
  actors(): readonly Actor[];
  related(actor: Actor, other: Actor, relation: Relation): boolean;
  /** `undefined` when nobody knows, as without a map. */
  distance(from: Actor, to: Actor): number | undefined;
}

/** Outside a fight there are no sides and no places. */
export function peace(actors: readonly Actor[]): Ground {
  return {
    fighting: false,
    actors: () => actors,
    related: (actor, other, relation) => actor !== other || relation === "combatant" || relation === "ally",
    distance: () => undefined,
  };
}
