import { type ReactNode, useMemo, useState } from "react";
import { labelOf } from "../../../game/model/about.ts";
import { CHANCE_MODES } from "../../../odds/statistics.ts";
import type { GameDetail } from "../../../table/protocol/api.ts";
import { gameChoices, gamePath, usePlayableGames } from "../../parts/connection/games.ts";
import { hostKey } from "../../parts/connection/keys.ts";
import { useRequest } from "../../parts/connection/request.ts";
import { copyText } from "../../ui/browser/files.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Segmented, Select, type SelectItem } from "../../ui/controls/choice.tsx";
import { Boundary } from "../../ui/display/boundary.tsx";
import { Empty, Loading } from "../../ui/display/empty.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { Page, Section } from "../../ui/display/page.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { toast } from "../../ui/overlays/toast.tsx";
import { Examples } from "./examples.tsx";
import { Formulas } from "./formulas.tsx";
import { CHART_STYLES, linkTo, MOST_FORMULAS, type OddsQuery, useOddsQuery } from "./query.ts";
import type { Job, Report } from "./report.ts";
import { Matches, Summaries, Totals } from "./tables.tsx";
import { useReport } from "./use-report.ts";
import "./odds.css";

const Chart = lazyPart(() => import("./chart.tsx"), "nobody");

export default function OddsScreen(): ReactNode {
  const [query, change] = useOddsQuery();
  const { formulas, view } = query;
  const [estimated, setEstimated] = useState<readonly string[]>([]);
  const games = usePlayableGames();
  const path = query.game !== "" && hostKey() ? gamePath(query.game) : undefined;
  const [detail] = useRequest<GameDetail>(path, hostKey());
  const loading = path !== undefined && !detail;
  const job = useMemo((): Job | undefined => {
    const { id, version, doc } = detail?.ok ? detail.value : {};
    return loading ? undefined : { formulas, estimated, view, game: doc && { version: `${id} ${version}`, doc } };
  }, [formulas, estimated, view, detail, loading]);
  const { report, busy, broken, saveCsv } = useReport(job);

  async function copyLink(): Promise<void> {
    const copied = await copyText(linkTo(query));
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
                value={query.game}
                choices={[{ value: "", label: "No game" }, ...gameChoices(games)]}
                onChange={(id) => change({ game: id })}
              />
            )}
            {query.game !== "" && job && !job.game && (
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
          {report && <Results report={report} query={query} change={change} saveCsv={saveCsv} />}
        </div>
      </div>
    </Page>
  );
}

interface ResultsProps {
  readonly report: Report;
  readonly query: OddsQuery;
  readonly change: (change: Partial<OddsQuery>) => void;
  readonly saveCsv: () => void;
}

function Results({ report, query, change, saveCsv }: ResultsProps): ReactNode {
  if (report.series.length === 0) return <Empty title="Nothing to chart yet">Type a formula, such as 2d6 + 3.</Empty>;
  const estimates = report.series.some((each) => each.estimatedFrom);
  return (
    <>
      <Section title={estimates ? "Chances, partly estimated" : "Chances"}>
        <div className="row spread">
          <Segmented
            label="Chance of"
            hideLabel
            value={query.view}
            choices={choicesOf(CHANCE_MODES)}
            onChange={(view) => change({ view })}
          />
          <Segmented
            label="Draw as"
            hideLabel
            value={query.shape}
            choices={choicesOf(CHART_STYLES)}
            onChange={(shape) => change({ shape })}
          />
        </div>
        <Boundary>
          <Chart report={report} shape={query.shape} />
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

function choicesOf<T extends string>(values: readonly T[]): SelectItem<T>[] {
  return values.map((value) => ({ value, label: labelOf(value) }));
}
