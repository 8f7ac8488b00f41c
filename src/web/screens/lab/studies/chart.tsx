import * as Plot from "@observablehq/plot";
import { type ReactNode, useCallback } from "react";
import type { Interval } from "../../../../lab/report/interval.ts";
import type { Results } from "../../../../lab/report/results.ts";
import { percent } from "../../../../rulebook/format.ts";
import { Figure } from "../../../ui/display/figure.tsx";

/** `steps` are the values of a sweep, or the two sides of a comparison. */
export type ChartData =
  | { readonly kind: "rounds"; readonly results: Results }
  | { readonly kind: "wins"; readonly side: string; readonly label: string; readonly steps: readonly Step[] };

interface Step extends Interval {
  readonly at: string;
}

const ACCENT = "var(--accent)";
const TIP = { fill: "var(--paper-raised)", fontSize: 14 };
const SHARES = { labelArrow: "none", grid: true, ticks: 5, tickFormat: "~%" } as const;
const ACROSS = { labelArrow: "none", labelAnchor: "center" } as const;

export default function Chart({ picture }: { picture: ChartData }): ReactNode {
  const draw = useCallback(
    (width: number, height: number) =>
      Plot.plot({
        ...{ width, height, marginLeft: 46, marginRight: 16, marginTop: 32, marginBottom: 42 },
        style: { fontFamily: "inherit", fontSize: "14px" },
        ...(picture.kind === "rounds" ? rounds(picture.results, width) : wins(picture, width)),
      }),
    [picture],
  );
  const caption =
    picture.kind === "rounds"
      ? "The share of fights that end in each round"
      : `The wins of ${picture.side}, by ${picture.label}`;
  return <Figure caption={caption} className="lab-figure" draw={draw} />;
}

function rounds({ rounds: all, fights }: Results, width: number): Plot.PlotOptions {
  type Bar = (typeof all)[number];
  const last = Math.max(5, all.at(-1)?.round ?? 0);
  const y = (bar: Bar): number => bar.fights / fights;
  return {
    x: { ...ACROSS, label: "Round", domain: [0.5, last + 0.5], ticks: Math.min(last, width / 48), tickFormat: "d" },
    y: { ...SHARES, label: "Fights that end in it", nice: true },
    marks: [
      Plot.rectY(all, { x1: (bar) => bar.round - 0.42, x2: (bar) => bar.round + 0.42, y, fill: ACCENT }),
      Plot.ruleY([0], { stroke: "var(--rule-strong)" }),
      Plot.tip(all, Plot.pointerX({ x: "round", y, title: (bar) => `Round ${bar.round}: ${percent(y(bar))}`, ...TIP })),
    ],
  };
}

/** Numbers make a curve in a band. Words make points with whiskers. */
function wins({ side, label, steps }: ChartData & { kind: "wins" }, width: number): Plot.PlotOptions {
  const curve = steps.length > 1 && steps.every(({ at }) => Number.isFinite(Number(at)));
  const x = ({ at }: Step): number | string => (curve ? Number(at) : at);
  const points = curve ? steps.toSorted((a, b) => Number(a.at) - Number(b.at)) : steps;
  const title = ({ at, value, low, high }: Step): string =>
    `${at}: ${percent(value)} (${percent(low)} to ${percent(high)})`;
  const ticks = steps.length <= width / 36 ? points.map(x) : width / 64;
  return {
    x: {
      ...ACROSS,
      label,
      ...(curve ? { ticks, tickFormat: "~f", inset: 8 } : { type: "point", domain: steps.map(x) }),
    },
    y: { ...SHARES, label: `Wins of ${side}`, domain: [0, 1] },
    marks: [
      Plot.ruleY([0], { stroke: "var(--rule-strong)" }),
      curve
        ? Plot.areaY(points, { x, y1: "low", y2: "high", fill: ACCENT, fillOpacity: 0.2 })
        : Plot.ruleX(points, { x, y1: "low", y2: "high", stroke: ACCENT, strokeWidth: 14, strokeOpacity: 0.3 }),
      curve ? Plot.line(points, { x, y: "value", stroke: ACCENT, strokeWidth: 2 }) : null,
      Plot.dot(points, { x, y: "value", fill: ACCENT, r: 4 }),
      Plot.tip(points, Plot.pointerX({ x, y: "value", title, ...TIP })),
    ],
  };
}
