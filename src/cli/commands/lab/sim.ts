import { combatantsGrid, roundsGrid, winsGrid } from "../../../lab/report/reports.ts";
import { fightsText, leftovers, type Results } from "../../../lab/report/results.ts";
import { readTrial } from "../../input/trial.ts";
import { gridText, report } from "../../output/grid.ts";
import { resultsData } from "../../output/results-data.ts";
import { playTrials, type RunFlags, seedOf } from "../../worker-pool.ts";

export async function run(name: string, flags: RunFlags): Promise<void> {
  const { game, trial } = readTrial(name, flags);
  const seed = seedOf(flags);
  const [results] = (await playTrials([trial], seed, flags)) as [Results];
  const [wins, combatants] = [winsGrid(results), combatantsGrid(results)];
  report(
    flags,
    { seed, ...resultsData(results) },
    [wins, combatants, roundsGrid(results)],
    [
      `${trial.encounter.label} (${game.name}): ${fightsText(results.fights)}, seed ${seed}`,
      gridText(wins),
      [...lengthText(results), ...leftovers(results)].join("\n"),
      gridText(combatants),
      samplesText(results, seed),
    ],
  );
}

function lengthText({ meanRounds, rounds }: Results): string[] {
  if (meanRounds === undefined) return [];
  return [`Rounds: ${meanRounds.toFixed(2)} on average, from ${rounds[0]?.round} to ${rounds.at(-1)?.round}.`];
}

function samplesText({ sides, longestFight }: Results, seed: number): string {
  return [
    "To read one blow by blow, run `fight` in place of `sim`, with:",
    ...sides.map(({ name, worstFight }) => `  --seed ${seed} --number ${worstFight}  (the worst for ${name})`),
    `  --seed ${seed} --number ${longestFight}  (the longest)`,
  ].join("\n");
}
