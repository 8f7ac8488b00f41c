import { useMemo, useRef, useState } from "react";
import type { BuilderChoice } from "../../../../table/sheets/advance/choice.ts";
import type { Passport } from "../../../../table/sheets/travel/passport.ts";
import type { Edit } from "../../../../table/state/patch.ts";
import type { View } from "../../../../table/visibility/view.ts";
import { recall, remember } from "../../../ui/browser/storage.ts";

/** Work in the builder, as the device keeps it. */
export interface BuilderProgress {
  /** A new character's sheet, as edits of an empty one. */
  readonly edits: readonly Edit[];
  /** What was chosen for a character in play. */
  readonly choices: readonly BuilderChoice[];
  readonly methods: Readonly<Record<string, string>>;
  readonly step?: string;
  /** That of the file that a new character was opened from. */
  readonly passport?: Passport | undefined;
  /** Set when it is sent to the table, whose answer this device may never hear: its id, and how many choices went. */
  readonly sent?: { readonly id: string; readonly count: number };
}

const NONE: BuilderProgress = { edits: [], choices: [], methods: {} };

export function tableKey(table: string, actor = ""): string {
  return `${table}/${actor}`;
}

export function savedDrafts(actors: View["actors"]): string[] {
  return Object.values(actors).flatMap(({ drafts = [] }) => drafts);
}

/** `saved` has the ids of the drafts that have reached the table, which must not be offered again. */
export function storedProgress(storageKey: string, saved: readonly string[]): BuilderProgress {
  try {
    const stored = JSON.parse(recall(`builder/${storageKey}`) ?? "null");
    return Array.isArray(stored?.edits) ? unsaved({ ...NONE, ...stored }, saved) : NONE;
  } catch {
    return NONE;
  }
}

function unsaved(progress: BuilderProgress, saved: readonly string[]): BuilderProgress {
  const { sent, choices } = progress;
  return sent && saved.includes(sent.id) ? { ...NONE, choices: choices.slice(sent.count) } : progress;
}

export function forgetProgress(storageKey: string): void {
  remember(`builder/${storageKey}`, undefined);
}

/** Progress that survives a reload. Updating it with nothing starts over. */
export function useProgress(
  storageKey: string,
  saved: readonly string[],
  upgrade: (stored: BuilderProgress) => BuilderProgress,
): [BuilderProgress, (change?: Partial<BuilderProgress>) => void] {
  const [progress, setProgress] = useState(() => upgrade(storedProgress(storageKey, saved)));
  // An update may come long after the render that made it, when the table has answered.
  const known = useRef(saved);
  known.current = saved;
  function update(change?: Partial<BuilderProgress>): void {
    const next = change ? { ...upgrade(storedProgress(storageKey, known.current)), ...change } : NONE;
    remember(`builder/${storageKey}`, JSON.stringify(next));
    setProgress((last) => (change ? { ...unsaved(last, known.current), ...change } : NONE));
  }
  return [useMemo(() => unsaved(progress, saved), [progress, saved]), update];
}
