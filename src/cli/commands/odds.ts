import { oddsCsv } from "../../odds/csv.ts";
import { bestOdds, type Odds, odds } from "../../odds/odds.ts";
import { finePercent } from "../../odds/percent.ts";
import { versus } from "../../odds/solve/distribution.ts";
import { cleanChance } from "../../odds/statistics.ts";
import { type FormulaFlags, formulaReader, pointingAt, refuseOptions } from "../input/formula-input.ts";
import { histogram } from "../output/histogram.ts";

interface OddsFlags extends FormulaFlags {
  csv?: boolean;
  atLeast?: boolean;
  atMost?: boolean;
  estimate?: boolean;
}

/** Past this many formulas, a line for each pair would bury the charts. */
const MOST_COMPARED = 6;

export async function run(texts: string[], flags: OddsFlags): Promise<void> {
  refuseOptions(texts);
  const read = await formulaReader(flags);
  const view = flags.atLeast ? "at least" : flags.atMost ? "at most" : "exactly";
  const all = texts.map((text) =>
    pointingAt(text, () => (flags.estimate ? bestOdds(read(text), flags.seed) : odds(read(text)))),
  );
  if (flags.csv) process.stdout.write(oddsCsv(all, view));
  else if (flags.json) console.log(all.map((each) => JSON.stringify(dataOf(each))).join("\n"));
  else console.log([...all.map((each) => histogram(each, view)), ...comparisons(all)].join("\n\n"));
}

function dataOf({ totals, chances, ...rest }: Odds): object {
  return { ...rest, p: Object.fromEntries(totals.map((total, i) => [total, cleanChance(chances[i] ?? 0)])) };
}

function comparisons(all: readonly Odds[]): string[] {
  if (all.length < 2 || all.length > MOST_COMPARED) return [];
  const lines = all.flatMap((first, place) =>
    all.slice(place + 1).map((second) => {
      const { wins, ties, losses } = versus(first, second);
      const mark = first.estimatedFrom || second.estimatedFrom ? " (estimate)" : "";
      const shares = `higher ${finePercent(wins)}, equal ${finePercent(ties)}, lower ${finePercent(losses)}`;
      return `${first.formula} against ${second.formula}: ${shares}${mark}`;
    }),
  );
  return [lines.join("\n")];
}
