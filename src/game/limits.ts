/** What a stranger's file cannot exceed. Each is far above what a real game needs. */
export const LIMITS = {
  /** Characters in one file. */
  fileSize: 2_000_000,
  /** Files in one game, those it extends included. */
  files: 100,
  /** Depth of maps and lists in a file. */
  nesting: 50,
  /** Scalars, maps and lists in one file, with every alias written out. Also its lines. */
  nodes: 200_000,
  /** Formulas and steps in one game, counting a check, die or procedure again wherever it is used. */
  formulas: 20_000,
  /** Entries in one group, since every character has them all. */
  groupEntries: 1_000,
  /** Fields, values and tracks of the character, or of one group or list. */
  fields: 500,
  /** Things that one character holds. */
  held: 2_000,
  /** Values that are worked out from one another in a chain. */
  chain: 100,
  /** Names and flags in one roll. */
  names: 100,
  /** Times round one `repeat`. */
  repeats: 1_000,
  /** Steps and dice that one command may run, reactions included. */
  steps: 50_000,
  /** Reactions to reactions, and dice or procedures inside one another. */
  reactionDepth: 16,
  /** Cards in one deck. */
  cards: 1_000,
  /** Rows that one roll on a random table may bring up, through the tables that it rolls on. */
  rows: 200,
  /** Combatants in one fight. */
  combatants: 500,
} as const;
