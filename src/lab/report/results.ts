import type { Encounter } from "../../game/model/encounter.ts";
import { lineup } from "../run/lineup.ts";
import { type Interval, shareOf } from "./interval.ts";
import type { Difference } from "./pairing.ts";
import { type CombatantTally, PARTS, type SideTally, type Tally } from "./tally.ts";

export interface Results {
  readonly fights: number;
  readonly sides: readonly SideResult[];
  /** These two count fights. */
  readonly draws: number;
  readonly unfinished: number;
  /** What stopped the unfinished ones. */
  readonly limits: readonly { readonly message: string; readonly fights: number }[];
  /** Of the finished ones, shortest first. */
  readonly rounds: readonly { readonly round: number; readonly fights: number }[];
  readonly meanRounds: number | undefined;
  readonly longestFight: number;
  readonly combatants: readonly CombatantResult[];
  /** In a run of several trials, how this one differs from the one before it. */
  readonly changes: readonly Difference[];
}

export interface SideResult {
  readonly name: string;
  readonly wins: Interval;
  /** The number of the fight that left it weakest beside its enemies. */
  readonly worstFight: number;
}

/** Each number is for an average fight, so `down` and `fled` are chances. */
export interface CombatantResult {
  readonly name: string;
  readonly side: string;
  readonly down: number;
  readonly fled: number;
  readonly dealt: number;
  readonly taken: number;
  readonly flags: readonly { readonly label: string; readonly times: number }[];
}

export function resultsOf(encounter: Encounter, tally: Tally): Results {
  const { fights, draws } = tally;
  const limits = sorted(tally.limits).map(([message, count]) => ({ message, fights: count }));
  const rounds = sorted(tally.rounds).map(([round, count]) => ({ round, fights: count }));
  const unfinished = limits.reduce((sum, limit) => sum + limit.fights, 0);
  const allRounds = rounds.reduce((sum, each) => sum + each.round * each.fights, 0);
  return {
    fights,
    sides: encounter.sides.map(({ name }, index) => {
      const { wins, worst } = tally.sides[index] as SideTally;
      return { name, wins: shareOf(wins, fights), worstFight: worst.fight };
    }),
    draws,
    unfinished,
    limits,
    rounds,
    meanRounds: unfinished === fights ? undefined : allRounds / (fights - unfinished),
    longestFight: tally.longest.fight,
    changes: [],
    combatants: lineup(encounter).map(({ name, side }, index) => {
      const { down, fled, dealt, taken, flags } = tally.combatants[index] as CombatantTally;
      return {
        name,
        side,
        down: down / fights,
        fled: fled / fights,
        dealt: dealt / PARTS / fights,
        taken: taken / PARTS / fights,
        flags: sorted(flags).map(([label, times]) => ({ label, times: times / fights })),
      };
    }),
  };
}

/** What became of the fights that no side won, as sentences. */
export function leftovers({ fights, draws, limits }: Results): string[] {
  const some = (count: number): string => `${count.toLocaleString("en-US")} of ${fightsText(fights)}`;
  return [
    ...(draws > 0 ? [`${some(draws)} left nobody standing.`] : []),
    ...limits.map((limit) => `${some(limit.fights)} went unfinished. ${limit.message}`),
  ];
}

export function fightsText(count: number): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? "fight" : "fights"}`;
}

/** Sorts counts by key, because the map's insertion order depends on which worker finished first. */
function sorted<Key extends string | number>(counts: ReadonlyMap<Key, number>): [Key, number][] {
  return [...counts].sort(([a], [b]) => (a < b ? -1 : 1));
}
