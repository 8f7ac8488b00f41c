import { z } from "zod";
import type { Data, DataMap } from "../game/data.ts";
import { isData, isDataMap, LIMITS } from "./limits.ts";

const id = z.string().min(1).max(64);
const ids = z.array(id).max(LIMITS.actors).readonly();
const name = z.string().trim().min(1).max(LIMITS.name);
const text = z.string().max(LIMITS.text);
const number = z.number().min(-1e9).max(1e9);
const data = z.custom<Data>((value) => isData(value), "is too large or too deeply nested");
const dataMap = z.custom<DataMap>(isDataMap, "must be names with values, and not too large or too deeply nested");
const path = z.array(z.string().max(LIMITS.name)).min(1).max(LIMITS.depth).readonly();
const flag = z.boolean().optional();

/** `gm` is for the roller and the GM. `blind` is for the GM alone. */
const audience = z.enum(["public", "gm", "blind"]);

/** In the game's unit. */
const place = z.object({ x: number, y: number }).readonly();

const gameMap = z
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
const group = z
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

const side = z.object({ actor: id, inputs: dataMap }).readonly();

/** `typed` asks for real dice, or not, whatever the seat prefers. */
const rolled = { audience: audience.optional(), typed: flag };

/** The GM does it even though the rules refuse, and the log says so. */
const anyway = { anyway: flag };

function command<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

const ROLLS = [
  /** The free dice box. With an actor, the formula can read its sheet. */
  command("roll", { formula: text, actor: id.optional(), ...rolled }),
  command("check", { actor: id, check: name, inputs: dataMap, opponent: side.optional(), ...rolled, ...anyway }),
  /** Rolls a new character's numbers in the open. The builder reads them from the log. */
  command("method.roll", { method: name, typed: flag }),
  /** In a fight or out of one. */
  command("act", { actor: id, action: name, inputs: dataMap, ...rolled, ...anyway }),
  command("call", {
    actors: ids,
    check: name,
    inputs: dataMap,
    hidden: z.array(name).max(LIMITS.group).readonly().optional(),
    accepts: z.array(dataMap).max(LIMITS.group).readonly().optional(),
    /** Whether an unskilled try is allowed. It is, unless this says no. */
    unskilled: flag,
    opponent: side.optional(),
    success: text.optional(),
    failure: text.optional(),
    audience: audience.optional(),
  }),
  /** `accept` picks one of the call's `accepts`. `inputs` adds what the GM left open. */
  command("call.roll", {
    call: id,
    actor: id,
    accept: z.int().min(0).optional(),
    inputs: dataMap.optional(),
    typed: flag,
  }),
  /** Answers a call without rolling, as one must who may not try. */
  command("call.pass", { call: id, actor: id }),
  command("call.cancel", { call: id }),
  /** From 1 to the die's sides, on a Fate die too. */
  command("pending.dice", { pending: id, face: z.int() }),
  command("pending.rest", { pending: id }),
  command("pending.area", { pending: id, inside: ids }),
  command("pending.cancel", { pending: id }),
] as const;

const SHEETS = [
  /** A player's character is their own. The GM's is for `seat`, or free to be picked up. */
  command("character.add", { data: dataMap, seat: id.optional() }),
  /** Picks up a free character. The GM may give any to any `seat`, or to none. */
  command("character.claim", { actor: id, seat: id.nullable().optional() }),
  /** Edits come from `patchBetween`. One without a value deletes. */
  command("actor.edit", {
    actor: id,
    edits: z
      .array(z.object({ path, value: data.optional() }).readonly())
      .max(LIMITS.edits)
      .readonly(),
  }),
  /** Adds to the stored number at a path, so that two changes at once both count. */
  command("actor.adjust", { actor: id, path, by: number }),
  /** `null` lifts the override. */
  command("actor.override", { actor: id, name, value: data }),
  /** Adds to a stored number of each, such as a level or points to spend. */
  command("actor.award", { actors: ids, field: name, amount: number }),
  command("actor.token", {
    actor: id,
    hidden: flag,
    open: flag,
    size: z.number().positive().max(100).optional(),
    portrait: id.nullable().optional(),
  }),
  command("actor.remove", { actor: id }),
  /** `list` is where the sheet holds it, and `item` is at least a name. `paying` takes its price too. */
  command("gear.add", { actor: id, list: name, item: dataMap, paying: flag }),
  command("gear.drop", { actor: id, list: name, item: id }),
  command("gear.equip", { actor: id, list: name, item: id, equipped: z.boolean() }),
  command("gear.give", { actor: id, list: name, item: id, to: id, quantity: z.int().min(1).optional() }),
  /** One of the game's effects, or any name with `changes`: what it adds to each value. */
  command("effect.add", {
    actor: id,
    name,
    changes: dataMap.optional(),
    /** It ends at the start or the end of the so-manyth turn of `actor`. Without this it lasts until removed. */
    until: z.object({ actor: id, at: z.enum(["start", "end"]), turns: z.int().min(1).max(1000) }).optional(),
  }),
  command("effect.remove", { actor: id, effect: id }),
] as const;

const FIGHTS = [
  /** It is on the map when the table has one, unless `placed` says no. `encounter` adds a prepared one and its map. */
  command("fight.start", { groups, encounter: id.optional(), map: gameMap.optional(), placed: flag }),
  command("fight.join", { groups, encounter: id.optional() }),
  command("fight.leave", { actor: id }),
  command("fight.flee", { actor: id, ...anyway }),
  /** `actor` and `round` say which turn ends, so that two people pressing at once end one turn. */
  command("fight.next", { actor: id, round: z.int().optional() }),
  command("fight.wait", { actor: id }),
  /** `null` puts it last. */
  command("fight.reorder", { actor: id, before: id.nullable() }),
  command("fight.score", { actor: id, score: number }),
  /** Spends movement: to a place on the map, or a distance without one. Outside a fight it just moves the token. */
  command("fight.move", { actor: id, to: z.union([place, number.positive()]), ...anyway }),
  command("fight.end", {}),
  /** Brings creatures to the table with no fight. Their sides are ignored. */
  command("creature.add", { groups }),
  /** Takes every creature that nobody plays off the table. */
  command("creature.clear", {}),
  /** Without `encounter` it makes a new one. */
  command("encounter.save", { encounter: id.optional(), name, text: text.optional(), groups, map: gameMap.nullable() }),
  command("encounter.remove", { encounter: id }),
  command("map.set", { map: gameMap.nullable() }),
  /** The GM puts anyone anywhere, for free. `null` takes the token off the map. */
  command("map.place", { actor: id, to: place.nullable() }),
  /** Places several in one step. */
  command("map.bring", {
    tokens: z
      .array(z.object({ actor: id, to: place }).readonly())
      .max(LIMITS.actors)
      .readonly(),
  }),
  command("map.ping", { at: place }),
] as const;

const TABLE = [
  /** `to` makes it a whisper to those seats. */
  command("chat", { text: text.trim().min(1), to: ids.optional() }),
  /** Without `entry`, the latest change. */
  command("undo", { entry: id.optional() }),
  command("redo", {}),
  command("notice.dismiss", { notice: id }),
  command("seat.add", { seat: id, name, role: z.enum(["gm", "player", "tv"]) }),
  /** The sender's own seat, unless the GM names another. */
  command("seat.set", { seat: id.optional(), name: name.optional(), typesDice: flag, typesDefenses: flag }),
  command("seat.remove", { seat: id }),
  command("table.set", {
    name: name.optional(),
    allowsTypedDice: flag,
    gmNotes: z.string().max(LIMITS.notes).optional(),
  }),
  command("table.night", {}),
  /** `doc` is a `Doc` as JSON text. `options` replaces all that were chosen. `added` tells the log what is new. */
  command("table.rules", {
    doc: z.string().max(LIMITS.game).optional(),
    added: text.optional(),
    options: z.record(name, z.string().max(LIMITS.name)).optional(),
  }),
] as const;

/** Only the server checks commands. The browser imports the types alone, and so carries no zod. */
export const COMMAND = z.discriminatedUnion("type", [...ROLLS, ...SHEETS, ...FIGHTS, ...TABLE]);

export type Command = z.infer<typeof COMMAND>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
export type Audience = z.infer<typeof audience>;
export type Place = z.infer<typeof place>;
export type GameMap = z.infer<typeof gameMap>;
export type Group = z.infer<typeof group>;
