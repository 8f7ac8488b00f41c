import { type ReactNode, useEffect, useState } from "react";
import type { Story } from "../../../../lab/run/story.ts";
import type { Note } from "../../../../rules/notes/note.ts";
import { Notes } from "../../../parts/notes/note.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { NumberField } from "../../../ui/controls/field.tsx";
import { Loading } from "../../../ui/display/empty.tsx";
import { Notice } from "../../../ui/display/notice.tsx";
import { Dialog } from "../../../ui/overlays/dialog.tsx";
import type { PlayedTrial } from "../setup/setup.ts";
import { useWork } from "../work/use-work.ts";
import "../../../parts/notes/log.css";

/** Notes shown at a time. A long fight of many has tens of thousands. */
const PAGE = 400;

/** Buttons that open the fights worth reading. */
export function Samples({ played }: { played: PlayedTrial }): ReactNode {
  const [open, setOpen] = useState<number>();
  const { sides, longestFight } = played.results;
  const samples = [
    ...sides.map(({ name, worstFight }) => ({ label: `Worst for ${name}`, number: worstFight })),
    { label: "Longest", number: longestFight },
    { label: "Any of them", number: 1 },
  ];
  return (
    <div className="row">
      {samples.map(({ label, number }) => (
        <Button key={label} small icon="log" onClick={() => setOpen(number)}>
          {label}
        </Button>
      ))}
      {open !== undefined && <StoryDialog played={played} first={open} onClose={() => setOpen(undefined)} />}
    </div>
  );
}

function StoryDialog({
  played,
  first,
  onClose,
}: {
  played: PlayedTrial;
  first: number;
  onClose: () => void;
}): ReactNode {
  const { trial, seed, results } = played;
  const [number, setNumber] = useState(first);
  const [shown, setShown] = useState(PAGE);
  const { start, result: story, error, progress } = useWork<Story>();
  useEffect(
    () => start((workers) => workers.thread().ask((chores) => chores.story({ trial, seed, number }))),
    [start, trial, seed, number],
  );
  return (
    <Dialog title={`${trial.encounter.label}, blow by blow`} onClose={onClose} wide>
      <div className="lab-pair">
        <NumberField
          label="Fight number"
          value={number}
          min={1}
          max={results.fights}
          onChange={(next) => setNumber(Math.round(next))}
        />
        {story && progress === undefined && (
          <p role="status" className="lab-ending">
            {endingOf(story)}
          </p>
        )}
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
      {!story && !error && <Loading />}
      {story && (
        <div className="lab-story log-notes" aria-busy={progress !== undefined}>
          <Notes notes={folded(story.notes.slice(0, shown))} line={{ names: story.names, by: "" }} />
          {story.notes.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Read on</Button>}
        </div>
      )}
    </Dialog>
  );
}

/** The rolls that open a round would fill a screen before anyone has acted. */
function folded(notes: readonly Note[]): Note[] {
  const result: Note[] = [];
  let opening: Note[] | undefined;
  for (const note of notes) {
    if (note.kind === "roll" && opening) {
      if (opening.push(note) === 1) result.push({ kind: "group", words: ["Initiative"], notes: opening });
      continue;
    }
    result.push(note);
    opening = note.kind === "round" ? [] : undefined;
  }
  return result;
}

function endingOf({ winner, rounds, unfinished }: Story): string {
  if (unfinished !== null) return `Unfinished. ${unfinished}`;
  return winner === null ? `Nobody is left standing in round ${rounds}.` : `Won by ${winner} in round ${rounds}.`;
}
