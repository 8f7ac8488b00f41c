import type { Place } from "../place.ts";
import { straight, toward } from "../place.ts";
import type { Terrain } from "../walls/terrain.ts";
import type { Segment } from "../walls/wall.ts";
import { distanceFrom, pointAlong, TINY } from "../walls/wall.ts";
import type { Cells } from "./cells.ts";
import { cellsOf, inCells } from "./cells.ts";
import { Horizon } from "./horizon.ts";
import type { CellRows } from "./spans.ts";
import { withoutSpan } from "./spans.ts";

/**
 * The cells that can be seen whole from a place. It starts with all in range and takes away each wall's shadow, so it
 * does not matter whether walls touch or cross. A cell that a shadow covers any part of is not seen.
 */
export function sightFrom(terrain: Terrain, place: Place, range: number): CellRows {
  const cells = cellsOf(terrain.grid);
  const eye = inCells(cells, place);
  const seen = inRange(cells, eye, range / cells.size);
  const walls = terrain.opaque
    .within({ x: place.x - range, y: place.y - range }, { x: place.x + range, y: place.y + range })
    .map((wall) => ({ from: inCells(cells, wall.from), to: inCells(cells, wall.to), away: distanceFrom(wall, place) }))
    .sort((a, b) => a.away - b.away);
  const horizon = new Horizon(eye);
  for (const wall of walls) {
    if (horizon.admits(wall, wall.away / cells.size))
      takeAway(seen, shadowOf(wall, eye, 4 * (cells.columns + cells.rows)));
  }
  return seen;
}

function inRange({ columns, rows }: Cells, eye: Place, radius: number): CellRows {
  const area: CellRows = [];
  for (let row = Math.max(0, Math.ceil(eye.y - radius)); row < Math.min(rows, Math.floor(eye.y + radius)); row++) {
    const half = Math.sqrt(radius ** 2 - Math.max(eye.y - row, row + 1 - eye.y) ** 2);
    const [start, end] = [Math.max(0, Math.ceil(eye.x - half)), Math.min(columns, Math.floor(eye.x + half))];
    if (start < end) area[row] = [start, end];
  }
  return area;
}

/** The corners of a wall's shadow, out to `far`. A wall that is seen end on has none. */
function shadowOf({ from, to }: Segment, eye: Place, far: number): Place[] {
  const area = (from.x - eye.x) * (to.y - eye.y) - (from.y - eye.y) * (to.x - eye.x);
  if (Math.abs(area) < TINY) return [];
  const [one, other] = [straight(eye, from), straight(eye, to)];
  const halfway = pointAlong({ from, to }, one / (one + other));
  return [from, to, toward(eye, to, far), toward(eye, halfway, far), toward(eye, from, far)];
}

/** Removes every cell that a convex polygon covers any part of. */
function takeAway(seen: CellRows, corners: readonly Place[]): void {
  const heights = corners.map(({ y }) => y);
  const [top, bottom] = [
    Math.max(0, Math.floor(Math.min(...heights))),
    Math.min(seen.length, Math.ceil(Math.max(...heights))),
  ];
  if (top >= bottom) return;
  const lefts = new Float64Array(bottom - top).fill(Infinity);
  const rights = new Float64Array(bottom - top).fill(-Infinity);
  for (const [index, one] of corners.entries()) {
    const other = corners[(index + 1) % corners.length] as Place;
    const [upper, lower] = one.y < other.y ? [one, other] : [other, one];
    if (upper.y === lower.y) continue;
    const slope = (lower.x - upper.x) / (lower.y - upper.y);
    for (let row = Math.max(top, Math.floor(upper.y + TINY)); row < Math.min(bottom, lower.y - TINY); row++) {
      const enters = upper.x + slope * (Math.max(row, upper.y) - upper.y);
      const leaves = upper.x + slope * (Math.min(row + 1, lower.y) - upper.y);
      lefts[row - top] = Math.min(lefts[row - top] as number, enters, leaves);
      rights[row - top] = Math.max(rights[row - top] as number, enters, leaves);
    }
  }
  for (let row = top; row < bottom; row++) {
    const spans = seen[row];
    if (!spans?.length) continue;
    const [left, right] = [lefts[row - top] as number, rights[row - top] as number];
    seen[row] = withoutSpan(spans, Math.floor(left + TINY), Math.ceil(right - TINY));
  }
}
