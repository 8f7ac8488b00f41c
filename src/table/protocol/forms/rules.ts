import { z } from "zod";
import { LIMITS } from "../../limits.ts";
import { command, name, text } from "./parts.ts";

export const RULES = [
  /** `doc` is a `Doc` as JSON text. `options` replaces all that were chosen. `added` tells the log what is new. */
  command("table.rules", {
    doc: z.string().max(LIMITS.game).optional(),
    added: text.optional(),
    options: z.record(name, z.string().max(LIMITS.name)).optional(),
  }),
] as const;
