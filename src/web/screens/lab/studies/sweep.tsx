import { type ReactNode, useMemo } from "react";
import { sweepGrid } from "../../../../lab/report/reports.ts";
import { fightsText } from "../../../../lab/report/results.ts";
import { withSetting } from "../../../../lab/vary/setting.ts";
import { readValues } from "../../../../lab/vary/values.ts";
import { Empty } from "../../../ui/display/empty.tsx";
import { Section } from "../../../ui/display/page.tsx";
import { type PlayedTrial, playAll, trialOf } from "../setup/setup.ts";
import type { SetupProps } from "../setup/setup-form.tsx";
import { useKept } from "../work/use-kept.ts";
import type { Work } from "../work/use-work.ts";
import type { ChartData } from "./chart.tsx";
import { Chart, GridTable, Leftovers, RunBar, SaveCsv } from "./parts.tsx";
import { useVariable, VariableValues } from "./variable-fields.tsx";
import { usualValues } from "./variables.ts";

export interface Swept {
  readonly label: string;
  readonly values: readonly string[];
  readonly played: readonly PlayedTrial[];
}

export function Sweep({ game, setup, work }: SetupProps & { work: Work<Swept> }): ReactNode {
  const [variable, knobFields] = useVariable(game, setup, "What varies", ({ name }) => name.endsWith(".count"));
  const [typed, setTyped] = useKept<{ name: string; text: string } | null>("swept", null);
  const text = typed?.name === variable.name ? typed.text : usualValues(variable);

  const run = (): void =>
    work.start(async (workers, progress) => {
      const values = readValues(text);
      if (typeof values === "string") return values;
      const trials = values.map((value) => withSetting(game, trialOf(game, setup), variable.name, value));
      const played = await playAll(trials, setup, workers, progress);
      return typeof played === "string" ? played : { label: variable.label, values, played };
    });

  return (
    <>
      <div className="lab-question">
        {knobFields}
        <VariableValues
          label="Values"
          variable={variable}
          value={text}
          onChange={(next) => setTyped({ name: variable.name, text: next })}
        />
      </div>
      <RunBar work={work} label="Sweep it" onRun={run} />
      <div className="lab-results" aria-busy={work.progress !== undefined}>
        {work.result ? (
          <Outcome {...work.result} />
        ) : (
          <Empty title="Where does it tip?">
            The lab plays the encounter at each value, and draws the wins as a curve.
          </Empty>
        )}
      </div>
    </>
  );
}

function Outcome({ label, values, played }: Swept): ReactNode {
  const { trial, seed, results } = played[0] as PlayedTrial;
  const picture = useMemo((): ChartData => {
    const steps = played.flatMap((each, index) =>
      each.results.sides.slice(0, 1).map(({ wins }) => ({ ...wins, at: values[index] ?? "" })),
    );
    return { kind: "wins", side: results.sides[0]?.name ?? "", label, steps };
  }, [label, values, played, results]);
  const grid = sweepGrid(
    label,
    values,
    played.map((each) => each.results),
  );
  const stalled = played.findIndex((each) => each.results.unfinished > 0);
  return (
    <Section title="The curve" actions={<SaveCsv name={`${trial.encounter.label} by ${label}`} grids={[grid]} />}>
      <p className="muted" role="status">
        {trial.encounter.label}: {fightsText(results.fights)} for each value, seed {seed}.
      </p>
      <Chart picture={picture} />
      {played[stalled] && <Leftovers results={played[stalled].results} prefix={`At ${values[stalled]}: `} />}
      <GridTable grid={grid} />
    </Section>
  );
}
