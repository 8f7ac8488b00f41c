// What a thread does for the report: it plays one encounter many times, and says how each fight came out.

import { FormulaError } from "../../formula/error.ts";
import type { Encounter } from "../../game/model/encounter.ts";
import type { Game } from "../../game/model/game.ts";
import type { OptionValues } from "../../game/model/option.ts";
import type { Tally } from "../../lab/report/tally.ts";
import { absorb } from "../../lab/report/tally.ts";
import { Arena } from "../../lab/run/arena.ts";
import { CompiledArena } from "../../lab/run/compiled-arena.ts";
import { hasSmart } from "../../lab/run/lineup.ts";
import type { Outcome } from "../../lab/run/recorder.ts";
import { playBatch } from "../../lab/run/recorder.ts";
import { Unplayable } from "../../lab/run/referee.ts";
import { LAB_LIMITS, rulesFor } from "../../lab/run/trial.ts";
import { RuleError } from "../../rules/errors.ts";

/** How many fights are played before it is decided that a change makes no difference. */
const OPENING = { simple: 100, smart: 40 };
/** Compiling an encounter and warming it up takes about as long as interpreting this many combatants' turns. */
const WORTH_COMPILING = 15_000;

export interface Bout {
  /** The game's `Doc` as JSON text, which is quick to send to a thread and to know again. */
  readonly rules: string;
  readonly options: OptionValues;
  readonly encounter: Encounter;
  readonly seed: number;
  readonly fights: number;
  /** The `opening` of the same fights without some change. If it is the same with it, no more are played. */
  readonly unchanged?: string | undefined;
}

/** In `winners`, for a fight that nobody won. */
const DRAWN = -1;
export const UNFINISHED = -2;

export interface Fought {
  /** For each fight, a side's index. */
  readonly winners: Int16Array;
  readonly openers: Int16Array;
  /** The mean length of a fight, and the variance of that mean. */
  readonly rounds: { readonly mean: number; readonly variance: number };
  /** Sums up the first fights, down to the harm that each combatant took. */
  readonly opening: string;
  /** The commonest reason why a fight was unfinished. */
  readonly limit: string | undefined;
}

let kept: { rules: string; games: Map<string, Game> } | undefined;

/** Gives a sentence if the game's fights cannot be played at all. */
export function fightBout({ rules, options, encounter, seed, fights, unchanged }: Bout): Fought | string {
  if (kept?.rules !== rules) kept = { rules, games: new Map() };
  const key = JSON.stringify(options);
  const game = kept.games.get(key) ?? rulesFor({ doc: JSON.parse(rules), options });
  kept.games.set(key, game);

  const [winners, openers] = [new Int16Array(fights), new Int16Array(fights)];
  const tell = ({ number, winner, opener, unfinished }: Outcome): void => {
    winners[number - 1] = winner ?? (unfinished ? UNFINISHED : DRAWN);
    openers[number - 1] = opener ?? DRAWN;
  };
  try {
    // The two arenas give the same fights, so which one plays is only a matter of speed.
    const isSmart = hasSmart(encounter);
    const arena = new (isSmart ? CompiledArena : Arena)(game, encounter, seed);
    const first = Math.min(OPENING[isSmart ? "smart" : "simple"], fights);
    const tally = playBatch(arena, 1, first, tell);
    const opening = JSON.stringify([[...tally.rounds], tally.sides, tally.combatants.map(({ taken }) => taken)]);
    if (opening !== unchanged && fights > first) {
      const isLong = !isSmart && (fights - first) * lengthOf(tally).mean * tally.combatants.length > WORTH_COMPILING;
      absorb(tally, playBatch(isLong ? new CompiledArena(game, encounter, seed) : arena, first + 1, fights, tell));
    }
    const [limit] = [...tally.limits].sort((a, b) => b[1] - a[1]).map(([reason]) => reason);
    return {
      winners: winners.slice(0, tally.fights),
      openers: openers.slice(0, tally.fights),
      rounds: lengthOf(tally),
      opening,
      limit,
    };
  } catch (error) {
    if (error instanceof Unplayable || error instanceof RuleError || error instanceof FormulaError)
      return error.message;
    throw error;
  }
}

function lengthOf({ rounds, limits, fights }: Tally): Fought["rounds"] {
  const lengths = [...rounds, ...[...limits.values()].map((count) => [LAB_LIMITS.rounds, count] as const)];
  const mean = lengths.reduce((sum, [length, count]) => sum + length * count, 0) / fights;
  const spread = lengths.reduce((sum, [length, count]) => sum + (length - mean) ** 2 * count, 0) / fights;
  return { mean, variance: spread / fights };
}
