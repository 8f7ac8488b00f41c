import { z } from "zod";
import { LIMITS } from "../../limits.ts";
import { anyway, command, dataMap, flag, id, ids, name, place, text } from "./parts.ts";

/** `gm` is for the roller and the GM. `blind` is for the GM alone. */
export const audience = z.enum(["public", "gm", "blind"]);

const side = z.object({ actor: id, inputs: dataMap }).readonly();

/** `typed` asks for real dice, or not, whatever the seat prefers. */
const rolled = { audience: audience.optional(), typed: flag };

export const ROLLS = [
  /** The free dice box. With an actor, the formula can read its sheet. */
  command("roll", { formula: text, actor: id.optional(), ...rolled }),
  command("check", { actor: id, check: name, inputs: dataMap, opponent: side.optional(), ...rolled, ...anyway }),
  /** In a fight or out of one. */
  command("act", { actor: id, action: name, inputs: dataMap, ...rolled, ...anyway }),
  /** Rolls on a random table, or turns up a deck's next card. With an actor, the card goes to its hand. */
  command("table.draw", { table: name, column: name.optional(), actor: id.optional(), ...rolled }),
  /** Puts back the cards or rows that are out. */
  command("table.shuffle", { table: name }),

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
  /** Puts another face in place of the last that the sender typed. */
  command("pending.correct", { pending: id, face: z.int() }),
  command("pending.rest", { pending: id }),
  command("pending.area", { pending: id, inside: ids, at: place.optional() }),
  /** `key` is the question's, and `chosen` has the ids of options. */
  command("pending.choose", { pending: id, key: text, chosen: z.array(text).max(LIMITS.group).readonly() }),
  command("pending.cancel", { pending: id }),
] as const;
