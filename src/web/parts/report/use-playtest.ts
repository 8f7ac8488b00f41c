import { proxy } from "comlink";
import { useCallback, useEffect, useRef, useState } from "react";
import type { AskedGame } from "../../../playtest/audit.ts";
import type { Bout, Fought } from "../../../playtest/fights/bout.ts";
import type { Playtest, PlaytestSettings } from "../../../playtest/playtest.ts";
import { Thread } from "../../ui/browser/thread.ts";
import type { ReportChores } from "./lab-worker.ts";

const MOST_WORKERS = 8;

/** What commands call a game that the command line does not know by its id. */
export const OWN_FILE = "game.yaml";

interface ReportState {
  /** The game that `report` is about. */
  readonly asked?: AskedGame;
  /** Whole, or as far as it got. */
  readonly report?: Playtest | undefined;
  /** The share that is done, while it runs. */
  readonly progress?: number | undefined;
  readonly error?: string;
  readonly isCanceled?: boolean;
}

export interface ReportWork extends ReportState {
  start(asked: AskedGame, settings: Omit<PlaytestSettings, "progress">): void;
  cancel(): void;
}

/** One report at a time, off the page's thread. Starting another, or leaving, stops it. */
export function usePlaytest(): ReportWork {
  const [state, setState] = useState<ReportState>({});
  const running = useRef<Map<number, Thread<ReportChores>>>(undefined);

  const stop = useCallback((): void => {
    for (const thread of running.current?.values() ?? []) thread.stop();
    running.current = undefined;
  }, []);
  useEffect(() => stop, [stop]);

  const start = useCallback<ReportWork["start"]>(
    (asked, settings) => {
      stop();
      const threads = new Map<number, Thread<ReportChores>>();
      running.current = threads;
      const thread = (index: number): Thread<ReportChores> => {
        const found =
          threads.get(index) ?? new Thread(new Worker(new URL("./lab-worker.ts", import.meta.url), { type: "module" }));
        threads.set(index, found);
        return found;
      };
      const show = (next: ReportState): void => {
        if (running.current === threads) setState({ asked, ...next });
      };
      const finish = (next: ReportState): void => {
        show(next);
        if (running.current === threads) stop();
      };
      const play = (bout: Bout, worker: number): Promise<Fought | string> =>
        running.current === threads
          ? thread(worker).ask<Fought | string>((chores) => chores.fight(bout))
          : new Promise(() => {});
      const size = Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2);
      // The last report stays on show until the next has something to say.
      setState(({ asked, report }) => ({ ...(asked && { asked }), report, progress: 0 }));
      thread(0)
        .ask((chores) =>
          chores.lead(
            asked,
            settings,
            size,
            proxy(play),
            proxy((report: Playtest, progress: number) => show({ report, progress })),
          ),
        )
        .then(
          (report) => finish({ report }),
          (error: Error) => finish({ error: error.message }),
        );
    },
    [stop],
  );

  function cancel(): void {
    stop();
    setState((before) => ({ ...before, progress: undefined, isCanceled: true }));
  }

  return { ...state, start, cancel };
}
