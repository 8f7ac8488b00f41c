import type { Grid } from "../grid.ts";
import { HALF } from "../grid.ts";
import type { Place } from "../place.ts";
import { TINY } from "../walls/wall.ts";

/** Fog is kept in small square cells, counted from the map's top left corner. */
export interface Cells {
  /** One cell's width, in the game's unit. */
  readonly size: number;
  readonly columns: number;
  readonly rows: number;
}

const CELLS_TO_A_SQUARE = 10;
/** A map that would have more cells than this each way has larger ones. */
const MOST_CELLS = 2048;

export function cellsOf({ width, height, square }: Grid): Cells {
  let size = square / CELLS_TO_A_SQUARE;
  while (Math.max(width, height) / size > MOST_CELLS) size *= 2;
  return { size, columns: Math.ceil(width / size - TINY), rows: Math.ceil(height / size - TINY) };
}

/** A place, measured in cells from the map's corner. */
export function inCells({ size }: Cells, { x, y }: Place): Place {
  return { x: (x + HALF) / size, y: (y + HALF) / size };
}

export function inUnits({ size }: Cells, { x, y }: Place): Place {
  return { x: x * size - HALF, y: y * size - HALF };
}
