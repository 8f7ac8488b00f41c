import type { ReactNode } from "react";
import { cellText, type Grid, gridsCsv } from "../../../../lab/report/grid.ts";
import { leftovers, type Results } from "../../../../lab/report/results.ts";
import { downloadCsv } from "../../../ui/browser/files.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Boundary } from "../../../ui/display/boundary.tsx";
import { DataTable } from "../../../ui/display/data-table.tsx";
import { Notice } from "../../../ui/display/notice.tsx";
import { lazyPart } from "../../../ui/overlays/lazy-part.ts";
import type { Work } from "../work/use-work.ts";
import type { ChartData } from "./chart.tsx";

const LazyChart = lazyPart(() => import("./chart.tsx"), "nobody");

/** The button that starts some work, which stops it while it runs. */
export function RunBar({ work, label, onRun }: { work: Work<unknown>; label: string; onRun: () => void }): ReactNode {
  const { progress, error, cancel } = work;
  const idle = progress === undefined;
  return (
    <>
      <div className="lab-run row nowrap">
        <Button kind={idle ? "primary" : "plain"} icon={idle ? "die" : "close"} onClick={idle ? onRun : cancel}>
          {idle ? label : "Cancel"}
        </Button>
        {!idle && <progress className="grow" aria-label="Fights played" value={progress} />}
        {!idle && <span className="numeric muted">{Math.floor(progress * 100)}%</span>}
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
    </>
  );
}

/** With `shaded`, each chance is tinted by its size. */
export function GridTable({
  grid,
  hideCaption,
  shaded,
}: {
  grid: Grid;
  hideCaption?: boolean;
  shaded?: boolean;
}): ReactNode {
  const columns = grid.columns.map(({ label, kind }, index) => ({
    label,
    numeric: kind !== "text",
    cell(row: Grid["rows"][number]): ReactNode {
      const cell = row[index] ?? "";
      if (!shaded || typeof cell === "string") return cellText(cell, kind);
      const background = `color-mix(in srgb, var(--accent) ${Math.round(cell * 35)}%, transparent)`;
      return (
        <span className="lab-shade" style={{ background }}>
          {cellText(cell, kind)}
        </span>
      );
    },
  }));
  return (
    <DataTable
      caption={grid.title}
      hideCaption={hideCaption}
      columns={columns}
      rows={grid.rows}
      rowKey={(_, index) => index}
    />
  );
}

export function SaveCsv({ name, grids }: { name: string; grids: readonly Grid[] }): ReactNode {
  return (
    <Button small kind="quiet" icon="download" onClick={() => downloadCsv(name, gridsCsv(grids))}>
      CSV
    </Button>
  );
}

export function Leftovers({ results, prefix = "" }: { results: Results; prefix?: string }): ReactNode {
  return leftovers(results).map((sentence) => (
    <Notice key={sentence} tone="warn">
      {prefix + sentence}
    </Notice>
  ));
}

export function Chart({ picture }: { picture: ChartData }): ReactNode {
  return (
    <div className={`lab-chart lab-chart-${picture.kind}`}>
      <Boundary>
        <LazyChart picture={picture} />
      </Boundary>
    </div>
  );
}
