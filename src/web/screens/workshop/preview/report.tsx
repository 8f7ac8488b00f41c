import type { FormEvent, ReactNode } from "react";
import { useEffect, useMemo, useRef, useState } from "react";
import type { FilePosition } from "../../../../game/document/doc.ts";
import type { Files } from "../../../../game/load/memory-reader.ts";
import type { Game } from "../../../../game/model/game.ts";
import type { AskedGame } from "../../../../playtest/audit.ts";
import { findingChanges, withNewParts } from "../../../../playtest/changes.ts";
import type { Flaw } from "../../../../playtest/finding.ts";
import type { Playtest } from "../../../../playtest/playtest.ts";
import { EXACT_PARTS } from "../../../../playtest/playtest.ts";
import { markingMarkup } from "../../../../playtest/show/report-markup.ts";
import { allOf, howMany } from "../../../../playtest/words.ts";
import { ReportView } from "../../../parts/report/report-view.tsx";
import { OWN_FILE, usePlaytest } from "../../../parts/report/use-playtest.ts";
import { drawn } from "../../../parts/rulebook/marked-up.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { TextField } from "../../../ui/controls/field.tsx";
import { Notice } from "../../../ui/display/notice.tsx";

/** The same dice for every version, so that only an edit can change a finding. */
const SEED = 1;

interface DraftReportProps {
  readonly game: Game;
  /** It is the tab on show. It keeps what it knows while another is, and does no work. */
  readonly isOpen: boolean;
  readonly files: Files;
  readonly onShow: (at: FilePosition) => void;
  /** Without it, the files cannot be changed. */
  readonly onMark: ((flaw: Flaw, reason: string) => void) | undefined;
}

/** The exact findings follow the edits, and the fights are played when asked for. */
export default function DraftReport({ game, isOpen, files, onShow, onMark }: DraftReportProps): ReactNode {
  const work = usePlaytest();
  const { start, report, progress } = work;
  const asked = useMemo(() => ({ doc: game.doc, options: {}, name: OWN_FILE }), [game]);
  const begun = useRef<AskedGame>(undefined);
  useEffect(() => {
    if (!isOpen || begun.current === asked) return;
    begun.current = asked;
    start(asked, { seed: SEED, parts: EXACT_PARTS });
  }, [isOpen, asked, start]);

  // Each kind of finding is measured against the first version for which it was worked out.
  const [first, setFirst] = useState<Playtest>();
  if (report && progress === undefined && report.done.some((part) => !first?.done.includes(part)))
    setFirst(withNewParts(first, report));
  const { mended, made } = first && report ? findingChanges(first, report) : { mended: [], made: [] };

  if (!isOpen) return null;
  const actions = (flaw: Flaw): ReactNode => {
    const { at } = flaw.place;
    return (
      <>
        {at && Object.hasOwn(files, at.file) && (
          <Button small onClick={() => onShow(at)}>
            Go to the rule
          </Button>
        )}
        {onMark ? <Marking onMark={(reason) => onMark(flaw, reason)} /> : drawn(markingMarkup(flaw))}
      </>
    );
  };
  return (
    <ReportView
      work={work}
      label="Play the fights too"
      onRun={() => start(asked, { seed: SEED })}
      actions={actions}
      isNew={(flaw) => made.includes(flaw)}
    >
      {mended.length + made.length > 0 && (
        <Notice tone={made.length > 0 ? "warn" : "good"}>
          <p>
            Your edits have{" "}
            {allOf([
              ...(mended.length > 0 ? [`mended ${howMany(mended.length, "finding")}`] : []),
              ...(made.length > 0 ? [`made ${howMany(made.length, "new finding")}`] : []),
            ])}
            .
          </p>
          <ul className="report-changes">
            {mended.map(({ text }) => (
              <li key={text}>
                <strong>Mended:</strong> <s>{text}</s>
              </li>
            ))}
            {made.map(({ text }) => (
              <li key={text}>
                <strong>New:</strong> {text}
              </li>
            ))}
          </ul>
          <Button small disabled={progress !== undefined} onClick={() => setFirst(report)}>
            Compare from this version
          </Button>
        </Notice>
      )}
    </ReportView>
  );
}

function Marking({ onMark }: { onMark: (reason: string) => void }): ReactNode {
  const [reason, setReason] = useState("");
  function submit(event: FormEvent): void {
    event.preventDefault();
    onMark(reason.trim());
  }
  return (
    <details>
      <summary>Is this intended?</summary>
      <form className="stack" onSubmit={submit}>
        <TextField label="Why it is meant" value={reason} onChange={setReason} />
        <div>
          <Button small type="submit">
            Mark it as intended
          </Button>
        </div>
      </form>
    </details>
  );
}
