import { useEffect, useState } from "react";
import { downloadCsv } from "../../ui/browser/files.ts";
import { Thread } from "../../ui/browser/thread.ts";
import type { Job, Report } from "./report.ts";
import type { Solver } from "./worker.ts";

interface Progress {
  /** The last one finished, which stays on show while the next is worked out. */
  readonly report: Report | undefined;
  readonly busy: boolean;
  readonly broken: boolean;
}

/** Gives the worker one job at a time. Of those that come meanwhile, only the last is still wanted. */
class Reporter {
  readonly thread = new Thread<Solver>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  private working = false;
  private waiting: Job | undefined;

  constructor(private readonly update: (change: Partial<Progress>) => void) {}

  ask(job: Job): void {
    this.waiting = this.working ? job : undefined;
    if (this.working) return;
    this.working = true;
    this.update({ busy: true });
    this.thread
      .ask((solver) => solver.report(job))
      .then(
        (report) => this.finish({ report, broken: false }),
        () => this.finish({ report: undefined, broken: true }),
      );
  }

  private finish(change: Partial<Progress>): void {
    this.working = false;
    if (this.waiting) this.ask(this.waiting);
    else this.update({ ...change, busy: false });
  }
}

/** `job` must keep its identity until it changes. There is none while its game is loading. */
export function useReport(job: Job | undefined): Progress & { saveCsv(): void } {
  const [progress, setProgress] = useState<Progress>({ report: undefined, busy: true, broken: false });
  const [reporter, setReporter] = useState<Reporter>();
  useEffect(() => {
    const opened = new Reporter((change) => setProgress((before) => ({ ...before, ...change })));
    setReporter(opened);
    return () => opened.thread.stop();
  }, []);
  useEffect(() => job && reporter?.ask(job), [reporter, job]);
  async function saveCsv(): Promise<void> {
    if (job && reporter) downloadCsv("odds", await reporter.thread.ask((solver) => solver.csv(job)));
  }
  return { ...progress, saveCsv };
}
