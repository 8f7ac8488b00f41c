import { z } from "zod";
import { LIMITS } from "../../limits.ts";
import { command, dataMap, flag, id, ids, name, number, text } from "./parts.ts";

const pageText = z
  .string()
  .max(LIMITS.notes)
  .transform((typed) => typed.replace(/\r\n?/g, "\n"));
const title = name.regex(/^[^[\]|#\n]*$/, "cannot have any of [ ] | #, which links use");
const folder = z.string().max(LIMITS.name);
/** Numbers are one of the game's creatures, or a whole sheet. */
const numbers = z.union([z.object({ creature: name }), z.object({ data: dataMap })]);
const person = z.object({
  line: text.optional(),
  portrait: id.nullable().optional(),
  numbers: numbers.nullable().optional(),
});

const pageDraft = z.object({
  title,
  folder: folder.optional(),
  text: pageText.optional(),
  person: person.optional(),
});

const amount = number.positive();
const quantity = z.int().min(1).max(1_000_000).optional();
/** `named` guards against a late command, since a dropped thing's id is used again. */
const held = { actor: id, list: name, item: id, named: z.string().max(LIMITS.sheet).optional() };

export const CAMPAIGN = [
  /** It is the sender's own, or with `party`, one that every player writes. */
  command("page.add", { ...pageDraft.shape, party: flag }),
  /** Adds all of the pages, or none. */
  command("page.import", { pages: z.array(pageDraft).max(LIMITS.pages).readonly() }),
  /** Changes the text, keeping whatever someone else has made of the text `from`. */
  command("page.write", { page: id, text: pageText, from: pageText }),
  command("page.set", { page: id, title: title.optional(), folder: folder.optional(), person: person.optional() }),
  /** Lets more seats read it, and puts it on their screens. Without `seats`, everyone. */
  command("page.show", { page: id, seats: ids.optional() }),
  /** Takes it back from all who only read it. */
  command("page.hide", { page: id }),
  /** Takes what was shown off the screens. It can still be read in the journal. */
  command("page.lower", {}),
  command("page.remove", { pages: z.array(id).min(1).max(LIMITS.pages).readonly() }),
  command("page.recap", {}),

  /** Moves the gear and money of the fallen creatures in sight to the stash. */
  command("stash.search", {}),
  /** `things` are such as "2 Rope" and "40 money". */
  command("stash.add", { things: z.array(name).min(1).max(LIMITS.group).readonly() }),
  command("stash.put", { ...held, quantity }),
  command("stash.take", { actor: id, thing: id, quantity }),
  command("stash.remove", { thing: id }),
  /** From `actor` to `to`. Without one of them, it is the stash. */
  command("money.give", { actor: id.optional(), to: id.optional(), track: name, amount }),
  /** Shares the stash's money evenly. What does not divide stays in it. */
  command("money.split", { actors: ids, track: name }),
  /** Opens a shop in place of any other. `pays` is the share of its price that it gives for a thing. */
  command("shop.open", {
    name,
    pays: z.number().min(0).max(1),
    wares: z
      .array(z.object({ list: name, name, stock: z.int().min(0).max(1_000_000).optional() }))
      .max(LIMITS.stash)
      .readonly(),
  }),
  command("shop.close", {}),
  command("shop.buy", { actor: id, ware: id }),
  command("shop.sell", held),

  /** Each takes an action that needs no inputs, such as resting. One whom the rules refuse is passed over. */
  command("several.act", { actors: ids, action: name }),
  /** The amount is a number, or a formula that is rolled once for all. */
  command("several.harm", { actors: ids, amount: z.union([amount, name]), heal: flag }),
  command("several.effect", { actors: ids, name, ending: flag }),
] as const;
