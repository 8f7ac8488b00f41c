import { renderValue } from "../../formula/explain/render.ts";
import { bandLabel, bandsOf } from "../../odds/bands.ts";
import type { Odds } from "../../odds/odds.ts";
import { finePercent } from "../../odds/percent.ts";
import { type ChanceMode, commonDenominator, fractionOf } from "../../odds/statistics.ts";
import { estimateNotice, PERCENTILES, summaryOf } from "../../odds/summary.ts";

const MOST_ROWS = 100;
const WIDTH = 44;
const EIGHTHS = ["", ..."▏▎▍▌▋▊▉"];

/** One formula's odds for a terminal. */
export function histogram(odds: Odds, view: ChanceMode): string {
  const { mean, deviation, percentiles } = summaryOf(odds);
  const ranks = PERCENTILES.map((rank, i) => `${rank}th ${renderValue(percentiles[i] ?? 0)}`);
  return [
    odds.reading === odds.formula ? odds.formula : `${odds.formula}\nRead as: ${odds.reading}`,
    ...odds.warnings.map((warning) => `Warning: ${warning}`),
    ...(odds.estimatedFrom ? [estimateNotice(odds.estimatedFrom)] : []),
    `Mean ${rounded(mean)}, standard deviation ${rounded(deviation)}`,
    `Percentiles: ${ranks.join(", ")}`,
    "",
    ...bars(odds, view),
    ...(odds.omitted > 0 ? [`An endless tail is cut, leaving out a chance of ${odds.omitted.toPrecision(2)}.`] : []),
  ].join("\n");
}

function bars(odds: Odds, view: ChanceMode): string[] {
  const { bands, outside } = bandsOf([odds], view, MOST_ROWS);
  const ways = odds.estimatedFrom ? undefined : commonDenominator(odds);
  const chances = bands.map((band) => band.chances[0] ?? 0);
  const tallest = Math.max(...chances);
  const columns = [
    ["Total", ...bands.map(bandLabel)],
    [view, ...chances.map(finePercent)],
    ...(ways ? [["", ...chances.map((chance) => fractionOf(chance, ways))]] : []),
  ].map(aligned);
  const drawn = ["", ...chances.map((chance) => bar(chance / tallest))];
  const lines = drawn.map((drawing, row) => [...columns.map((column) => column[row]), drawing].join("  ").trimEnd());
  return outside > 0 ? [...lines, `Rarer totals, ${finePercent(outside)} in all, are in --csv and --json.`] : lines;
}

function aligned(column: readonly string[]): string[] {
  const width = Math.max(...column.map((cell) => cell.length));
  return column.map((cell) => cell.padStart(width));
}

export function bar(share: number): string {
  const eighths = Math.round(share * WIDTH * 8);
  return `${"█".repeat(eighths >> 3)}${EIGHTHS[eighths % 8]}`;
}

function rounded(value: number): number {
  return Number(value.toFixed(4));
}
