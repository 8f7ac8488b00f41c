import { type ReactNode, useEffect, useState } from "react";
import type { Word } from "../../../rules/notes/note.ts";
import { lineText } from "../../../table/log/log-text.ts";
import type { LogLine } from "../../../table/state/journal-entry.ts";
import type { View } from "../../../table/visibility/view.ts";
import { useHappening, useTable } from "../../parts/context/table.ts";
import { Notes } from "../../parts/notes/note.tsx";
import { dismissTopic, toast } from "../../ui/overlays/toast.tsx";

const SPOKEN_KEPT = 5;
const EVENTFUL = new Set(["check", "roll", "dice", "action", "group"]);

/** Reads each new line to screen readers. While the log is out of sight, it also shows the ones that concern this seat. */
export function Announcer({ logInSight }: { logInSight: boolean }): ReactNode {
  const { view, building } = useTable();
  const [spoken, setSpoken] = useState<readonly LogLine[]>([]);

  useEffect(() => {
    if (logInSight) dismissTopic("log");
  }, [logInSight]);

  useHappening((happening) => {
    if (happening.type !== "line") return;
    const { line } = happening;
    setSpoken((earlier) => [...earlier, line].slice(-SPOKEN_KEPT));
    // The builder shows its own rolls, and needs all of a phone’s screen.
    if (logInSight || (building && line.seat === view.me.id) || !concerns(line, view)) return;
    const notes = (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
      <div className="log-glance" tabIndex={0}>
        <Notes notes={line.notes} line={line} />
      </div>
    );
    toast(notes, { tone: "accent", topic: "log", silent: true });
  });

  return (
    <div className="sr-only" role="log" aria-label="Latest at the table">
      {spoken.map((line) => (
        <p key={line.id}>{lineText(line)}</p>
      ))}
    </div>
  );
}

function concerns({ seat, notes, names, audience }: LogLine, { me, actors }: View): boolean {
  if (notes.some((note) => note.kind === "chat" && note.to)) return seat !== me.id;
  const isMine = (id: string): boolean => actors[id]?.seat === me.id;
  if (seat !== me.id && notes.some((note) => note.kind === "change" && isMine(note.actor))) return true;
  const isToMine = (word: Word, index: number): boolean =>
    index > 0 && typeof word === "object" && "actor" in word && isMine(word.actor);
  // Something was done to this seat's character, as in “Ana hands Rope to Bo”.
  if (seat !== me.id && notes.some((note) => note.kind === "event" && note.words.some(isToMine))) return true;
  const eventful = audience === "blind" || notes.some((note) => EVENTFUL.has(note.kind));
  return eventful && (seat === me.id || Object.keys(names).some(isMine));
}
