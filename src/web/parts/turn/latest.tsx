import type { ReactNode } from "react";
import { noteText } from "../../../table/log/log-text.ts";
import { tollOf } from "../../../table/log/toll.ts";
import type { LogLine, LogNote } from "../../../table/state/journal-entry.ts";
import { useKnown } from "../context/table.ts";

const DEEDS = new Set(["action", "move", "group"]);

/** The last thing that was done in this fight, for a screen too small to have the log beside it. */
export function Latest(): ReactNode {
  const { lines } = useKnown("log");
  const start = lines.findLastIndex(({ notes }) => notes.some((note) => note.kind === "round" && note.round === 1));
  const line = lines
    .slice(start + 1)
    .findLast(({ notes, undoes, redoes }) => undoes || redoes || notes.some(({ kind }) => DEEDS.has(kind)));
  return line && <p className="hint fight-latest">{line.notes.flatMap((note) => gistOf(note, line)).join(" · ")}</p>;
}

/** Who did what and how it came out, without the dice or what it cost them. */
function gistOf(note: LogNote, { names }: LogLine): string[] {
  if (note.kind === "group") return [note, ...tollOf(note)].map((part) => noteText(part, names));
  if (note.kind !== "action") return [noteText(note, names)];
  const outcomes = note.notes.flatMap((part) => {
    if (part.kind === "check") return part.actor !== note.actor ? [] : part.success ? "success" : "failure";
    const isDetail =
      part.kind === "roll" || part.kind === "say" || (part.kind === "change" && part.actor === note.actor);
    return isDetail ? [] : noteText(part, names);
  });
  return [noteText(note, names), ...outcomes];
}
