import type { Answering } from "../pending/pending.ts";
import type { Command } from "../protocol/command.ts";
import type { Handlers } from "../transaction.ts";
import { PAGES } from "./campaign/pages.ts";
import { SEVERAL } from "./campaign/several.ts";
import { SHOP } from "./campaign/shop.ts";
import { STASH } from "./campaign/stash.ts";
import { EFFECTS } from "./fights/effects.ts";
import { FIGHTS } from "./fights/fights.ts";
import { MAP } from "./fights/map.ts";
import { CALLS } from "./rolls/calls.ts";
import { DRAWS } from "./rolls/draws.ts";
import { PENDING } from "./rolls/pending.ts";
import { ROLLS } from "./rolls/rolls.ts";
import { MARK_HANDLERS } from "./scenes/marks.ts";
import { SCENE_HANDLERS } from "./scenes/scenes.ts";
import { WALL_HANDLERS } from "./scenes/walls.ts";
import { SEATS } from "./seats.ts";
import { SETTINGS } from "./settings.ts";
import { ACTORS } from "./sheets/actors.ts";
import { BUILDING } from "./sheets/building.ts";
import { GEAR } from "./sheets/gear.ts";
import { METHODS } from "./sheets/methods.ts";
import { SHEETS } from "./sheets/sheets.ts";
import { TRAVEL } from "./sheets/travel.ts";
import { UNDO } from "./undo.ts";

/** The commands that have handlers. A ping has no journal entry, and an answer replays its pending command. */
type Handled = Exclude<Command["type"], "map.ping" | Answering["type"]>;

export const HANDLERS: Handlers<Handled> = {
  ...ACTORS,
  ...BUILDING,
  ...CALLS,
  ...DRAWS,
  ...EFFECTS,
  ...FIGHTS,
  ...GEAR,
  ...MAP,
  ...MARK_HANDLERS,
  ...SCENE_HANDLERS,
  ...WALL_HANDLERS,
  ...METHODS,
  ...PAGES,
  ...PENDING,
  ...ROLLS,
  ...SEATS,
  ...SETTINGS,
  ...SEVERAL,
  ...SHEETS,
  ...SHOP,
  ...STASH,
  ...TRAVEL,
  ...UNDO,
};
