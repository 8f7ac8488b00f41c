import { type Remote, wrap } from "comlink";

/** A worker that has exposed `Api`. Once it is stopped, whatever it was asked is never answered. */
export class Thread<Api> {
  private readonly api: Remote<Api>;
  private readonly broken: Promise<never>;

  constructor(private readonly worker: Worker) {
    this.api = wrap<Api>(worker);
    // comlink would wait for ever on a worker whose script did not load.
    this.broken = new Promise((_, reject) => {
      worker.addEventListener("error", () => reject(new Error("That could not start. Is Rulewright still running?")));
    });
    this.broken.catch(() => {});
  }

  ask<Result>(question: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    return Promise.race([question(this.api), this.broken]);
  }

  stop(): void {
    this.worker.terminate();
  }
}
