/** A fight as plain data. */
export type FightData = {
  readonly round: number;
  /** Whose turn it is. */
  readonly active: string | null;
  /** Ids, first to act first. */
  readonly order: readonly string[];
  /** Whether it is fought on the map. If not, distances are asked for. */
  readonly placed: boolean;
  readonly combatants: { readonly [id: string]: CombatantData };
};

export type CombatantData = {
  readonly side: string;
  /** Its position among those who joined, which settles what nothing else does. */
  readonly listed: number;
  /** The exact length that it has moved on the map this turn, if it has. */
  readonly walked?: number;
  /** The initiative that gave it its place in the order. */
  readonly score: number;
  /** Those on one side who have the same group share an initiative, and take their turns one after another. */
  readonly group?: string;
  /** Its rolled tie-breaks so far. */
  readonly rollOffs: readonly number[];
  readonly turn: TurnState;
  /** It fled or was removed. It keeps its place unseen, so that the effects timed by its turn still end. */
  readonly gone: boolean;
};

/** Where a combatant is in this round. One who waits has `begun`, and does not begin again. */
export type TurnState = "due" | "begun" | "done";
