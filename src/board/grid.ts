import type { Place } from "./place.ts";

/** A map's size and the width of one square, in the game's unit. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly square: number;
}

/** Half a unit. Whole coordinates are the centers of unit cells, so the map's corner is at (-HALF, -HALF). */
export const HALF = 0.5;

export function isOn({ width, height }: Grid, { x, y }: Place): boolean {
  return x >= 0 && y >= 0 && x <= width && y <= height;
}

/** The nearest place at which a token of this size sits on the grid, and on the map. */
export function snapped({ x, y }: Place, grid: Grid, size = 1): Place {
  const step = stepOf(grid, size);
  const inset = size / 2 - HALF;
  const snap = (at: number, extent: number): number =>
    Math.max(0, Math.min(Math.floor((extent - size) / step), Math.round((at - inset) / step))) * step + inset;
  return { x: snap(x, grid.width), y: snap(y, grid.height) };
}

/** A token smaller than a square moves by its own width, so that it can still get next to another. */
export function stepOf({ square }: Grid, size: number): number {
  return Math.min(square, Math.max(1, size));
}

/** The places within so many steps of one, nearest ring first. */
export function* placesAround(center: Place, grid: Grid, rings: number, size = 1): Generator<Place> {
  const step = stepOf(grid, size);
  for (let ring = 0; ring <= rings; ring++) {
    for (let across = -ring; across <= ring; across++) {
      for (let down = -ring; down <= ring; down += Math.abs(across) === ring ? 1 : 2 * ring) {
        yield snapped({ x: center.x + across * step, y: center.y + down * step }, grid, size);
      }
    }
  }
}

/** How far a token of this width sticks out past the one square that others take up. */
export function bulkOf(size: number, grid: Grid | undefined): number {
  return Math.max(0, size - Math.max(1, grid?.square ?? 1)) / 2;
}

/** The nearest place where the grid's lines cross. */
export function gridCorner({ x, y }: Place, { width, height, square }: Grid): Place {
  const snap = (at: number, extent: number): number =>
    Math.max(0, Math.min(extent, Math.round((at + HALF) / square) * square)) - HALF;
  return { x: snap(x, width), y: snap(y, height) };
}
