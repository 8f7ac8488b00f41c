import { Pairing } from "../report/pairing.ts";
import { type Results, resultsOf } from "../report/results.ts";
import { absorb, emptyTally } from "../report/tally.ts";
import type { Batch, Played } from "./batch.ts";
import { hasSmart, lineup } from "./lineup.ts";
import type { Trial } from "./trial.ts";

/** Milliseconds that a batch should take: short enough for smooth progress, and long beside a message's trip. */
const PACE = 100;

/** Trials take turns at this many fights, so that pairing them needs the winners of no more. */
const STRETCH = 1_000_000;

/** The threads that play batches. */
export interface WorkerPool {
  readonly size: number;
  /** Plays a batch on one worker, numbered from 0. Each worker has one batch at a time. Rejecting stops the run. */
  play(batch: Batch, worker: number): Promise<Played>;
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

/** Plays the same fights of each trial, and pairs them with the one before. The number of workers changes nothing. */
export async function simulate(trials: readonly Trial[], run: RunSettings, pool: WorkerPool): Promise<Results[]> {
  const { fights, seed, progress } = run;
  const isPaired = trials.length > 1;
  const runs = trials.map((trial, at) => ({
    trial,
    tally: emptyTally(trial.encounter.sides.length, lineup(trial.encounter).length),
    pairing: at > 0 ? new Pairing((trials[at - 1] as Trial).encounter, trial.encounter) : undefined,
  }));
  let done = 0;
  for (let first = 1; first <= fights; first += STRETCH) {
    const last = Math.min(fights, first + STRETCH - 1);
    let before = new Int16Array(0);
    for (const { trial, tally, pairing } of runs) {
      const winners = new Int16Array(isPaired ? last - first + 1 : 0);
      await shareOut({ trial: JSON.stringify(trial), seed, first, last, isPaired }, pool, (batch, played) => {
        absorb(tally, played.tally);
        if (isPaired) winners.set(played.winners, batch.first - first);
        done += played.tally.fights;
        progress?.(done / (fights * trials.length));
      });
      pairing?.add(before, winners);
      before = winners;
    }
  }
  const all = runs.map(({ trial, tally }) => resultsOf(trial.encounter, tally));
  return all.map((results, at) => ({
    ...results,
    changes: runs[at]?.pairing?.differences(all[at - 1] as Results, results) ?? [],
  }));
}

/** Smart tactics take hundreds of times as long as simple ones. */
export function usualFights(trials: readonly Trial[]): number {
  return trials.some(({ encounter }) => hasSmart(encounter)) ? 200 : 10_000;
}

/** Cuts some fights into batches, which grow until each takes about `PACE`. */
async function shareOut(all: Batch, pool: WorkerPool, take: (batch: Batch, played: Played) => void): Promise<void> {
  let dealt = all.first - 1;
  const work = async (worker: number): Promise<void> => {
    for (let size = 1; dealt < all.last; ) {
      const first = dealt + 1;
      dealt += Math.min(size, Math.ceil((all.last - dealt) / pool.size));
      const [batch, began] = [{ ...all, first, last: dealt }, pool.now()];
      take(batch, await pool.play(batch, worker));
      size = Math.min(all.last, 4 * size, Math.ceil((size * PACE) / Math.max(1, pool.now() - began)));
    }
  };
  await Promise.all(Array.from({ length: pool.size }, (_, worker) => work(worker)));
}
