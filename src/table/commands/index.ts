import type { Command } from "../command.ts";
import type { Handlers } from "../draft.ts";
import type { Answering } from "../pending.ts";
import { ACTORS } from "./actors.ts";
import { BUILDING } from "./building.ts";
import { CALLS } from "./calls.ts";
import { EFFECTS } from "./effects.ts";
import { FIGHTS } from "./fights.ts";
import { GEAR } from "./gear.ts";
import { MAP } from "./map.ts";
import { METHODS } from "./methods.ts";
import { PENDING } from "./pending.ts";
import { ROLLS } from "./rolls.ts";
import { SEATS } from "./seats.ts";
import { SETTINGS } from "./settings.ts";
import { SHEETS } from "./sheets.ts";
import { UNDO } from "./undo.ts";

/** A ping leaves no entry, and an answer replays the command that asked for it. */
type Handled = Exclude<Command["type"], "map.ping" | Answering["type"]>;

export const HANDLERS: Handlers<Handled> = {
  ...ACTORS,
  ...BUILDING,
  ...CALLS,
  ...EFFECTS,
  ...FIGHTS,
  ...GEAR,
  ...MAP,
  ...METHODS,
  ...PENDING,
  ...ROLLS,
  ...SEATS,
  ...SETTINGS,
  ...SHEETS,
  ...UNDO,
};
