export const ABOUT = ["label", "text", "origin", "hidden"] as const;
const TRAITS = ["modifiers", "reactions", "actions"] as const;
const SLOTS = ["fields", "values", "tracks"] as const;
const SHAPE = [...ABOUT, ...SLOTS, ...TRAITS, "one", "when", "entries"] as const;
const SHOWN = [...ABOUT, "aliases", "unit", "signed", "show", "for", "when"] as const;
const ROLL = [...ABOUT, "roll", "flags"] as const;

/** The keys that each part of a game file may have. */
export const KEYS = {
  game: [
    ...["format", "id", "name", "text", "credit", "accent", "unit", "include", "extends", "principles", "options"],
    ...[
      "tables",
      "groups",
      "lists",
      "sheets",
      "top",
      ...SLOTS,
      ...TRAITS,
      "dice",
      "checks",
      "effects",
      "events",
      "procedures",
    ],
    ...["initiative", "roles", "methods", "budgets", "purchases", "rules"],
    ...["characters", "creatures", "encounters", "examples", "intended", "chapters", "brief_rulebook", "site"],
  ],
  principle: [...ABOUT, "chapter"],
  chapter: ["label", "text", "origin", "place", "gm"],
  option: [...ABOUT, "default", "choices"],
  table: [...ABOUT, "roll", "columns", "open", "once", "rows"],
  row: ["text", "weight", "creature", "count", "steps"],
  sheet: [...ABOUT, ...SLOTS, ...TRAITS, "shared", "has"],
  deck: ["ranks", "suits", "shuffle_after"],
  group: [...SHAPE, "open"],
  list: [...SHAPE, "carried", "cost", "deck"],
  /** Besides the fields of its group or list. */
  entry: [...ABOUT, ...TRAITS, "action", "aliases"],
  field: [...SHOWN, "type", "choices", "many", "default", "min", "max", "whole", "fixed", "award", "gives", "private"],
  value: [...SHOWN, "formula"],
  track: [...SHOWN, "goes", "start", "min", "max", "whole", "resets", "bands", "spent"],
  modifier: [...ABOUT, "change", "when", "set", "multiply", "divide", "round", "add", "min", "max", "stacks"],
  die: ROLL,
  flag: [...ABOUT, "when", "tell"],
  check: [
    ...[...ROLL, "inputs", "let", "unskilled", "requires", "cost", "pools", "goal", "success", "outcomes"],
    ...["choices", "steps", "opposed", "for"],
  ],
  pool: ["dice", "color"],
  outcome: [...ABOUT, "when", "steps"],
  choice: [...ABOUT, "when", "always", "times", "amount", "cost", "reroll", "most", "add", "set", "default", "steps"],
  stepOption: [...ABOUT, "when", "cost", "steps"],
  opposed: [...ABOUT, "goal", "success", "opponent_flags", "opponent_steps"],
  input: [
    ...ABOUT,
    "type",
    "choices",
    "default",
    "optional",
    "where",
    "when",
    "min",
    "max",
    "whole",
    "presets",
    "gm",
    "opposed",
  ],
  action: [...ABOUT, "inputs", "range", "requires", "cost", "during", "even_when_out", "rest", "steps"],
  requirement: ["require", "message"],
  event: [...ABOUT, "inputs"],
  reaction: [...ABOUT, "on", "when", "ask", "cost", "default", "steps"],
  procedure: [...ABOUT, "inputs", "steps"],
  initiative: [...ABOUT, "every", "by", "roll", "draw", "ties", "turns"],
  roles: ["check", "health", "out", "lingering", "speed", "movement", "dash", "mount", "attacks", "ready", "improvise"],
  improvised: ["default", "set"],
  method: [...ABOUT, "for", "roll", "array", "arrange", "min", "max", "set"],
  budget: [...ABOUT, "total", "spent"],
  purchase: [...ABOUT, "for", "when", "requires", "cost", "set"],
  rule: [...ABOUT, "for", "require", "message", "warn"],
  encounter: ["format", "game", "name", "text", "origin", "distance", "tactics", "flee_below", "sides"],
  member: ["file", "creature", "character", "name", "count", "at", "hidden", "tactics", "flee_below"],
} as const satisfies Record<string, readonly string[]>;

/** The keys of a character file that are no field's. */
export const CHARACTER_KEYS = ["game", "format", "overrides", "history", "text", "origin"] as const;

/** A step is known by its first key here. */
export const STEP_KEYS = {
  let: [],
  roll: [],
  pool: [],
  if: ["then", "else"],
  choose: ["on", "options", "pick", "from", "as", "where", "optional", "default"],
  repeat: ["until", "label", "each", "steps"],
  check: ["as", "on", "with", "against", "their", "success", "failure"],
  change: ["by"],
  set: ["to"],
  reset: [],
  start: ["on", "amount", "turns", "until", "whose", "while"],
  add: ["to", "with"],
  remove: ["from"],
  draw: ["on", "as", "column", "secret", "count", "into"],
  shuffle: [],
  stop: ["on"],
  raise: ["on", "with"],
  do: ["on", "with"],
  area: ["around", "each", "steps"],
  say: [],
  tell: [],
} as const satisfies Record<string, readonly string[]>;
