import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { command, data, dataMap, flag, id, ids, name, number, path } from "./parts.ts";

export const SHEETS = [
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
] as const;
