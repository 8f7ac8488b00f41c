import type { RefObject } from "react";
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { changedPart } from "../../../table/sheets/merge-text.ts";
import { useLeaving } from "../../ui/browser/use-leaving.ts";

/** How long after a keystroke the text is sent. */
const PAUSE_MS = 800;

/**
 * The text in a box that others may be typing in too. Each pause sends what changed, and the server merges it. Others'
 * words come in whenever nothing of one's own is unsent. Text that is refused stays in the box.
 */
export function useSharedText(
  shared: string,
  box: RefObject<HTMLTextAreaElement | null>,
  save: (text: string, from: string) => Promise<unknown>,
): [text: string, type: (text: string) => void] {
  const [text, setText] = useState(shared);
  const state = useRef({ typed: shared, sent: shared, waiting: 0 });
  const caret = useRef<[number, number]>(undefined);

  const flush = useEffectEvent(async () => {
    const now = state.current;
    const { typed, sent: from } = now;
    if (typed === from) return;
    now.sent = typed;
    now.waiting++;
    if (!(await save(typed, from))) now.sent = from;
    now.waiting--;
  });

  useEffect(() => {
    const timer = setTimeout(flush, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  useLeaving(() => flush());

  useEffect(() => {
    const now = state.current;
    if (now.waiting > 0 || now.typed !== now.sent) return;
    const { start, end, added } = changedPart(now.typed.split(""), shared.split(""));
    const moved = (at = 0): number => (at <= start ? at : Math.max(at, end) + added.length - (end - start));
    if (shared !== now.typed) caret.current = [moved(box.current?.selectionStart), moved(box.current?.selectionEnd)];
    Object.assign(now, { typed: shared, sent: shared });
    setText(shared);
  }, [shared, box]);

  useLayoutEffect(() => {
    if (caret.current) box.current?.setSelectionRange(...caret.current);
    caret.current = undefined;
  });

  function type(typed: string): void {
    state.current.typed = typed;
    setText(typed);
  }
  return [text, type];
}
