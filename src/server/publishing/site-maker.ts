import type { Piscina } from "piscina";
import { siteWorker } from "../../files/package.ts";
import { Rejection } from "../http/rejection.ts";
import type { SiteFiles } from "./site.ts";
import type { SiteAnswer, SiteOrder } from "./site-worker.ts";

/** Makes sites one at a time on a thread of its own, since one takes seconds, and tables would wait for it. */
export class SiteMaker {
  private pool: Promise<Piscina<SiteOrder, SiteAnswer>> | undefined;

  async make(order: SiteOrder): Promise<SiteFiles> {
    this.pool ??= startThread();
    const answer = await (await this.pool).run(order);
    if (answer instanceof Map) return answer;
    throw new Rejection(answer.statusCode, answer.message, answer.problems);
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }
}

/** The thread ends whenever it is idle, and gives its memory back. */
async function startThread(): Promise<Piscina<SiteOrder, SiteAnswer>> {
  const { Piscina } = await import("piscina");
  return new Piscina({ filename: siteWorker, minThreads: 0, maxThreads: 1 });
}
