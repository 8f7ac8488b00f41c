import { cellText, type Grid, gridsCsv } from "../../lab/report/grid.ts";
import type { Flags } from "../flags.ts";
import { print } from "./print.ts";

/** Prints `data` as JSON, the grids as CSV, or else the paragraphs for people. */
export function report(
  flags: Flags & { csv?: boolean },
  data: unknown,
  grids: readonly Grid[],
  paragraphs: readonly string[],
): void {
  if (flags.csv) process.stdout.write(gridsCsv(grids));
  else print(flags, data, () => paragraphs.filter((paragraph) => paragraph !== "").join("\n\n"));
}

/** `trailing` gives what follows each row, such as a bar. */
export function gridText({ title, columns, rows }: Grid, trailing: (row: number) => string = () => ""): string {
  const set = columns.map(({ label, kind }, index) => {
    const cells = [label, ...rows.map((row) => cellText(row[index] ?? "", kind))];
    const width = Math.max(...cells.map((cell) => cell.length));
    return cells.map((cell) => (kind === "text" ? cell.padEnd(width) : cell.padStart(width)));
  });
  const line = (row: number): string =>
    [...set.map((cells) => cells[row]), row > 0 ? trailing(row - 1) : ""].join("  ");
  return [title, ...Array.from({ length: rows.length + 1 }, (_, row) => line(row).trimEnd())].join("\n");
}
