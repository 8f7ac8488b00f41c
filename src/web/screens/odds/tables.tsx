import type { ReactNode } from "react";
import { labelOf } from "../../../game/model/about.ts";
import { type Band, bandLabel } from "../../../odds/bands.ts";
import { finePercent } from "../../../odds/percent.ts";
import { fractionOf } from "../../../odds/statistics.ts";
import { PERCENTILES } from "../../../odds/summary.ts";
import { shown } from "../../../rulebook/format.ts";
import { type Column, DataTable } from "../../ui/display/data-table.tsx";
import { Tag } from "../../ui/display/notice.tsx";
import { Badge } from "./formulas.tsx";
import { letterOf, nameOf, type Report, type Series } from "./report.ts";

const FORMULA: Column<Series> = {
  label: "Formula",
  cell: ({ place, formula, estimatedFrom }) => (
    <span className="odds-name">
      <Badge place={place} /> <span className="mono">{formula}</span> {estimatedFrom && <Tag tone="warn">estimate</Tag>}
    </span>
  ),
};

const placeOf = ({ place }: Series): number => place;

export function Summaries({ series }: Report): ReactNode {
  const columns: Column<Series>[] = [
    FORMULA,
    { label: "Mean", numeric: true, cell: ({ mean }) => shown(mean) },
    { label: "Spread", numeric: true, cell: ({ deviation }) => shown(deviation) },
    ...PERCENTILES.map((rank, i) => ({
      label: rank === 50 ? "Median" : `${rank}th`,
      numeric: true,
      cell: ({ percentiles }: Series) => shown(percentiles[i] ?? 0),
    })),
  ];
  return (
    <>
      <DataTable caption="Mean, spread and percentiles" hideCaption columns={columns} rows={series} rowKey={placeOf} />
      <p className="hint">
        Spread is the standard deviation. At least 25 rolls in 100 come to the 25th percentile or less.
      </p>
    </>
  );
}

export function Matches({ series }: Report): ReactNode {
  const columns = series.map(
    (other, column): Column<Series> => ({
      label: `Beats ${letterOf(other.place)}`,
      numeric: true,
      cell({ place, against }) {
        const { wins = 0, ties = 0 } = against[column] ?? {};
        if (place === other.place) return shown(null);
        return (
          <>
            {finePercent(wins)} <span className="odds-aside">ties {finePercent(ties)}</span>
          </>
        );
      },
    }),
  );
  const caption = "The chance that one rolls higher than another";
  return <DataTable caption={caption} hideCaption columns={[FORMULA, ...columns]} rows={series} rowKey={placeOf} />;
}

export function Totals({ series, bands, view, outside }: Report): ReactNode {
  const columns = series.map(
    (each, column): Column<Band> => ({
      label: nameOf(each),
      numeric: true,
      cell({ chances }) {
        const chance = chances[column] ?? 0;
        const fraction = each.ways ? fractionOf(chance, each.ways) : "";
        return (
          <>
            {finePercent(chance)}{" "}
            {each.ways && <span className="odds-aside">{fraction.includes("/") && fraction}</span>}
          </>
        );
      },
    }),
  );
  const omitted = Math.max(...series.map((each) => each.omitted));
  return (
    <>
      <DataTable
        caption={`The chance of ${view} each total`}
        hideCaption
        columns={[{ label: labelOf(view), cell: bandLabel }, ...columns]}
        rows={bands}
        rowKey={({ from }) => from}
      />
      {outside > 0 && <p className="hint">Rarer totals, {finePercent(outside)} in all, are in the CSV file.</p>}
      {omitted > 0 && <p className="hint">An endless tail is cut, leaving out a chance of {omitted.toPrecision(2)}.</p>}
    </>
  );
}
