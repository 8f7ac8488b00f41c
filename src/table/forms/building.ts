import { command, dataMap, flag, id, name } from "./parts.ts";

export const BUILDING = [
  /** A player's character is their own. The GM's is for `seat`, or free to be picked up. */
  command("character.add", { data: dataMap, seat: id.optional() }),
  /** Rolls a new character's numbers in the open. The builder reads them from the log. */
  command("method.roll", { method: name, typed: flag }),
] as const;
