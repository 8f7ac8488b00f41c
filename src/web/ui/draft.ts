import { useEffect, useRef, useState } from "react";

interface Draft {
  readonly text: string;
  type(text: string): void;
  finish(): void;
}

/**
 * What is being typed, which wins over any value that arrives meanwhile. Once finished it is handed to `commit`,
 * and stays on show until that settles, so that the old value does not flash back. A `precious` text
 * also stays when `commit` resolves to nothing, as a refusal does, and is tried again the next time.
 */
export function useDraft(value: string, commit: (text: string) => unknown, precious = false): Draft {
  const [draft, setDraft] = useState<string>();
  const unsent = useRef<string>(undefined);

  function type(text: string): void {
    unsent.current = text;
    setDraft(text);
  }

  function finish(): void {
    const text = unsent.current;
    if (text === undefined) return;
    unsent.current = undefined;
    const settle = (): void =>
      setDraft((shown) => (unsent.current === undefined && shown === text ? undefined : shown));
    const keep = (): void => {
      unsent.current ??= text;
    };
    const sent = text === value ? undefined : commit(text);
    if (sent instanceof Promise) sent.then((done) => (precious && !done ? keep() : settle()), settle);
    else settle();
  }

  // A field that is taken off the screen, or whose page is closed, gets no blur.
  const latest = useRef(finish);
  latest.current = finish;
  useEffect(() => {
    const leave = (): void => latest.current();
    addEventListener("visibilitychange", leave);
    addEventListener("beforeunload", leave);
    return () => {
      removeEventListener("visibilitychange", leave);
      removeEventListener("beforeunload", leave);
      leave();
    };
  }, []);

  return { text: draft ?? value, type, finish };
}
