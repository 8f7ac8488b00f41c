import { sweepGrid } from "../../../lab/report/reports.ts";
import { fightsText, leftovers } from "../../../lab/report/results.ts";
import { readAxis, readTrial, settled } from "../../input/trial.ts";
import { gridText, report } from "../../output/grid.ts";
import { bar } from "../../output/histogram.ts";
import { changesData, resultsData } from "../../output/results-data.ts";
import { playTrials, type RunFlags, seedOf } from "../../worker-pool.ts";

/** The longest bar, as a share of a histogram's width, so that there is room for the columns. */
const BAR = 0.5;

export async function run(encounter: string, range: string, flags: RunFlags): Promise<void> {
  const { name, values } = readAxis(range);
  const { game, trial } = readTrial(encounter, flags);
  const trials = values.map((value) => settled(game, trial, [[name, value]]));
  const seed = seedOf(flags);
  const all = await playTrials(trials, seed, flags);
  const grid = sweepGrid(name, values, all);
  report(
    flags,
    {
      seed,
      name,
      points: all.map((results, index) => ({
        value: values[index],
        ...resultsData(results),
        changes: changesData(results),
      })),
    },
    [grid],
    [
      `${trial.encounter.label}: ${fightsText(all[0]?.fights ?? 0)} for each value, seed ${seed}`,
      gridText(grid, (row) => bar(BAR * (all[row]?.sides[0]?.wins.value ?? 0))),
      all.flatMap((results, index) => leftovers(results).map((line) => `At ${values[index]}: ${line}`)).join("\n"),
    ],
  );
}
