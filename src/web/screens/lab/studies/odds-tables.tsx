import { type ReactNode, useEffect, useMemo } from "react";
import type { DataMap } from "../../../../game/document/data.ts";
import type { Check } from "../../../../game/model/play/check.ts";
import type { Grid } from "../../../../lab/report/grid.ts";
import type { Axis } from "../../../../lab/report/odds-table.ts";
import { readValues } from "../../../../lab/vary/values.ts";
import { Select } from "../../../ui/controls/choice.tsx";
import { Empty, Loading } from "../../../ui/display/empty.tsx";
import { Notice } from "../../../ui/display/notice.tsx";
import { Section } from "../../../ui/display/page.tsx";
import { Options, type SetupProps } from "../setup/setup-form.tsx";
import { useKept } from "../work/use-kept.ts";
import { useWork } from "../work/use-work.ts";
import { GridTable, SaveCsv } from "./parts.tsx";
import { VariableSelect, VariableValue, VariableValues } from "./variable-fields.tsx";
import { checkVariables, sheetVariables, usualValues, type Variable } from "./variables.ts";

const NOBODY: DataMap = {};
const NO_COLUMNS = { name: "", label: "Nothing", group: "One input only" };
/** Milliseconds without typing before a table is worked out. */
const PAUSE = 200;

export function OddsTables(props: SetupProps): ReactNode {
  const { checks, roles, characters, creatures } = props.game;
  const [key, setKey] = useKept("check", roles.check?.key);
  const [who, setWho] = useKept("roller", "");
  const check = checks.find((each) => each.key === key) ?? checks[0];
  if (!check) return <Empty title="This game has no checks">Add one to its file, and its odds will show here.</Empty>;
  const stock = [...characters, ...creatures];
  const rollers = [
    { value: "", label: "A blank character" },
    ...stock.map((each) => ({ value: each.key, label: each.key })),
  ];
  return (
    <Tables {...props} check={check} roller={stock.find((each) => each.key === who)?.data ?? NOBODY}>
      <div className="lab-pair">
        <Select
          label="Check"
          value={check.key}
          choices={checks.map((each) => ({ value: each.key, label: each.label }))}
          onChange={setKey}
        />
        <Select label="Rolled by" value={who} choices={rollers} onChange={setWho} />
      </div>
    </Tables>
  );
}

/** What has been typed for each variable, by its name. */
function useTexts(name: string): [ReadonlyMap<string, string>, (knob: string, text: string) => void] {
  const [pairs, keep] = useKept<readonly (readonly [string, string])[]>(name, []);
  return [new Map(pairs), (knob, text) => keep((before) => [...new Map(before).set(knob, text)])];
}

function Tables(props: SetupProps & { check: Check; roller: DataMap; children: ReactNode }): ReactNode {
  const { game, setup, check, roller, children } = props;
  const own = useMemo(() => checkVariables(game, check, roller), [game, check, roller]);
  const knobs = useMemo(
    () => [...own, ...opposing(check, own), ...sheetVariables(game, roller)],
    [game, check, roller, own],
  );
  const [picked, setPicked] = useKept<readonly (string | null)[]>("axes", [null, null]);
  const [ranges, setRange] = useTexts("ranges");
  const [fixed, setFixed] = useTexts("fixed");
  const usual = usualAxes(knobs, own);
  const axes = picked.map((name, index) =>
    name === "" ? undefined : (knobs.find((variable) => variable.name === name) ?? usual[index]),
  );
  const rest = own.filter((variable) => !axes.includes(variable));
  const rangeOf = (variable: Variable): string => ranges.get(variable.name) ?? usualValues(variable);

  const asked = JSON.stringify([
    ...axes.flatMap((variable) => (variable ? [[variable.name, rangeOf(variable)]] : [])),
    ...[...fixed].filter(([name]) => rest.some((variable) => variable.name === name)),
  ]);
  const { start, result: grids, error, progress } = useWork<Grid[]>();
  const { options } = setup;
  useEffect(() => {
    const solve = (): void =>
      start(async (workers) => {
        const read = (JSON.parse(asked) as [string, string][]).map(([name, text]) => ({
          name,
          values: readValues(text),
        }));
        const refusal = read.map(({ values }) => values).find((values) => typeof values === "string");
        const labeled = (read as Axis[]).map((axis) => ({
          ...axis,
          label: knobs.find(({ name }) => name === axis.name)?.label,
        }));
        return (
          refusal ??
          workers
            .thread()
            .ask<Grid[] | string>((chores) =>
              chores.odds({ doc: game.doc, options, question: { check: check.key, roller, axes: labeled } }),
            )
        );
      });
    const timer = setTimeout(solve, PAUSE);
    return () => clearTimeout(timer);
  }, [start, game, options, check, roller, asked, knobs]);

  return (
    <div className="lab">
      <Section title="The roll" className="lab-setup">
        <div className="stack">
          {children}
          {["Rows", "Columns"].map((label, index) => {
            const variable = axes[index];
            return (
              <div key={label} className="stack tight">
                <VariableSelect
                  label={label}
                  knobs={index === 0 ? knobs : [NO_COLUMNS, ...knobs]}
                  value={variable?.name ?? ""}
                  onChange={(name) => setPicked(picked.with(index, name))}
                />
                {variable && (
                  <VariableValues
                    label={`Values of the ${label.toLowerCase()}`}
                    variable={variable}
                    value={rangeOf(variable)}
                    onChange={(text) => setRange(variable.name, text)}
                  />
                )}
              </div>
            );
          })}
          <details className="lab-more">
            <summary className="caps">The other inputs</summary>
            <div className="lab-pair">
              {rest.map((variable) => (
                <VariableValue
                  key={variable.name}
                  label={variable.label}
                  variable={variable}
                  value={fixed.get(variable.name) ?? variable.value}
                  onChange={(value) => setFixed(variable.name, value)}
                />
              ))}
            </div>
          </details>
          <Options {...props} />
        </div>
      </Section>
      <div className="lab-results" aria-busy={progress !== undefined}>
        <Section title="Exact chances" actions={grids && <SaveCsv name={check.label} grids={grids} />}>
          <div className="stack loose">
            {error ? <Notice tone="bad">{error}</Notice> : !grids && <Loading />}
            {grids?.map((grid) => (
              <GridTable key={grid.title} grid={grid} shaded />
            ))}
          </div>
        </Section>
      </div>
    </div>
  );
}

function opposing({ opposed }: Check, knobs: readonly Variable[]): Variable[] {
  const numbers = opposed ? knobs.filter(({ name }) => name.includes(".")) : [];
  return numbers.map((variable) => ({
    ...variable,
    name: `opponent.${variable.name}`,
    label: `Their ${variable.label.toLowerCase()}`,
    group: "Opposed",
  }));
}

/** The default axes of an odds table: a field of the roller's entry, and a number such as the target. */
function usualAxes(all: readonly Variable[], own: readonly Variable[]): (Variable | undefined)[] {
  const fields = own.filter(({ name }) => name.includes("."));
  const down = fields.find(({ choices }) => choices) ?? fields[0] ?? all[0];
  const numbers = own.filter((variable) => variable !== down && !variable.choices);
  return [down, numbers.find(({ usual }) => usual) ?? numbers.at(-1)];
}
