import type { Board } from "../board/board.ts";
import type { Relation } from "../game/model/sheet/relation.ts";
import type { Actor } from "./state/actor.ts";

/** Who is present, whose side they are on, and how far apart. A fight is one kind. */
export interface Surroundings {
  readonly fighting: boolean;
  /** Everyone present. */
  actors(): readonly Actor[];
  related(actor: Actor, other: Actor, relation: Relation): boolean;
  /** `undefined` when nobody knows, as without a map. */
  distance(from: Actor, to: Actor): number | undefined;

  /** Whether a wall or a shut door is between them. Without this, none ever is. */
  isWalledOff?(one: Actor, other: Actor): boolean;
}

/** Outside a fight there are no sides. */
export function peace(actors: readonly Actor[], board?: Board): Surroundings {
  return {
    fighting: false,
    actors: () => actors,
    related: (actor, other, relation) => actor !== other || relation === "combatant" || relation === "ally",
    distance: (from, to) => board?.distance(from.id, to.id),

    isWalledOff: (one, other) => board?.isWalledOff(one.id, other.id) ?? false,
  };
}
