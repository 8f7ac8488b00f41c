import { type ReactNode, useMemo, useState } from "react";
import type { ExampleResult } from "../../../../examples/run.ts";
import type { DataMap } from "../../../../game/document/data.ts";
import type { FilePosition } from "../../../../game/document/doc.ts";
import { buildGame } from "../../../../game/load/game.ts";
import type { Files } from "../../../../game/load/memory-reader.ts";
import type { Game } from "../../../../game/model/game.ts";
import type { Flaw } from "../../../../playtest/finding.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Boundary } from "../../../ui/display/boundary.tsx";
import { Empty, Loading } from "../../../ui/display/empty.tsx";
import { Notice, Tag } from "../../../ui/display/notice.tsx";
import { Tabs } from "../../../ui/display/tabs.tsx";
import { lazyPart } from "../../../ui/overlays/lazy-part.ts";
import { ProblemList } from "./problem-list.tsx";
import { Trial, type TrialChoices } from "./trial.tsx";
import type { Findings } from "./use-verdict.ts";
import type { Playable } from "./verdict.ts";

const Rulebook = lazyPart(async () => ({ default: (await import("../../../parts/rulebook/rulebook.tsx")).Rulebook }));

const DraftReport = lazyPart(() => import("./report.tsx"), "nobody");

interface Shown {
  readonly game: Game | undefined;
  readonly sample: DataMap | undefined;
  /** There is a newer version, which is too slow to show unasked. */
  readonly behind: boolean;
  update(): void;
}

export function useShown(latest: Playable | undefined): Shown {
  const [shown, setShown] = useState<Playable>();
  if (latest && latest !== shown && !latest.slow) setShown(latest);
  const built = useMemo(() => shown && buildGame(shown.doc), [shown]);
  return {
    game: built?.ok ? built.value : undefined,
    sample: shown?.sample,
    behind: latest !== shown,
    update: () => setShown(latest),
  };
}

interface PreviewProps {
  readonly id: string;
  readonly findings: Findings | undefined;
  readonly shown: Shown;
  readonly onShow: (at: FilePosition) => void;
  /** Marks a finding of the report as intended, where the files can be changed. */
  readonly onMark: ((flaw: Flaw, reason: string) => void) | undefined;
}

export function Preview({ id, findings, shown, onShow, onMark }: PreviewProps): ReactNode {
  const [tab, setTab] = useState<"sheet" | "checks" | "examples" | "rulebook" | "report">("sheet");
  const [hasReport, setHasReport] = useState(false);
  if (tab === "report" && !hasReport) setHasReport(true);
  const [subject, setSubject] = useState<TrialChoices>({});
  const { game, sample, behind, update } = shown;
  const failing = findings?.examples?.filter(({ problems }) => problems.length > 0).length;
  const tabs = [
    { value: "sheet", label: "Sheet" },
    { value: "checks", label: "Checks" },
    { value: "examples", label: failing ? `Examples: ${failing} failing` : "Examples" },
    { value: "rulebook", label: "Rulebook" },
    { value: "report", label: "Report" },
  ] as const;

  // Drawn again only when the game changes, and not at each keystroke.
  const page = useMemo(() => {
    if (!game || !sample || tab === "examples" || tab === "report") return undefined;
    if (tab === "rulebook") return <Rulebook game={game} />;
    const onSubject = (next: TrialChoices, rolling = false): void => {
      setSubject(next);
      if (rolling) setTab("checks");
    };
    return <Trial id={id} game={game} sample={sample} side={tab} subject={subject} onSubject={onSubject} />;
  }, [id, game, sample, tab, subject]);
  const isShown = page !== undefined || (tab === "report" && game !== undefined);

  return (
    <section className="workshop-preview" aria-label="Preview">
      <Tabs label="Preview" tabs={tabs} value={tab} onChange={setTab}>
        <div className="stack">
          {behind && tab !== "examples" && (
            <Notice tone="warn">
              <div className="row">
                <p className="grow">This game is slow to work out, so it is not shown as you type.</p>
                <Button small onClick={update}>
                  Show it now
                </Button>
              </div>
            </Notice>
          )}
          {isShown && findings?.sound === false && (
            <Notice tone="warn">This is the last version that had no problems.</Notice>
          )}
          {!findings && <Loading />}
          {findings && !findings.sound && !isShown && (
            <Empty title="Mend the problems first">They are listed under the file, and each leads to its line.</Empty>
          )}
          {findings?.sound && tab === "examples" && (
            <Examples examples={findings.examples} files={findings.files} onShow={onShow} />
          )}
          <Boundary>{page}</Boundary>
          {hasReport && game && findings && (
            <Boundary>
              <DraftReport
                game={game}
                isOpen={tab === "report"}
                files={findings.files}
                onShow={onShow}
                onMark={onMark}
              />
            </Boundary>
          )}
        </div>
      </Tabs>
    </section>
  );
}

function Examples({
  examples,
  files,
  onShow,
}: {
  examples: readonly ExampleResult[] | undefined;
  files: Files;
  onShow: (at: FilePosition) => void;
}): ReactNode {
  if (!examples) return <Loading>Running the examples…</Loading>;
  if (examples.length === 0) {
    return (
      <Empty title="No worked examples yet">
        Under “examples:”, write down a roll and what should come of it. Each is run whenever the game changes.
      </Empty>
    );
  }
  const failed = examples.filter(({ problems }) => problems.length > 0);
  return (
    <>
      <p className={failed.length > 0 ? "bad" : "good"}>
        {examples.length - failed.length} of {examples.length} passing
      </p>
      <ul className="ruled">
        {[...failed, ...examples.filter((example) => !failed.includes(example))].map(({ name, text, at, problems }) => (
          <li key={name}>
            <div className="grow">
              <button type="button" className="bare" onClick={() => at && onShow(at)}>
                {name}
              </button>
              {text && <p className="hint">{text}</p>}
              <ProblemList problems={problems} files={files} onShow={onShow} />
            </div>
            {problems.length > 0 ? <Tag tone="bad">Fails</Tag> : <Tag tone="good">Passes</Tag>}
          </li>
        ))}
      </ul>
    </>
  );
}
