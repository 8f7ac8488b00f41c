import type { ReactNode } from "react";
import type { LogLine, LogNote } from "../../table/entry.ts";
import { noteText } from "../../table/log-text.ts";
import { useKnown } from "../table/context.ts";

/** The last thing that was done, for a screen too small to have the log beside it. */
export function Latest(): ReactNode {
  const { lines } = useKnown("log");
  const line = lines.findLast(
    ({ notes, undoes }) => undoes || notes.some(({ kind }) => kind === "action" || kind === "move"),
  );
  return line && <p className="hint fight-latest">{line.notes.flatMap((note) => gistOf(note, line)).join(" · ")}</p>;
}

/** Who did what and how it came out, without the dice or what it cost them. */
function gistOf(note: LogNote, { names }: LogLine): string[] {
  if (note.kind !== "action") return [noteText(note, names)];
  const outcomes = note.notes.flatMap((part) => {
    if (part.kind === "check") return part.actor !== note.actor ? [] : part.success ? "success" : "failure";
    const isDetail =
      part.kind === "roll" || part.kind === "say" || (part.kind === "change" && part.actor === note.actor);
    return isDetail ? [] : noteText(part, names);
  });
  return [noteText(note, names), ...outcomes];
}
