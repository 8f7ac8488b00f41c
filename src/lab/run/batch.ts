import type { Tally } from "../report/tally.ts";
import type { Playable } from "./arena.ts";
import { CompiledArena } from "./compiled-arena.ts";
import type { Outcome } from "./recorder.ts";
import { playBatch } from "./recorder.ts";
import type { Trial } from "./trial.ts";
import { rulesFor } from "./trial.ts";

/** Some of a run's fights, by number. */
export interface Batch {
  /** A `Trial` as JSON text, which is quick to send to a thread and to know again. */
  readonly trial: string;
  readonly seed: number;
  readonly first: number;
  readonly last: number;
  /** Whether to say who won each, so that they can be paired with another trial's. */
  readonly isPaired: boolean;
}

export interface Played {
  readonly tally: Tally;
  /** For each fight in turn, the side that won it, or -1. */
  readonly winners: Int16Array;
}

let kept: { trial: string; seed: number; arena: Playable } | undefined;

/** What a thread does. It keeps its compiled encounter from one batch to the next. */
export function tallyOf({ trial, seed, first, last, isPaired }: Batch): Played {
  if (kept?.trial !== trial || kept.seed !== seed) {
    const parsed = JSON.parse(trial) as Trial;
    kept = { trial, seed, arena: new CompiledArena(rulesFor(parsed), parsed.encounter, seed) };
  }
  const winners = new Int16Array(isPaired ? last - first + 1 : 0);
  const note = ({ number, winner = -1 }: Outcome): void => {
    winners[number - first] = winner;
  };
  return { tally: playBatch(kept.arena, first, last, isPaired ? note : undefined), winners };
}
