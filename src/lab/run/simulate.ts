import { type Results, resultsOf } from "../report/results.ts";
import { absorb, emptyTally, type Tally } from "../report/tally.ts";
import type { Batch } from "./batch.ts";
import { lineup } from "./lineup.ts";
import type { Trial } from "./trial.ts";

/** Milliseconds that a batch should take: short enough for smooth progress, and long beside a message's trip. */
const PACE = 100;

/** The threads that play batches. */
export interface WorkerPool {
  readonly size: number;
  /** Plays a batch on one worker, numbered from 0. Each worker has one batch at a time. Rejecting stops the run. */
  play(batch: Batch, worker: number): Promise<Tally>;
  /** In milliseconds. */
  now(): number;
}

export interface RunSettings {
  /** For each trial. */
  readonly fights: number;
  readonly seed: number;
  /** Told the share of all the work that is done. */
  readonly progress?: ((share: number) => void) | undefined;
}

/** Plays each trial on the same seed. The results do not depend on the number of workers. */
export async function simulate(trials: readonly Trial[], run: RunSettings, pool: WorkerPool): Promise<Results[]> {
  const all: Results[] = [];
  for (const trial of trials) {
    const tally = await tallyTrial(trial, run, pool, (share) => run.progress?.((all.length + share) / trials.length));
    all.push(resultsOf(trial.encounter, tally));
  }
  return all;
}

/** Smart tactics take about a thousand times as long as simple ones. */
export function usualFights(trials: readonly Trial[]): number {
  const members = trials.flatMap(({ encounter }) => encounter.sides.flatMap((side) => side.members));
  return members.some(({ tactics }) => tactics === "smart") ? 200 : 10_000;
}

async function tallyTrial(
  trial: Trial,
  run: RunSettings,
  pool: WorkerPool,
  progress: (share: number) => void,
): Promise<Tally> {
  const { fights, seed } = run;
  const text = JSON.stringify(trial);
  const total = emptyTally(trial.encounter.sides.length, lineup(trial.encounter).length);
  let dealt = 0;
  const work = async (worker: number): Promise<void> => {
    for (let size = 1; dealt < fights; ) {
      const first = dealt + 1;
      dealt += Math.min(size, Math.ceil((fights - dealt) / pool.size));
      const began = pool.now();
      absorb(total, await pool.play({ trial: text, seed, first, last: dealt }, worker));
      progress(total.fights / fights);
      size = Math.min(fights, 4 * size, Math.ceil((size * PACE) / Math.max(1, pool.now() - began)));
    }
  };
  await Promise.all(Array.from({ length: pool.size }, (_, worker) => work(worker)));
  return total;
}
