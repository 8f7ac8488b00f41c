import { type Data, isMap } from "../game/document/data.ts";

/** What one table may hold, and one command may carry. Sizes are in characters. */
export const LIMITS = {
  seats: 50,
  actors: 500,
  pages: 5000,
  /** The text of all pages, and of those that are brought in together. */
  journal: 40_000_000,
  pagesAtOnce: 8_000_000,
  /** Kinds of thing in the stash, and wares in a shop. */
  stash: 500,
  /** Of encounters, open calls, notices and one player's pages, each. */
  kept: 200,
  scenes: 100,
  /** In all of a table's scenes together. */
  walls: 100_000,
  sceneNotes: 50_000,
  /** For one seat in one scene. */
  drawings: 200,
  /** In one drawing, or one shape of fog. */
  points: 300,
  /** Creatures added at once. */
  group: 100,
  name: 200,
  text: 4000,
  notes: 200_000,
  sheet: 200_000,
  game: 8_000_000,
  depth: 12,
  edits: 1000,
  /** Dice that one command may draw. */
  dice: 2000,
  /** Terms and dice in one line of the log. */
  working: 50_000,
  /** How many changes back an undo can reach. */
  history: 100,
  /** Earlier versions of the game that are kept for undo, in all. */
  versions: 16_000_000,
} as const;

export function isData(value: unknown): value is Data {
  return fits(value, LIMITS.depth) && JSON.stringify(value).length <= LIMITS.sheet;
}

export function isDataMap(value: unknown): boolean {
  return isData(value) && isMap(value);
}

function fits(value: unknown, depth: number): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object") return typeof value === "string" || typeof value === "boolean";
  if (value === null) return true;
  return depth > 0 && Object.values(value).every((part) => part === undefined || fits(part, depth - 1));
}
