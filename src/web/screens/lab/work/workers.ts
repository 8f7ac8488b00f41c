import type { Batch, Played } from "../../../../lab/run/batch.ts";
import type { WorkerPool } from "../../../../lab/run/simulate.ts";
import { Thread } from "../../../ui/browser/thread.ts";
import type { Chores } from "./lab-worker.ts";

const MOST = 8;

/** Each worker starts when it is first given something to do. */
export class Workers implements WorkerPool {
  readonly size = Math.min(MOST, navigator.hardwareConcurrency || 2);
  private readonly started = new Map<number, Thread<Chores>>();

  play(batch: Batch, index: number): Promise<Played> {
    return this.thread(index).ask((chores) => chores.tally(batch));
  }

  now(): number {
    return performance.now();
  }

  thread(index = 0): Thread<Chores> {
    const thread =
      this.started.get(index) ??
      new Thread(new Worker(new URL("./lab-worker.ts", import.meta.url), { type: "module" }));
    this.started.set(index, thread);
    return thread;
  }

  stop(): void {
    for (const thread of this.started.values()) thread.stop();
  }
}
