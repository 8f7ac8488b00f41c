import { type ReactNode, Suspense, useEffect, useMemo, useState } from "react";
import type { Doc, FilePosition } from "../../../game/document/doc.ts";
import { DocCursor } from "../../../game/document/doc-cursor.ts";
import { Problems } from "../../../game/document/problem.ts";
import type { Files, Shelf } from "../../../game/load/memory-reader.ts";
import type { Flaw } from "../../../playtest/finding.ts";
import type { GameSummary } from "../../../table/protocol/api.ts";
import { useOpenTable } from "../../parts/connection/open-table.ts";
import { useAccent } from "../../ui/browser/accent.ts";
import { navigate } from "../../ui/browser/address.ts";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Segmented } from "../../ui/controls/choice.tsx";
import { useTitle } from "../../ui/display/page.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { toast } from "../../ui/overlays/toast.tsx";
import { FileBar } from "./file-bar.tsx";
import { Preview, useShown } from "./preview/preview.tsx";
import { ProblemList } from "./preview/problem-list.tsx";
import { useVerdict } from "./preview/use-verdict.ts";
import { PublishDialog } from "./publish-dialog.tsx";

const Editor = lazyPart(() => import("./editor/editor.tsx"), "nobody");
const AddToDraft = lazyPart(() => import("../../parts/adding/add-to-draft.tsx"));

interface DeskProps {
  readonly summary: GameSummary;
  readonly shelf: Shelf;
  readonly files: Files;
  readonly main: string;
  readonly served?: Doc | undefined;
  readonly status: string;
  /** Without it the files are only read. */
  readonly onEdit?: (files: Files) => void;
  readonly onNamed?: (name: string) => void;
  /** Makes sure that the server has the files, and says whether it does. */
  readonly settle?: () => Promise<boolean>;
  /** Set under the heading. */
  readonly children?: ReactNode;
}

const SIDES = [
  { value: "write", label: "Write" },
  { value: "try", label: "Try it" },
] as const;

/** The files on one side, and the game that they make on the other. */
export function Desk({
  summary,
  shelf,
  files,
  main,
  served,
  status,
  onEdit,
  onNamed,
  settle,
  children,
}: DeskProps): ReactNode {
  const findings = useVerdict(useMemo(() => ({ files, main, shelf, served }), [files, main, shelf, served]));
  const shown = useShown(findings?.playable);
  const [chosen, setChosen] = useState(main);
  const [place, setPlace] = useState<FilePosition>();
  const [side, setSide] = useState<(typeof SIDES)[number]["value"]>("write");
  const [adding, setAdding] = useState(false);
  const openTable = useOpenTable();
  const file = Object.hasOwn(files, chosen) ? chosen : main;
  const current = findings?.files === files;
  const root = useMemo(() => new DocCursor(findings?.doc, new Problems()), [findings?.doc]);
  const name = root.get("name").text() ?? summary.name;
  const problems = useMemo(
    () => findings && [...findings.problems, ...(findings.examples ?? []).flatMap((it) => it.problems)],
    [findings],
  );
  const warnings = findings?.warnings ?? [];
  if (adding && current && !findings.sound) setAdding(false);
  useTitle(name);
  useAccent(shown.game?.accent);
  useEffect(() => onNamed?.(name), [onNamed, name]);

  function show(at: FilePosition): void {
    setChosen(at.file);
    setPlace({ ...at });
    setSide("write");
  }

  const [isPublishing, setPublishing] = useState(false);

  async function mark({ kind, subjects: [subject = ""] }: Flaw, reason: string): Promise<void> {
    const { addEntries } = await import("../../../authoring/add-entries.ts");
    try {
      const text = addEntries(files[main] ?? "", { path: ["intended", kind] }, [
        { name: subject, data: reason || "It is meant." },
      ]);
      onEdit?.({ ...files, [main]: text });
    } catch (error) {
      toast((error as Error).message, { tone: "bad" });
    }
  }

  async function play(): Promise<void> {
    const adventure = root.get("characters").pairs().length > 0 ? "starter" : undefined;
    if ((await settle?.()) !== false) await openTable({ game: summary.id, name, adventure });
  }

  async function publish(): Promise<void> {
    if ((await settle?.()) !== false) setPublishing(true);
  }

  async function test(): Promise<void> {
    if ((await settle?.()) !== false) navigate(`/lab/${encodeURIComponent(summary.id)}`);
  }

  return (
    <div className="workshop-desk" data-side={side}>
      <header className="running-head">
        <div className="row nowrap grow">
          <LinkButton
            kind="quiet"
            small
            icon="back"
            href="/workshop"
            aria-label="Workshop"
            title="Back to the workshop"
          />
          <h1>{name}</h1>
          <p className="hint" role="status">
            {status}
          </p>
        </div>
        <div className="row">
          {onEdit && (
            <Button small icon="plus" disabled={!findings?.sound} onClick={() => setAdding(true)}>
              Add by form
            </Button>
          )}
          <Button small disabled={!findings?.sound} onClick={test}>
            Lab
          </Button>
          <Button small disabled={!findings?.sound} onClick={publish}>
            Publish
          </Button>
          {isPublishing && <PublishDialog game={summary.id} name={name} onClose={() => setPublishing(false)} />}
          <Button small kind="primary" disabled={!findings?.sound} onClick={play}>
            Open a table
          </Button>
        </div>
      </header>
      <main>
        <div className="workshop-notices">
          {children}
          <Segmented
            label="Side"
            hideLabel
            className="workshop-sides"
            value={side}
            choices={SIDES}
            onChange={setSide}
          />
        </div>
        <section className="workshop-writing" aria-label="Files">
          <FileBar
            name={name}
            files={files}
            file={file}
            main={main}
            problems={problems ?? []}
            onChoose={setChosen}
            onEdit={onEdit}
          />
          <Suspense fallback={<div className="grow" />}>
            <Editor
              file={file}
              text={files[file] ?? ""}
              onChange={onEdit && ((text) => onEdit({ ...files, [file]: text }))}
              problems={current ? problems : undefined}
              doc={findings?.doc}
              place={place}
            />
          </Suspense>
          <div className="workshop-problems">
            <p role="status" className={problems?.length ? "bad caps" : "good caps"}>
              {summaryOf(problems?.length, current && findings.examples !== undefined)}
            </p>
            <ProblemList problems={problems ?? []} files={files} onShow={show} />
            {warnings.length > 0 && <p className="muted caps">Worth a second look</p>}
            <ProblemList problems={warnings} files={files} onShow={show} />
          </div>
        </section>
        <Preview id={summary.id} findings={findings} shown={shown} onShow={show} onMark={onEdit && mark} />
      </main>
      <Suspense>
        {adding && current && onEdit && findings.playable && (
          <AddToDraft
            doc={findings.playable.doc}
            files={files}
            main={main}
            onEdit={onEdit}
            onShow={show}
            onClose={() => setAdding(false)}
          />
        )}
      </Suspense>
    </div>
  );
}

function summaryOf(count: number | undefined, finished: boolean): string {
  if (count) return `${count} ${count === 1 ? "problem" : "problems"}`;
  return finished ? "No problems" : "Checking…";
}
