import { useEffect, useState } from "react";
import { downloadCsv } from "../../ui/browser/files.ts";
import type { Job, Reply, Report, Request } from "./report.ts";

interface Progress {
  /** The last one finished, which stays on show while the next is worked out. */
  readonly report: Report | undefined;
  readonly busy: boolean;
  readonly broken: boolean;
}

/** Gives the worker one job at a time. Of those that come meanwhile, only the last is still wanted. */
class Desk {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private working = false;
  private waiting: Job | undefined;

  constructor(private readonly update: (change: Partial<Progress>) => void) {
    this.worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if ("csv" in data) downloadCsv("odds", data.csv);
      else this.finish({ report: data.report, broken: false });
    });
    this.worker.addEventListener("error", () => this.finish({ report: undefined, broken: true }));
  }

  ask(job: Job): void {
    this.waiting = this.working ? job : undefined;
    if (this.working) return;
    this.working = true;
    this.update({ busy: true });
    this.send({ job, wants: "report" });
  }

  send(request: Request): void {
    this.worker.postMessage(request);
  }

  close(): void {
    this.worker.terminate();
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
  const [desk, setDesk] = useState<Desk>();
  useEffect(() => {
    const opened = new Desk((change) => setProgress((before) => ({ ...before, ...change })));
    setDesk(opened);
    return () => opened.close();
  }, []);
  useEffect(() => job && desk?.ask(job), [desk, job]);
  return { ...progress, saveCsv: () => job && desk?.send({ job, wants: "csv" }) };
}
