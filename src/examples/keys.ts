import { STEP_KEYS } from "../game/document/keys.ts";

export const EXAMPLE_KEYS = ["text", "options", "characters", "steps"] as const;

/** What any step may have besides its own keys. */
export const SHARED_KEYS = ["who", "dice", "choices", "expect", "refused"] as const;

/** A step is known by its first key here. One with none of them only expects. */
export const PLAY_KEYS = {
  restart: ["options"],
  create: [],
  buy: ["for"],
  check: ["with", "against", "their"],
  act: ["with", "distance"],
  fight: ["at"],
  join: ["side", "at"],
  move: [],
  end: [],
  // The rest are steps of the game's own language.
  do: STEP_KEYS.do,
  set: STEP_KEYS.set,
  change: STEP_KEYS.change,
  start: STEP_KEYS.start,
  stop: STEP_KEYS.stop,
  raise: STEP_KEYS.raise,
  roll: STEP_KEYS.roll,
  add: STEP_KEYS.add,
  remove: STEP_KEYS.remove,
  draw: STEP_KEYS.draw,
  shuffle: STEP_KEYS.shuffle,
} as const satisfies Record<string, readonly string[]>;

export type PlayKind = keyof typeof PLAY_KEYS;
