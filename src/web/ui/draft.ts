import { useEffect, useRef, useState } from "react";

interface Draft {
  readonly text: string;
  type(text: string): void;
  finish(): void;
}

/**
 * What is being typed, which wins over any value that arrives meanwhile. Once finished it is handed to `commit`,
 * and stays on show until that settles, so that the old value does not flash back.
 */
export function useDraft(value: string, commit: (text: string) => unknown): Draft {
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
    const sent = text === value ? undefined : commit(text);
    if (sent instanceof Promise) sent.then(settle, settle);
    else settle();
  }

  // A field that is taken off the screen gets no blur.
  const latest = useRef(finish);
  latest.current = finish;
  useEffect(() => () => latest.current(), []);

  return { text: draft ?? value, type, finish };
}
