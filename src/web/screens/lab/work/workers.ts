import type { Tally } from "../../../../lab/report/tally.ts";
import type { Batch } from "../../../../lab/run/batch.ts";
import type { WorkerPool } from "../../../../lab/run/simulate.ts";
import type { Chores, Reply } from "./worker.ts";

const MOST = 8;

/** Each worker starts when it is first given something to do. */
export class Workers implements WorkerPool {
  readonly size = Math.min(MOST, navigator.hardwareConcurrency || 2);
  private readonly started = new Map<number, Worker>();

  play(batch: Batch, hand: number): Promise<Tally> {
    return this.ask("tally", batch, hand);
  }

  now(): number {
    return performance.now();
  }

  ask<Chore extends keyof Chores>(
    chore: Chore,
    input: Parameters<Chores[Chore]>[0],
    hand = 0,
  ): Promise<ReturnType<Chores[Chore]>> {
    const worker = this.started.get(hand) ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.started.set(hand, worker);
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reply<ReturnType<Chores[Chore]>>>) =>
        "error" in data ? reject(new Error(data.error)) : resolve(data.result);
      worker.onerror = () => reject(new Error("The lab could not start. Is Rulewright still running?"));
      worker.postMessage({ chore, input });
    });
  }

  /** Whatever was asked is never answered. */
  stop(): void {
    for (const worker of this.started.values()) worker.terminate();
  }
}
