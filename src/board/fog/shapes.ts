import type { Place } from "../place.ts";
import { samePlace, straight } from "../place.ts";
import { TINY } from "../walls/wall.ts";
import type { Cells } from "./cells.ts";
import { inCells } from "./cells.ts";
import type { Region } from "./region.ts";
import type { CellRows, Spans } from "./spans.ts";
import { commonSpans, eachSpan, NO_SPANS, withSpan } from "./spans.ts";

/** An area that the GM marks by hand. A rectangle has two opposite corners, and a brush a `radius`. */
export type FogShape = {
  readonly kind: "all" | "rectangle" | "polygon" | "brush";
  readonly points: readonly Place[];
  readonly radius?: number | undefined;
};

/** The cells whose centers are inside a shape. */
export function cellsInside(cells: Cells, { kind, points, radius = 0 }: FogShape): CellRows {
  if (kind === "all") return Array<Spans>(cells.rows).fill([0, cells.columns]);
  const area: CellRows = [];
  const fill = (top: number, bottom: number, edgesAt: (y: number) => number[]): void => {
    for (let row = Math.max(0, Math.round(top)); row < Math.min(cells.rows, Math.round(bottom)); row++) {
      eachSpan(edgesAt(row + 0.5), (start, end) => {
        area[row] = withSpan(
          area[row] ?? NO_SPANS,
          Math.max(0, Math.round(start)),
          Math.min(cells.columns, Math.round(end)),
        );
      });
    }
  };
  const polygon = (corners: readonly Place[]): void => {
    const heights = corners.map(({ y }) => y);
    fill(Math.min(...heights), Math.max(...heights), (y) => crossingsAt(corners, y));
  };

  const places = points.map((point) => inCells(cells, point));
  const [first, last] = [places[0], places.at(-1)];
  if (kind === "polygon") polygon(places);
  if (kind === "rectangle" && first && last)
    polygon([first, { x: last.x, y: first.y }, last, { x: first.x, y: last.y }]);
  if (kind !== "brush") return area;
  const reach = radius / cells.size;
  for (const [index, at] of places.entries()) {
    fill(at.y - reach, at.y + reach, (y) => {
      const half = Math.sqrt(Math.max(0, reach ** 2 - (y - at.y) ** 2));
      return [at.x - half, at.x + half];
    });
    const next = places[index + 1];
    if (!next || samePlace(at, next)) continue;
    const scale = reach / straight(at, next);
    const aside = ({ x, y }: Place, side: number): Place => ({
      x: x + side * scale * (next.y - at.y),
      y: y - side * scale * (next.x - at.x),
    });
    polygon([aside(at, 1), aside(next, 1), aside(next, -1), aside(at, -1)]);
  }
  return area;
}

/** Where a polygon's sides cross a level line, from left to right. */
function crossingsAt(corners: readonly Place[], y: number): number[] {
  const crossings: number[] = [];
  for (const [index, from] of corners.entries()) {
    const to = corners[(index + 1) % corners.length] as Place;
    if (from.y <= y !== to.y <= y) crossings.push(from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y));
  }
  return crossings.sort((a, b) => a - b);
}

/** A grid of `columns` by `rows` squares, each `size` wide, whose top left corner is at a place on the map. */
export interface Overlay extends Cells {
  readonly corner: Place;
}

/** The squares of another grid, such as a tile's pixels, that lie wholly inside a region. */
export function whollyInside(region: Region, { corner, size, columns, rows }: Overlay): CellRows {
  const origin = inCells(region.cells, corner);
  const step = size / region.cells.size;
  const converted = new Map<number, Spans>();
  const rowAt = (row: number): Spans => {
    let spans = converted.get(row);
    if (spans) return spans;
    spans = NO_SPANS;
    eachSpan(region.row(row), (start, end) => {
      const [first, last] = [Math.ceil((start - origin.x) / step - TINY), Math.floor((end - origin.x) / step + TINY)];
      spans = withSpan(spans ?? NO_SPANS, Math.max(0, first), Math.min(columns, last));
    });
    converted.set(row, spans);
    return spans;
  };
  return Array.from({ length: rows }, (_, index) => {
    const top = origin.y + index * step;
    let spans = rowAt(Math.floor(top + TINY));
    for (let row = Math.floor(top + TINY) + 1; row < top + step - TINY && spans.length > 0; row++) {
      spans = commonSpans(spans, rowAt(row));
    }
    return spans;
  });
}
