/** Harm is counted in these parts of a point, so that sums are whole and come out the same in any order. */
export const PARTS = 1000;

/** The fight that scored highest at something. */
export interface Extreme {
  score: number;
  fight: number;
}

export interface SideTally {
  wins: number;
  readonly worst: Extreme;
}

export interface CombatantTally {
  down: number;
  fled: number;
  dealt: number;
  taken: number;
  /** These two are by label. */
  readonly flags: Map<string, number>;
  readonly actions: Map<string, number>;
}

/** What some fights came to. Its size does not grow with their number. */
export interface Tally {
  fights: number;
  /** Fights that left nobody standing. */
  draws: number;
  /** Unfinished fights, by the sentence that names the limit. */
  readonly limits: Map<string, number>;
  /** Finished fights, by their last round. */
  readonly rounds: Map<number, number>;
  readonly sides: readonly SideTally[];
  readonly combatants: readonly CombatantTally[];
  readonly longest: Extreme;
}

export function emptyTally(sides: number, combatants: number): Tally {
  const none = (): Extreme => ({ score: -Infinity, fight: 0 });
  return {
    fights: 0,
    draws: 0,
    limits: new Map(),
    rounds: new Map(),
    sides: Array.from({ length: sides }, () => ({ wins: 0, worst: none() })),
    combatants: Array.from({ length: combatants }, emptyCombatant),
    longest: none(),
  };
}

export function emptyCombatant(): CombatantTally {
  return { down: 0, fled: 0, dealt: 0, taken: 0, flags: new Map(), actions: new Map() };
}

export function count<Key>(counts: Map<Key, number>, key: Key, more = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + more);
}

/** A tie goes to the earlier fight. */
export function challenge(extreme: Extreme, score: number, fight: number): void {
  if (score < extreme.score || (score === extreme.score && fight > extreme.fight)) return;
  extreme.score = score;
  extreme.fight = fight;
}

/** Adds one tally to another of the same encounter. */
export function absorb(total: Tally, part: Tally): void {
  total.fights += part.fights;
  total.draws += part.draws;
  absorbCounts(total.limits, part.limits);
  absorbCounts(total.rounds, part.rounds);
  challenge(total.longest, part.longest.score, part.longest.fight);
  for (const [index, side] of total.sides.entries()) {
    const { wins, worst } = part.sides[index] as SideTally;
    side.wins += wins;
    challenge(side.worst, worst.score, worst.fight);
  }
  for (const [index, combatant] of total.combatants.entries())
    absorbCombatant(combatant, part.combatants[index] as CombatantTally);
}

export function absorbCombatant(total: CombatantTally, part: CombatantTally): void {
  for (const key of ["down", "fled", "dealt", "taken"] as const) total[key] += part[key];
  absorbCounts(total.flags, part.flags);
  absorbCounts(total.actions, part.actions);
}

function absorbCounts<Key>(total: Map<Key, number>, part: ReadonlyMap<Key, number>): void {
  for (const [key, more] of part) count(total, key, more);
}
