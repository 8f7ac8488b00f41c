import type { Engine, Fighter } from "../engine/engine.ts";
import type { CombatantTally, SideTally, Tally } from "../report/tally.ts";
import { challenge, count, emptyTally } from "../report/tally.ts";
import type { Playable } from "./arena.ts";

/** How one fight came out. A side is its place among the sides. */
export interface Outcome {
  readonly number: number;
  /** There is none in a draw or an unfinished fight. */
  readonly winner: number | undefined;
  /** The side that had the first turn. */
  readonly opener: number | undefined;
  readonly unfinished: boolean;
}

/** Plays the fights numbered `first` to `last`, and counts what happens in them. */
export function playBatch(arena: Playable, first: number, last: number, tell?: (outcome: Outcome) => void): Tally {
  const { fighters } = arena.referee.engine;
  const tally = emptyTally(1 + Math.max(...fighters.map(({ team }) => team)), fighters.length);
  const strengths = new Float64Array(tally.sides.length);
  for (let number = first; number <= last; number++) {
    const limit = arena.play(number);
    const { engine, opener } = arena.referee;
    const standing = countSurvivors(tally, engine, strengths);
    const winner = limit === undefined ? standing : undefined;
    countEnding(tally, number, engine.round, strengths);
    if (winner !== undefined) (tally.sides[winner] as SideTally).wins++;
    else if (limit === undefined) tally.draws++;
    if (limit === undefined) count(tally.rounds, engine.round);
    else count(tally.limits, limit);
    tell?.({ number, winner, opener, unfinished: limit !== undefined });
  }
  arena.takeCounts(tally.combatants);
  return tally;
}

/** Fills in what is left of each side, and gives a side that is still standing. */
function countSurvivors(tally: Tally, { fighters }: Engine, strengths: Float64Array): number | undefined {
  let standing: number | undefined;
  for (let team = 0; team < strengths.length; team++) strengths[team] = 0;
  for (let at = 0; at < fighters.length; at++) {
    const fighter = fighters[at] as Fighter;
    const row = tally.combatants[at] as CombatantTally;
    const { isOut, gone, team } = fighter;
    if (isOut || fighter.hasFallen) row.down++;
    if (gone) row.fled++;
    if (isOut || gone) continue;
    (strengths[team] as number) += 1 + fighter.share;
    standing = team;
  }
  return standing;
}

function countEnding(tally: Tally, number: number, round: number, strengths: Float64Array): void {
  let all = 0;
  for (let team = 0; team < strengths.length; team++) all += strengths[team] as number;
  for (let team = 0; team < strengths.length; team++)
    challenge((tally.sides[team] as SideTally).worst, all - 2 * (strengths[team] as number), number);
  challenge(tally.longest, round, number);
  tally.fights++;
}
