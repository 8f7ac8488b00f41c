import { z } from "zod";
import { command, flag, id, ids, name, text } from "./parts.ts";

export const TABLE = [
  /** `to` makes it a whisper to those seats. */
  command("chat", { text: text.trim().min(1), to: ids.optional() }),
  /** Without `entry`, the latest change. */
  command("undo", { entry: id.optional() }),
  command("redo", {}),
  command("notice.dismiss", { notice: id }),
  command("seat.add", { seat: id, name, role: z.enum(["gm", "player", "tv"]) }),
  /** The sender's own seat, unless the GM names another. */
  command("seat.set", { seat: id.optional(), name: name.optional(), typesDice: flag, typesDefenses: flag }),
  /** The sender's standing answer to a reaction. `null` has it asked again. */
  command("seat.habit", { reaction: name, always: z.boolean().nullable() }),
  command("seat.remove", { seat: id }),
  command("table.set", {
    name: name.optional(),
    allowsTypedDice: flag,
  }),
  command("table.night", {}),
] as const;
