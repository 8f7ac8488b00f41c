import { useState } from "react";
import type { Edit } from "../../table/patch.ts";
import { recall, remember } from "../connection/storage.ts";

/** Work in the builder. It is kept as edits, so that whatever happens to the sheet meanwhile is kept too. */
export interface Progress {
  readonly edits: readonly Edit[];
  readonly methods: Readonly<Record<string, string>>;
  readonly step?: string;
}

const NONE: Progress = { edits: [], methods: {} };

export function tableKey(table: string, actor = ""): string {
  return `${table}/${actor}`;
}

export function storedProgress(storageKey: string): Progress {
  try {
    const stored = JSON.parse(recall(`builder/${storageKey}`) ?? "null");
    return Array.isArray(stored?.edits) ? { ...NONE, ...stored } : NONE;
  } catch {
    return NONE;
  }
}

export function forgetProgress(storageKey: string): void {
  remember(`builder/${storageKey}`, undefined);
}

/** Progress that survives a reload. Updating it with nothing starts over. */
export function useProgress(storageKey: string): [Progress, (change?: Partial<Progress>) => void] {
  const [progress, setProgress] = useState(() => storedProgress(storageKey));
  function update(change?: Partial<Progress>): void {
    const next = change ? { ...storedProgress(storageKey), ...change } : NONE;
    remember(`builder/${storageKey}`, JSON.stringify(next));
    setProgress((last) => (change ? { ...last, ...change } : NONE));
  }
  return [progress, update];
}
