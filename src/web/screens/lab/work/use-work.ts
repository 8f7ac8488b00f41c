import { useCallback, useEffect, useRef, useState } from "react";
import { Workers } from "./workers.ts";

/** A sentence in place of a result is a refusal. */
export type Task<T> = (workers: Workers, progress: (share: number) => void) => Promise<T | string>;

interface State<T> {
  /** The share that is done, while it runs. */
  readonly progress?: number;
  /** The last one finished, which stays on show during the next. */
  readonly result?: T | undefined;
  readonly error?: string;
}

export interface Work<T> extends State<T> {
  start(task: Task<T>): void;
  cancel(): void;
}

/** One piece of work at a time, off the page's thread. Starting another, or leaving, stops it. */
export function useWork<T extends object>(): Work<T> {
  const [state, setState] = useState<State<T>>({});
  const running = useRef<Workers>(undefined);
  useEffect(() => () => running.current?.stop(), []);

  const start = useCallback((task: Task<T>): void => {
    running.current?.stop();
    const workers = new Workers();
    running.current = workers;
    const progress = (share: number): void => setState(({ result }) => ({ result, progress: share }));
    progress(0);
    const finish = (outcome: T | string): void => {
      workers.stop();
      if (running.current === workers) setState(typeof outcome === "string" ? { error: outcome } : { result: outcome });
    };
    task(workers, progress).then(finish, (error: Error) => finish(error.message));
  }, []);

  function cancel(): void {
    running.current?.stop();
    setState(({ result }) => ({ result }));
  }

  return { ...state, start, cancel };
}
