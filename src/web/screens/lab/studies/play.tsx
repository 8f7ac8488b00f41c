import { type ReactNode, useMemo } from "react";
import type { Game } from "../../../../game/model/game.ts";
import { combatantsGrid, roundsGrid, winsGrid } from "../../../../lab/report/reports.ts";
import { fightsText } from "../../../../lab/report/results.ts";
import { Empty } from "../../../ui/display/empty.tsx";
import { Section } from "../../../ui/display/page.tsx";
import { type LabSetup, type PlayedTrial, playAll, trialOf } from "../setup/setup.ts";
import type { SetupProps } from "../setup/setup-form.tsx";
import type { Task, Work } from "../work/use-work.ts";
import { Chart, GridTable, Leftovers, RunBar, SaveCsv } from "./parts.tsx";
import { Samples } from "./story.tsx";
import { Wins } from "./wins.tsx";

export function playOnce(game: Game, setup: LabSetup): Task<PlayedTrial[]> {
  return (workers, progress) => playAll([trialOf(game, setup)], setup, workers, progress);
}

/** One encounter, many times. */
export function Play({ game, setup, work }: SetupProps & { work: Work<PlayedTrial[]> }): ReactNode {
  const [played] = work.result ?? [];
  return (
    <>
      <RunBar work={work} label="Fight it out" onRun={() => work.start(playOnce(game, setup))} />
      <div className="lab-results stack loose" aria-busy={work.progress !== undefined}>
        {played ? (
          <Outcome played={played} />
        ) : (
          <Empty title="How dangerous is this?">
            Choose who fights, and the lab plays it many times by the same rules as a table. Simple tactics go for the
            nearest enemy with the first weapon. Smart ones use all that the game allows, and take far longer.
          </Empty>
        )}
      </div>
    </>
  );
}

function Outcome({ played }: { played: PlayedTrial }): ReactNode {
  const { trial, seed, results } = played;
  const { label } = trial.encounter;
  const picture = useMemo(() => ({ kind: "rounds", results }) as const, [results]);
  const combatants = combatantsGrid(results);
  return (
    <>
      <Section
        title="Who wins"
        actions={<SaveCsv name={label} grids={[winsGrid(results), combatants, roundsGrid(results)]} />}
      >
        <p className="muted" role="status">
          {label}: {fightsText(results.fights)}, seed {seed}.
        </p>
        <Wins rows={results.sides} />
        <Leftovers results={results} />
      </Section>
      <Section title={combatants.title}>
        <GridTable grid={combatants} hideCaption />
      </Section>
      {results.meanRounds !== undefined && (
        <Section title="How long it takes">
          <p>
            {results.meanRounds.toFixed(1)} rounds on average, from {results.rounds[0]?.round} to{" "}
            {results.rounds.at(-1)?.round}.
          </p>
          <Chart picture={picture} />
        </Section>
      )}
      <Section title="Read a fight">
        <Samples played={played} />
      </Section>
    </>
  );
}
