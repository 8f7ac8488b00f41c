import * as Plot from "@observablehq/plot";
import { type ReactNode, useCallback } from "react";
import { type Band, bandLabel } from "../../../odds/bands.ts";
import { finePercent } from "../../../odds/percent.ts";
import { Figure } from "../../ui/display/figure.tsx";
import type { ChartStyle } from "./query.ts";
import { colorOf, letterOf, nameOf, type Report, type Series } from "./report.ts";

const DASHES = ["none", "7 3", "2 3", "10 3 2 3", "14 4", "4 4"];
const MOST_DOTS = 60;

/** A picture of what the tables below it say, so a screen reader gets only its caption. */
export default function Chart({ report, shape }: { report: Report; shape: ChartStyle }): ReactNode {
  const drawn = useCallback((width: number, height: number) => draw(report, shape, width, height), [report, shape]);
  const caption = `The chance of ${report.view} each total, for ${report.series.map(nameOf).join("; ")}`;
  return <Figure caption={caption} className="odds-chart" draw={drawn} />;
}

function draw(report: Report, shape: ChartStyle, width: number, height: number): Element {
  const { bands, series, view } = report;
  const whole = bands.every(({ from, to }) => Number.isInteger(from) && Number.isInteger(to));
  const [low, high, gap] = [middle(bands[0]), middle(bands.at(-1)), smallestGap(bands)];
  const marks = series.flatMap((each, column) => (shape === "bars" ? bars : curve)(report, each, column));
  const describe = (band: Band): string =>
    [
      `Total ${bandLabel(band)}`,
      ...series.map(({ place }, column) => `${letterOf(place)}  ${finePercent(band.chances[column] ?? 0)}`),
    ].join("\n");
  return Plot.plot({
    width,
    height,
    marginLeft: 46,
    marginRight: 14,
    marginTop: 32,
    marginBottom: 42,
    style: { fontFamily: "inherit", fontSize: "14px" },
    x: {
      label: bands.some(({ from, to }) => from !== to) ? "Total, in ranges" : "Total",
      labelArrow: "none",
      labelAnchor: "center",
      domain: [low - gap / 2, high + gap / 2],
      ticks: Math.min(width / 56, whole ? Math.max(1, high - low) : 10),
      tickFormat: (total: number) => (whole && !Number.isInteger(total) ? "" : total.toLocaleString("en-US")),
    },
    y: {
      label: `Chance of ${view} this total`,
      labelArrow: "none",
      grid: true,
      zero: true,
      nice: true,
      ticks: 6,
      tickFormat: "~%",
    },
    marks: [
      Plot.ruleY([0], { stroke: "var(--rule-strong)" }),
      ...marks,
      Plot.ruleX(bands, Plot.pointerX({ x: middle, stroke: "var(--rule-strong)" })),
      Plot.tip(bands, Plot.pointerX({ x: middle, title: describe, fill: "var(--paper-raised)", fontSize: 14 })),
    ],
  });
}

function curve({ bands, view }: Report, { place }: Series, column: number): Plot.Markish[] {
  const y = (band: Band): number => band.chances[column] ?? 0;
  const points = view === "exactly" ? bands.filter((band) => y(band) > 0) : bands;
  const color = colorOf(place);
  return [
    Plot.line(points, { x: middle, y, stroke: color, strokeWidth: 2, strokeDasharray: DASHES[place] }),
    points.length <= MOST_DOTS ? Plot.dot(points, { x: middle, y, fill: color, r: 3 }) : null,
  ];
}

/** The bars of one total stand side by side. */
function bars({ bands, series }: Report, { place }: Series, column: number): Plot.Markish[] {
  const width = (0.84 * smallestGap(bands)) / series.length;
  const x1 = (band: Band): number => middle(band) + (column - series.length / 2) * width;
  const [x2, y2] = [(band: Band): number => x1(band) + width, (band: Band): number => band.chances[column] ?? 0];
  // The stroke keeps a bar in sight when it is thinner than a pixel.
  return [
    Plot.rect(bands.filter(y2), { x1, x2, y1: 0, y2, fill: colorOf(place), stroke: colorOf(place), strokeWidth: 0.5 }),
  ];
}

function middle(band: Band | undefined): number {
  return band ? (band.from + band.to) / 2 : 0;
}

function smallestGap(bands: readonly Band[]): number {
  return bands.length < 2 ? 1 : Math.min(...bands.slice(1).map((band, i) => middle(band) - middle(bands[i])));
}
