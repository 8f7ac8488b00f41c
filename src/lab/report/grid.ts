import { parseNumber } from "../../game/document/doc-cursor.ts";
import { csvOf } from "../../odds/csv.ts";
import { finePercent } from "../../odds/percent.ts";

/** A `change` is the difference between two shares. */
type Kind = "text" | "number" | "share" | "change";

export type Cell = string | number;

/** A table of results, which a terminal, a page and a spreadsheet each set in their own way. */
export interface Grid {
  readonly title: string;
  readonly columns: readonly { readonly label: string; readonly kind: Kind }[];
  readonly rows: readonly (readonly Cell[])[];
}

export function cellText(cell: Cell, kind: Kind): string {
  if (typeof cell === "string") return cell;
  if (kind === "share") return finePercent(cell);
  if (kind !== "change") return cell.toFixed(2);
  const points = Math.abs(cell * 100).toFixed(2);
  return Number(points) === 0 ? points : `${cell < 0 ? "−" : "+"}${points}`;
}

/** One grid is a plain table. Several are set one under another, each below its title. */
export function gridsCsv(grids: readonly Grid[]): string {
  const cellOf = (cell: Cell): Cell => (typeof cell === "number" ? Number(cell.toPrecision(10)) : plainNumber(cell));
  const csv = ({ title, columns, rows }: Grid): string =>
    csvOf([
      ...(grids.length > 1 ? [[title]] : []),
      ...[columns.map(({ label }) => label), ...rows].map((row) => row.map(cellOf)),
    ]);
  return grids.map(csv).join("\r\n");
}

/** A value such as -4 is a number to a spreadsheet, and needs no guarding. */
function plainNumber(text: string): Cell {
  return String(parseNumber(text)) === text ? Number(text) : text;
}
