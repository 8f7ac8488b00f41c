import { type ReactNode, useMemo, useState } from "react";
import { VIEWS } from "../../odds/statistics.ts";
import type { GameDetail } from "../../table/api.ts";
import { gameChoices, gamePath, usePlayableGames } from "../connection/games.ts";
import { hostKey } from "../connection/keys.ts";
import { useRequest } from "../connection/request.ts";
import { Boundary } from "../ui/boundary.tsx";
import { Button } from "../ui/button.tsx";
import { type Choice, Segmented, Select } from "../ui/choice.tsx";
import { Empty, Loading } from "../ui/empty.tsx";
import { copyText } from "../ui/files.ts";
import { titled } from "../ui/format.ts";
import { lazyPart } from "../ui/lazy-part.ts";
import { Notice } from "../ui/notice.tsx";
import { Page, Section } from "../ui/page.tsx";
import { toast } from "../ui/toast.tsx";
import { Examples } from "./examples.tsx";
import { Formulas } from "./formulas.tsx";
import { linkTo, MOST_FORMULAS, type Question, SHAPES, useQuestion } from "./question.ts";
import type { Job, Report } from "./report.ts";
import { Matches, Summaries, Totals } from "./tables.tsx";
import { useReport } from "./use-report.ts";
import "./odds.css";

const Chart = lazyPart(() => import("./chart.tsx"), "nobody");

export default function OddsScreen(): ReactNode {
  const [question, change] = useQuestion();
  const { formulas, view } = question;
  const [estimated, setEstimated] = useState<readonly string[]>([]);
  const games = usePlayableGames();
  const path = question.game !== "" && hostKey() ? gamePath(question.game) : undefined;
  const [detail] = useRequest<GameDetail>(path, hostKey());
  const loading = path !== undefined && !detail;
  const job = useMemo((): Job | undefined => {
    const { id, version, doc } = detail?.ok ? detail.value : {};
    return loading ? undefined : { formulas, estimated, view, game: doc && { version: `${id} ${version}`, doc } };
  }, [formulas, estimated, view, detail, loading]);
  const { report, busy, broken, saveCsv } = useReport(job);

  async function copyLink(): Promise<void> {
    const copied = await copyText(linkTo(question));
    toast(copied ? "Link copied" : "Copy the link from the address bar.");
  }

  function addExample(formula: string): void {
    change({ formulas: [...formulas.filter((text) => text.trim() !== "").slice(0, MOST_FORMULAS - 1), formula] });
  }

  return (
    <Page
      title="Odds"
      lead="The exact chances of any roll, as you type it."
      wide
      actions={
        <Button small onClick={copyLink}>
          Copy link
        </Button>
      }
    >
      <div className="odds">
        <Section title="Formulas">
          <div className="stack">
            <Formulas
              formulas={formulas}
              report={report}
              onChange={(texts) => change({ formulas: texts })}
              onEstimate={(formula) => setEstimated([...estimated, formula])}
            />
            {games.length > 0 && (
              <Select
                label="Also use the dice and tables of"
                value={question.game}
                choices={[{ value: "", label: "No game" }, ...gameChoices(games)]}
                onChange={(id) => change({ game: id })}
              />
            )}
            {question.game !== "" && job && !job.game && (
              <Notice tone="warn">
                This link uses a game that cannot be opened here, so only plain dice will work.
              </Notice>
            )}
            <Examples onPick={addExample} />
          </div>
        </Section>
        <div className="odds-results stack loose" aria-busy={busy}>
          {broken && <Notice tone="bad">These odds could not be worked out. Reload the page to try again.</Notice>}
          {!broken && !report && <Loading />}
          {report && <Results report={report} question={question} change={change} saveCsv={saveCsv} />}
        </div>
      </div>
    </Page>
  );
}

interface ResultsProps {
  readonly report: Report;
  readonly question: Question;
  readonly change: (change: Partial<Question>) => void;
  readonly saveCsv: () => void;
}

function Results({ report, question, change, saveCsv }: ResultsProps): ReactNode {
  if (report.series.length === 0) return <Empty title="Nothing to chart yet">Type a formula, such as 2d6 + 3.</Empty>;
  const estimates = report.series.some((each) => each.estimatedFrom);
  return (
    <>
      <Section title={estimates ? "Chances, partly estimated" : "Chances"}>
        <div className="row spread">
          <Segmented
            label="Chance of"
            hideLabel
            value={question.view}
            choices={choicesOf(VIEWS)}
            onChange={(view) => change({ view })}
          />
          <Segmented
            label="Draw as"
            hideLabel
            value={question.shape}
            choices={choicesOf(SHAPES)}
            onChange={(shape) => change({ shape })}
          />
        </div>
        <Boundary>
          <Chart report={report} shape={question.shape} />
        </Boundary>
        <Summaries {...report} />
      </Section>
      {report.series.length > 1 && (
        <Section title="Head to head">
          <Matches {...report} />
        </Section>
      )}
      <Section
        title="Every total"
        className="odds-totals"
        actions={
          <Button small icon="download" onClick={saveCsv}>
            Save as CSV
          </Button>
        }
      >
        <Totals {...report} />
      </Section>
    </>
  );
}

function choicesOf<T extends string>(values: readonly T[]): Choice<T>[] {
  return values.map((value) => ({ value, label: titled(value) }));
}
