import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import { extname } from "node:path";
import type { Piscina } from "piscina";
import type { Results } from "../lab/report/results.ts";
import { tallyOf } from "../lab/run/batch.ts";
import { simulate, usualFights, type WorkerPool } from "../lab/run/simulate.ts";
import type { Trial } from "../lab/run/trial.ts";
import type { TrialFlags } from "./input/trial.ts";

/** Each thread has to load and warm up, so more than this are worth it only when asked for. */
const USUAL_THREADS = 8;
const BAR = 30;

export interface RunFlags extends TrialFlags {
  csv?: boolean;
  fights?: number;
  threads?: number;
}

/** Short enough to type again. */
export function seedOf({ seed }: TrialFlags): number {
  return seed ?? randomInt(1_000_000);
}

/** Plays the trials on threads, with a progress bar if someone is watching. */
export async function playTrials(trials: readonly Trial[], seed: number, flags: RunFlags): Promise<Results[]> {
  const { fights = usualFights(trials) } = flags;
  const pool = await startWorkers(Math.min(threadsFor(flags), fights));
  const watched = process.stderr.isTTY;
  try {
    return await simulate(trials, { fights, seed, progress: watched ? drawBar : undefined }, pool);
  } finally {
    if (watched) process.stderr.write(`\r${" ".repeat(BAR + 5)}\r`);
    await pool.dismiss();
  }
}

/** @public The benchmarks keep a pool between runs. */
export async function startWorkers(size: number): Promise<WorkerPool & { dismiss(): Promise<void> }> {
  const now = (): number => performance.now();
  if (size === 1) return { size, now, play: async (batch) => tallyOf(batch), dismiss: async () => {} };
  const pool = await startThreads(size);
  return { size, now, play: (batch) => pool.run(batch), dismiss: () => pool.destroy() };
}

export function threadsFor({ threads }: RunFlags): number {
  return threads ?? Math.min(USUAL_THREADS, availableParallelism());
}

export async function startThreads(size: number): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  const filename = new URL(`./lab-worker${extname(import.meta.url)}`, import.meta.url).href;
  return new Piscina({ filename, minThreads: size, maxThreads: size });
}

export function drawBar(share: number): void {
  const filled = Math.floor(share * BAR);
  process.stderr.write(`\r${"█".repeat(filled)}${"░".repeat(BAR - filled)} ${Math.floor(share * 100)}%`);
}
