import { LIMITS } from "../limits.ts";
import { lineFor } from "../log/log.ts";
import { headline } from "../log/log-text.ts";
import type { JournalEntry, LogLine } from "./journal-entry.ts";
import type { Change } from "./patch.ts";
import { splicesSize } from "./splices.ts";

/** A command's changes, kept so that they can be undone or redone. */
export interface UndoRecord {
  /** Its entry's id. */
  readonly id: string;
  /** When it was last done or undone. */
  readonly seq: number;
  /** When it was first done, if it has been undone since. */
  readonly firstSeq?: number;
  readonly by: string;
  readonly title: string;
  /** What players may be told that it was, if they saw it. */
  readonly publicTitle: string | null;
  /** The only players who saw it, if it was private. */
  readonly readers?: readonly string[];
  readonly changes: readonly Change[];
}

/** Both lists are oldest first, and bounded. */
export interface History {
  readonly done: readonly UndoRecord[];
  readonly undone: readonly UndoRecord[];
}

export const NO_HISTORY: History = { done: [], undone: [] };

/** Parts of the state that are no part of the story, and that an undo leaves alone. */
const OUTSIDE_PLAY = new Set(["seats", "pending", "notices", "showing", "viewing"]);

export function historyAfter(history: History, entry: JournalEntry): History {
  if (entry.undoes) {
    const [done, undone] = moved(entry.undoes, history.done, history.undone, entry.seq);
    return { done: continued(done, entry), undone };
  }
  if (entry.redoes) {
    const [undone, done] = moved(entry.redoes, history.undone, history.done, entry.seq);
    return { done: continued(done, entry), undone };
  }
  const changes = entry.changes.filter(isInPlay);
  const isSeating = entry.changes.some(({ path }) => path[0] === "seats");
  if (changes.length === 0 || isSeating) return history;
  const step = {
    id: entry.id,
    seq: entry.seq,
    by: entry.by,
    title: titleOf(lineFor(entry, { id: "", role: "gm" })) ?? "A change",
    publicTitle: titleOf(lineFor(entry, { id: entry.readers?.[0] ?? "", role: "player" })),
    ...(entry.readers && { readers: entry.readers }),
    changes,
  };
  return { done: pushed(history.done, step), undone: history.undone };
}

function isInPlay({ path, value }: Change): boolean {
  // Showing or removing a page can be undone. Writing cannot, since each pause in the typing would take an undo.
  if (path[0] === "pages") return path.length === 2 ? value === undefined : path[2] === "readers";
  return !OUTSIDE_PLAY.has(path[0] ?? "");
}

/** Appends an entry's `sequel` to the latest undo record, which would otherwise no longer match the table's state. */
function continued(done: readonly UndoRecord[], { sequel }: JournalEntry): readonly UndoRecord[] {
  const last = done.at(-1);
  return sequel && last ? done.with(-1, { ...last, changes: [...last.changes, ...sequel.filter(isInPlay)] }) : done;
}

function titleOf(line: LogLine | undefined): string | null {
  return line ? headline(line) : null;
}

function moved(
  id: string,
  from: readonly UndoRecord[],
  to: readonly UndoRecord[],
  seq: number,
): [readonly UndoRecord[], readonly UndoRecord[]] {
  const step = from.find((it) => it.id === id);
  return step ? [from.filter((it) => it !== step), pushed(to, { firstSeq: step.seq, ...step, seq })] : [from, to];
}

function pushed(steps: readonly UndoRecord[], step: UndoRecord): UndoRecord[] {
  const kept = [...steps.slice(1 - LIMITS.history), step];
  if (gameSize(step) === 0) return kept;
  let size = kept.reduce((sum, each) => sum + gameSize(each), 0);
  while (size > LIMITS.versions && kept.length > 1) size -= gameSize(kept.shift() as UndoRecord);
  return kept;
}

/** What a change of rules keeps: the parts of the game that differ, or else both versions whole. */
function gameSize({ changes }: UndoRecord): number {
  const change = changes.find(({ path }) => path[0] === "rules" && path[1] === "doc");
  if (change?.splices) return splicesSize(change.splices);
  return change ? String(change.before).length + String(change.value).length : 0;
}
