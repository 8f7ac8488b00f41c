import { z } from "zod";
import { LIMITS } from "../../limits.ts";
import { command, data, dataMap, flag, id, ids, name, number, path } from "./parts.ts";

/** A number, or a formula such as `2d6`, which the table rolls. */
const amount = z.union([number, name]);

/** The name of the thing meant. A dropped thing's id is used again, so a late command could otherwise reach another. */
const named = z.string().max(LIMITS.sheet).optional();
const held = { actor: id, list: name, item: id, named };

export const SHEETS = [
  /** Picks up a free character. The GM may give any to any `seat`, or to none. */
  command("character.claim", { actor: id, seat: id.nullable().optional() }),
  /** Edits come from `patchBetween`. One without a value deletes. `from` is what its sender saw there, or `null`. */
  command("actor.edit", {
    actor: id,
    named,
    edits: z
      .array(z.object({ path, value: data.optional(), from: data.optional() }).readonly())
      .max(LIMITS.edits)
      .readonly(),
  }),
  /** Adds to the stored number at a path, so that two changes at once both count. Harm spills as the game says. */
  command("actor.adjust", { actor: id, path, by: amount, subtract: flag, named }),
  /** `null` lifts the override. */
  command("actor.override", { actor: id, name, value: data }),
  /** Adds to a stored number of each, such as a level or points to spend. */
  command("actor.award", { actors: ids, field: name, amount, subtract: flag }),
  command("actor.token", {
    actor: id,
    hidden: flag,
    open: flag,
    size: z.number().positive().max(100).optional(),
    portrait: id.nullable().optional(),
  }),
  command("actor.remove", { actor: id }),
  /** A blank sheet of one of the game's other kinds. */
  command("sheet.add", { kind: name }),
  /** `list` is where the sheet holds it, and `item` is at least a name. `paying` takes its price too. */
  command("gear.add", { actor: id, list: name, item: dataMap, paying: flag }),
  command("gear.drop", held),
  command("gear.equip", { ...held, equipped: z.boolean() }),
  command("gear.give", { ...held, to: id, quantity: z.int().min(1).optional() }),
] as const;
