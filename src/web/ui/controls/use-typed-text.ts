import { useRef, useState } from "react";
import { useLeaving } from "../browser/use-leaving.ts";

interface Draft {
  readonly text: string;
  type(text: string): void;
  finish(): void;
}

/**
 * What is being typed, which wins over any value that arrives meanwhile. Once finished it is handed to `commit`,
 * and stays on show until that settles, so that the old value does not flash back. A `precious` text
 * also stays when `commit` resolves to nothing, as a refusal does, and is tried again the next time.
 * `commit` is also given the text that the typing began from, so that two people's edits can be merged.
 */
export function useTypedText(value: string, commit: (text: string, from: string) => unknown, precious = false): Draft {
  const [draft, setDraft] = useState<string>();
  const unsent = useRef<string>(undefined);
  const began = useRef<string>(undefined);

  function type(text: string): void {
    began.current ??= value;
    unsent.current = text;
    setDraft(text);
  }

  function finish(): void {
    const text = unsent.current;
    if (text === undefined) return;
    unsent.current = undefined;
    const from = began.current ?? value;
    began.current = text;
    const settle = (): void => {
      if (unsent.current !== undefined || began.current !== text) return;
      began.current = undefined;
      setDraft(undefined);
    };
    const keep = (): void => {
      unsent.current ??= text;
      began.current = from;
    };
    const sent = text === value && from === value ? undefined : commit(text, from);
    if (sent instanceof Promise) sent.then((done) => (precious && !done ? keep() : settle()), settle);
    else settle();
  }

  useLeaving(finish);

  return { text: draft ?? value, type, finish };
}
