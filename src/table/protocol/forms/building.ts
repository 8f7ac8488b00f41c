import { z } from "zod";
import { LIMITS } from "../../limits.ts";
import { command, data, dataMap, flag, id, name, number } from "./parts.ts";

/** The path of an entry or a held thing in its character's data. The character's own is empty. */
const thing = z.string().max(LIMITS.text);

/** One action in the builder. It records the intent and not the result, so it still applies if the sheet changes. */
export const builderChoice = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("buy"), thing, purchase: name }),
  /** Without `purchase`, it puts back to its start an entry that no purchases explain. */
  z.object({ kind: z.literal("takeBack"), thing, purchase: name.optional() }),
  z.object({ kind: z.literal("raise"), thing, field: name, by: number }),
  /** `from` is what the saved sheet had when the choice was made. Without a value it goes back to the default. */
  z.object({ kind: z.literal("set"), thing, field: name, from: data.optional(), value: data.optional() }),
  z.object({ kind: z.literal("addEntry"), group: name, name }),
  z.object({ kind: z.literal("removeEntry"), group: name, name }),
  z.object({ kind: z.literal("take"), field: name, name }),
  z.object({ kind: z.literal("putBack"), field: name, name }),
  /** For a field that holds one thing. `from` is the name of the one that the saved sheet had. */
  z.object({ kind: z.literal("pick"), field: name, name, from: name.optional() }),
]);

const departure = z.object({ from: name, round: z.int().min(0).max(1_000_000), sheet: dataMap });
const passport = departure.extend({
  identity: id,
  game: z.string().max(LIMITS.text),
  base: departure.optional(),
  site: z
    .url({ protocol: /^https?$/ })
    .max(LIMITS.text)
    .optional(),
});

export const BUILDING = [
  /**
   * A player's character is their own. The GM's is for `seat`, or free to be picked up. With the passport of one who is
   * here already, its changes wait for the GM. `table` is this table's id, which its own passports name.
   */
  command("character.add", {
    data: dataMap,
    seat: id.optional(),
    draft: id.optional(),
    traveler: z.object({ table: id, passport }).optional(),
  }),
  /** Answers a copy that was brought back. `separate` seats it as another character. */
  command("character.settle", { actor: id, homecoming: id, answer: z.enum(["accept", "decline", "separate"]) }),
  /** Makes all of the choices in order, or none. A `draft` is saved only once. */
  command("character.advance", {
    actor: id,
    choices: z.array(builderChoice).max(LIMITS.edits).readonly(),
    draft: id.optional(),
  }),
  /** Lets the builder change what was saved, until the next save. */
  command("character.reopen", { actor: id, reopened: z.boolean() }),
  /** Rolls a new character's numbers in the open. The builder reads them from the log. */
  command("method.roll", { method: name, typed: flag }),
] as const;
