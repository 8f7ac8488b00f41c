import { type ReactNode, useEffect, useMemo } from "react";
import type { Check } from "../../game/checks.ts";
import type { DataMap } from "../../game/data.ts";
import type { Grid } from "../../lab/grid.ts";
import type { Axis } from "../../lab/odds-table.ts";
import { readValues } from "../../lab/values.ts";
import { Select } from "../ui/choice.tsx";
import { Empty, Loading } from "../ui/empty.tsx";
import { Notice } from "../ui/notice.tsx";
import { Section } from "../ui/page.tsx";
import { KnobSelect, KnobValue, KnobValues } from "./knob-fields.tsx";
import { checkKnobs, type Knob, sheetKnobs, usualValues } from "./knobs.ts";
import { GridTable, SaveCsv } from "./parts.tsx";
import { Options, type SetupProps } from "./setup-form.tsx";
import { useKept } from "./use-kept.ts";
import { useWork } from "./use-work.ts";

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

/** What has been typed for each knob, by its name. */
function useTexts(name: string): [ReadonlyMap<string, string>, (knob: string, text: string) => void] {
  const [pairs, keep] = useKept<readonly (readonly [string, string])[]>(name, []);
  return [new Map(pairs), (knob, text) => keep((before) => [...new Map(before).set(knob, text)])];
}

function Tables(props: SetupProps & { check: Check; roller: DataMap; children: ReactNode }): ReactNode {
  const { game, setup, check, roller, children } = props;
  const own = useMemo(() => checkKnobs(game, check, roller), [game, check, roller]);
  const knobs = useMemo(
    () => [...own, ...opposing(check, own), ...sheetKnobs(game, roller)],
    [game, check, roller, own],
  );
  const [picked, setPicked] = useKept<readonly (string | null)[]>("axes", [null, null]);
  const [ranges, setRange] = useTexts("ranges");
  const [fixed, setFixed] = useTexts("fixed");
  const usual = usualAxes(knobs, own);
  const axes = picked.map((name, index) =>
    name === "" ? undefined : (knobs.find((knob) => knob.name === name) ?? usual[index]),
  );
  const rest = own.filter((knob) => !axes.includes(knob));
  const rangeOf = (knob: Knob): string => ranges.get(knob.name) ?? usualValues(knob);

  const asked = JSON.stringify([
    ...axes.flatMap((knob) => (knob ? [[knob.name, rangeOf(knob)]] : [])),
    ...[...fixed].filter(([name]) => rest.some((knob) => knob.name === name)),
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
          workers.ask("odds", { doc: game.doc, options, question: { check: check.key, roller, axes: labeled } })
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
            const knob = axes[index];
            return (
              <div key={label} className="stack tight">
                <KnobSelect
                  label={label}
                  knobs={index === 0 ? knobs : [NO_COLUMNS, ...knobs]}
                  value={knob?.name ?? ""}
                  onChange={(name) => setPicked(picked.with(index, name))}
                />
                {knob && (
                  <KnobValues
                    label={`Values of the ${label.toLowerCase()}`}
                    knob={knob}
                    value={rangeOf(knob)}
                    onChange={(text) => setRange(knob.name, text)}
                  />
                )}
              </div>
            );
          })}
          <details className="lab-more">
            <summary className="caps">The other inputs</summary>
            <div className="lab-pair">
              {rest.map((knob) => (
                <KnobValue
                  key={knob.name}
                  label={knob.label}
                  knob={knob}
                  value={fixed.get(knob.name) ?? knob.value}
                  onChange={(value) => setFixed(knob.name, value)}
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

function opposing({ opposed }: Check, knobs: readonly Knob[]): Knob[] {
  const numbers = opposed ? knobs.filter(({ name }) => name.includes(".")) : [];
  return numbers.map((knob) => ({
    ...knob,
    name: `opponent.${knob.name}`,
    label: `Their ${knob.label.toLowerCase()}`,
    group: "Opposed",
  }));
}

/** What the roller brings, by what the roll is against. */
function usualAxes(all: readonly Knob[], own: readonly Knob[]): (Knob | undefined)[] {
  const fields = own.filter(({ name }) => name.includes("."));
  const down = fields.find(({ choices }) => choices) ?? fields[0] ?? all[0];
  const numbers = own.filter((knob) => knob !== down && !knob.choices);
  return [down, numbers.find(({ usual }) => usual) ?? numbers.at(-1)];
}
