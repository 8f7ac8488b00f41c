import { useEffect, useState } from "react";
import type { Files } from "../../../../game/load/memory-reader.ts";
import { Thread } from "../../../ui/browser/thread.ts";
import type { Job, Verdict } from "./verdict.ts";
import type { Validator } from "./worker.ts";

/** Milliseconds: a pause in typing; how long a check may hold up a newer one; how long it may take at all. */
const PAUSE = 300;
const PATIENCE = 3_000;
const LIMIT = 60_000;

/** Its `doc` and `playable` are the latest that there have been, which may be older than its `files`. */
export interface Findings extends Verdict {
  readonly files: Files;
  /** Those files make a game that can be played. */
  readonly sound: boolean;
}

/** Checks one version at a time, off the page's thread. Of those that come meanwhile, only the last is wanted. */
class Checker {
  private thread: Thread<Validator> | undefined;
  private running: Job | undefined;
  private waiting: Job | undefined;
  private timers: number[] = [];
  private overdue = false;

  constructor(private readonly tell: (job: Job, verdict: Verdict) => void) {}

  ask(job: Job): void {
    if (this.overdue) this.stop();
    this.waiting = this.running && job;
    if (this.running) return;
    this.running = job;
    this.thread ??= new Thread(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
    this.check(job, this.thread).catch(() =>
      this.giveUp(job, "the game could not be checked; is Rulewright still running?"),
    );
    this.timers = [
      window.setTimeout(() => {
        this.overdue = true;
        if (this.waiting) this.ask(this.waiting);
      }, PATIENCE),
      window.setTimeout(() => this.giveUp(job, "checking this game took more than a minute, and was stopped"), LIMIT),
    ];
  }

  stop(): void {
    this.thread?.stop();
    this.thread = undefined;
    this.rest();
  }

  private async check(job: Job, thread: Thread<Validator>): Promise<void> {
    this.tell(job, await thread.ask((validator) => validator.load(job)));
    const played = await thread.ask((validator) => validator.playExamples());
    if (played) this.tell(job, played);
    this.next();
  }

  private giveUp(job: Job, message: string): void {
    this.tell(job, { problems: [{ message }], examples: [] });
    this.stop();
    this.next();
  }

  private next(): void {
    this.rest();
    if (this.waiting) this.ask(this.waiting);
  }

  private rest(): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.running = undefined;
    this.overdue = false;
  }
}

/** `job` must keep its identity until it changes. */
export function useVerdict(job: Job): Findings | undefined {
  const [findings, setFindings] = useState<Findings>();
  const [checker] = useState(
    () =>
      new Checker(({ files }, verdict) =>
        setFindings((last) => {
          const sound = verdict.playable !== undefined || (last?.files === files && last.sound);
          return { ...last, ...verdict, warnings: verdict.warnings, examples: verdict.examples, files, sound };
        }),
      ),
  );
  useEffect(() => () => checker.stop(), [checker]);
  useEffect(() => {
    const timer = setTimeout(() => checker.ask(job), PAUSE);
    return () => clearTimeout(timer);
  }, [checker, job]);
  return findings;
}
