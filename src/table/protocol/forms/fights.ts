import { z } from "zod";
import { LIMITS } from "../../limits.ts";
import { anyway, command, dataMap, flag, id, inScene, name, number, place, text } from "./parts.ts";

export const gameMap = z
  .object({
    /** The map's size and the width of one square, in the game's unit. */
    width: number.positive(),
    height: number.positive(),
    square: number.positive(),
    /** The picture's top left corner is at x, y, and `scale` of its pixels make one unit. */
    picture: z.object({ id, x: number, y: number, scale: number.positive() }).readonly().nullable(),
  })
  .readonly();

/** Who enters a fight: one at the table, some of the game's creatures, or an improvised opponent. */
export const group = z
  .object({
    who: z.union([
      z.object({ actor: id }),
      z.object({ creature: name }),
      /** `values` has the numbers that the game's `improvise` role asks for, by label. */
      z.object({ name, values: dataMap }),
      z.object({ data: dataMap }),
    ]),
    side: name,
    count: z.int().min(1).max(LIMITS.group).optional(),
    hidden: flag,
    /** Where the first stands. The rest line up beside it. */
    place: place.optional(),
  })
  .readonly();
const groups = z.array(group).max(LIMITS.actors).readonly();

export const FIGHTS = [
  /**
   * It is on the map when the scene has one, unless `placed` says no. `encounter` adds a prepared one and its map.
   * Another map gets a scene of its own, called `name`. `notes` are added to the scene's.
   */
  command("fight.start", {
    ...inScene,
    groups,
    encounter: id.optional(),
    map: gameMap.optional(),
    placed: flag,
    grouped: flag,
    name: name.optional(),
    notes: text.optional(),
  }),
  /** Here and at the start, `grouped` makes a group of each three or more like creatures that are in sight. */
  command("fight.join", { ...inScene, groups, encounter: id.optional(), grouped: flag }),
  /** Plays the turns of the group whose member `actor` is active. It stops at one whose target has fallen meanwhile. */
  command("fight.group", {
    actor: id,
    round: z.int(),
    turns: z
      .array(z.object({ member: id, to: place.optional(), action: name.optional(), inputs: dataMap.optional() }))
      .min(1)
      .max(LIMITS.actors)
      .readonly(),
  }),
  command("fight.leave", { actor: id }),
  /** A player flees on their turn. The GM can make anyone flee at any time. */
  command("fight.flee", { actor: id }),
  /** `actor` and `round` say which turn ends, so that two people pressing at once end one turn. */
  command("fight.next", { actor: id, round: z.int().optional() }),
  command("fight.wait", { actor: id }),
  /** `null` puts it last. */
  command("fight.reorder", { actor: id, before: id.nullable() }),
  command("fight.score", { actor: id, score: number }),
  /** Spends movement: to a place on the map, or a distance without one. Outside a fight it just moves the token. */
  command("fight.move", { ...inScene, actor: id, to: z.union([place, number.positive()]), ...anyway }),
  command("fight.end", inScene),
  /** Brings creatures to the table with no fight. Their sides are ignored. */
  command("creature.add", { ...inScene, groups }),
  /** Takes every creature that nobody plays out of the scene. */
  command("creature.clear", inScene),
  /** Without `encounter` it makes a new one. */
  command("encounter.save", { encounter: id.optional(), name, text: text.optional(), groups, map: gameMap.nullable() }),
  command("encounter.remove", { encounter: id }),
  command("map.set", { ...inScene, map: gameMap.nullable() }),
  /** The GM puts anyone anywhere, for free. `null` takes the token off the map. */
  command("map.place", { ...inScene, actor: id, to: place.nullable() }),
  /** Places several in one step. */
  command("map.bring", {
    ...inScene,
    tokens: z
      .array(z.object({ actor: id, to: place }).readonly())
      .max(LIMITS.actors)
      .readonly(),
  }),
  command("map.ping", { ...inScene, at: place }),
  /** One of the game's effects, or any name with `changes`: what it adds to each value. */
  command("effect.add", {
    actor: id,
    name,
    changes: dataMap.optional(),
    /** The effect ends at the start or end of `actor`'s Nth turn, N being `turns`. Otherwise it lasts until removed. */
    until: z.object({ actor: id, at: z.enum(["start", "end"]), turns: z.int().min(1).max(1000) }).optional(),
  }),
  command("effect.remove", { actor: id, effect: id }),
  /** Lets one round go by outside a fight. */
  command("round.pass", {}),
] as const;
