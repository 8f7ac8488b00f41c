import type { ReactNode } from "react";
import { buildGame } from "../../../../game/load/game.ts";
import { differencesGrid, verdictOf } from "../../../../lab/report/reports.ts";
import { fightsText } from "../../../../lab/report/results.ts";
import type { Trial } from "../../../../lab/run/trial.ts";
import { withSetting } from "../../../../lab/vary/setting.ts";
import { recast, refuseVersions } from "../../../../lab/vary/versions.ts";
import type { GameDetail } from "../../../../table/protocol/api.ts";
import { problemsText } from "../../../../table/rules/rules.ts";
import { gameChoices, gamePath, usePlayableGames } from "../../../parts/connection/games.ts";
import { hostKey } from "../../../parts/connection/keys.ts";
import { request } from "../../../parts/connection/request.ts";
import { Segmented, Select } from "../../../ui/controls/choice.tsx";
import { Empty } from "../../../ui/display/empty.tsx";
import { Section } from "../../../ui/display/page.tsx";
import { type PlayedTrial, playAll, trialOf } from "../setup/setup.ts";
import type { SetupProps } from "../setup/setup-form.tsx";
import { useKept } from "../work/use-kept.ts";
import type { Work } from "../work/use-work.ts";
import { GridTable, Leftovers, RunBar, SaveCsv } from "./parts.tsx";
import { useVariable, VariableValue } from "./variable-fields.tsx";
import { type Variable, valueText } from "./variables.ts";
import { Wins } from "./wins.tsx";

const WAYS = [
  { value: "setting", label: "Two settings" },
  { value: "game", label: "Two versions of the game" },
];

export interface Compared {
  readonly labels: readonly string[];
  readonly a: PlayedTrial;
  readonly b: PlayedTrial;
}

export function Compare({ game, setup, work }: SetupProps & { work: Work<Compared> }): ReactNode {
  const games = usePlayableGames();
  const [way, setWay] = useKept("way", "setting");
  const [version, setVersion] = useKept<string | undefined>("version", undefined);
  const [variable, knobFields] = useVariable(game, setup, "What differs", ({ group }) => group === "Options");
  const [typed, setTyped] = useKept<{ name: string; values: readonly string[] } | null>("compared", null);
  const values = typed?.name === variable.name ? typed.values : [variable.value, another(variable)];

  async function otherVersion(): Promise<Trial | string> {
    if (version === undefined) return "Choose the other version first.";
    const answer = await request<GameDetail>(gamePath(version), hostKey());
    const doc = answer.ok ? answer.value.doc : undefined;
    if (!doc) return answer.ok ? "That game’s files cannot be read." : answer.error;
    const plain = buildGame(doc);
    const unrelated = plain.ok ? refuseVersions(game, plain.value) : undefined;
    if (unrelated !== undefined) return unrelated;
    const other = buildGame(doc, setup.options);
    if (!other.ok) return problemsText(other.problems);
    const encounter = recast(setup.encounter, game, other.value);
    return typeof encounter === "string" ? encounter : { doc, options: setup.options, encounter };
  }

  const run = (): void =>
    work.start(async (workers, progress) => {
      const trial = trialOf(game, setup);
      const [labels, trials] =
        way === "game"
          ? [
              [game.name, games.find(({ id }) => id === version)?.name ?? ""],
              [trial, await otherVersion()],
            ]
          : [
              values.map((value) => `${variable.label}: ${valueText(variable, value)}`),
              values.map((value) => withSetting(game, trial, variable.name, value)),
            ];
      const played = await playAll(trials, setup, workers, progress);
      return typeof played === "string" ? played : { labels, a: played[0] as PlayedTrial, b: played[1] as PlayedTrial };
    });

  return (
    <>
      {games.length > 0 && <Segmented label="Compare" hideLabel value={way} choices={WAYS} onChange={setWay} />}
      {way === "game" ? (
        <Select
          label="The other version"
          hint="Make one in the workshop, or start Rulewright with --game and its folder."
          value={version}
          choices={gameChoices(games)}
          onChange={setVersion}
        />
      ) : (
        <div className="lab-question">
          {knobFields}
          <div className="lab-pair">
            {["A", "B"].map((letter, index) => (
              <VariableValue
                key={letter}
                label={`In ${letter}`}
                variable={variable}
                value={values[index] ?? ""}
                onChange={(value) => setTyped({ name: variable.name, values: values.with(index, value) })}
              />
            ))}
          </div>
        </div>
      )}
      <RunBar work={work} label="Compare them" onRun={run} />
      <div className="lab-results" aria-busy={work.progress !== undefined}>
        {work.result ? (
          <Outcome {...work.result} />
        ) : (
          <Empty title="What does this rule do?">
            The lab plays the encounter both ways, and says how far the wins move, and how sure that is.
          </Empty>
        )}
      </div>
    </>
  );
}

function another({ choices, value }: Variable): string {
  return choices ? (choices.find((choice) => choice.value !== value)?.value ?? value) : String(Number(value) + 1);
}

function Outcome({ labels, a, b }: Compared): ReactNode {
  const { changes } = b.results;
  const grid = differencesGrid(changes);
  const [first] = changes;
  if (!first) return null;
  const rows = [first.before, first.after].map((wins, index) => ({ name: `${"AB"[index]}. ${labels[index]}`, wins }));
  return (
    <Section title="The difference" actions={<SaveCsv name={`${a.trial.encounter.label} compared`} grids={[grid]} />}>
      <p className="lab-verdict" role="status">
        {verdictOf(first)}
      </p>
      <p className="muted">
        {a.trial.encounter.label}: {fightsText(a.results.fights)} each, seed {a.seed}.
      </p>
      <Wins rows={rows} />
      <Leftovers results={a.results} prefix="A: " />
      <Leftovers results={b.results} prefix="B: " />
      <GridTable grid={grid} />
    </Section>
  );
}
