import { z } from "zod";
import { BUILDING } from "./forms/building.ts";
import { CAMPAIGN } from "./forms/campaign.ts";
import { FIGHTS, type gameMap, type group } from "./forms/fights.ts";
import { type audience, ROLLS } from "./forms/rolls.ts";
import { RULES } from "./forms/rules.ts";
import { SCENES } from "./forms/scenes.ts";
import { SHEETS } from "./forms/sheets.ts";
import { TABLE } from "./forms/table.ts";

/** Only the server checks commands. The browser imports the types alone, and so carries no zod. */
export const COMMAND = z.discriminatedUnion("type", [
  ...ROLLS,
  ...BUILDING,
  ...SHEETS,
  ...FIGHTS,
  ...SCENES,
  ...TABLE,
  ...RULES,
  ...CAMPAIGN,
]);

export type Command = z.infer<typeof COMMAND>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
export type Audience = z.infer<typeof audience>;
export type GameMap = z.infer<typeof gameMap>;
export type Group = z.infer<typeof group>;
