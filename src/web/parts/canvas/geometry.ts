import type { GameMap, Place } from "../../../table/protocol/command.ts";

/** Places are centers, and whole numbers are the centers of unit cells, so the map's corner is at minus this. */
export const HALF = 0.5;

export const BLANK_MAP: GameMap = { width: 30, height: 20, square: 1, picture: null };

/** A drag across the map. A tap is one that ends where it began. */
export interface Stroke {
  readonly from: Place;
  readonly to: Place;
}

/** A circle. One around a large token starts at its edge, which is `bulk` farther out. */
export interface Round {
  readonly center: Place;
  readonly radius: number;
  readonly bulk?: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The nearest place at which a token of this size sits on the grid, and on the map. */
export function snapped({ x, y }: Place, map: GameMap, size = 1): Place {
  const step = stepOf(map, size);
  const inset = size / 2 - HALF;
  const snap = (at: number, extent: number): number =>
    Math.max(0, Math.min(Math.floor((extent - size) / step), Math.round((at - inset) / step))) * step + inset;
  return { x: snap(x, map.width), y: snap(y, map.height) };
}

/** A token smaller than a square moves by its own width, so that it can still get next to another. */
export function stepOf({ square }: GameMap, size: number): number {
  return Math.min(square, Math.max(1, size));
}

export function samePlace(a: Place, b: Place): boolean {
  return a.x === b.x && a.y === b.y;
}

export function lengthOf({ from, to }: Stroke): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The places within so many steps of one, nearest ring first. */
export function* placesAround(center: Place, map: GameMap, rings: number, size = 1): Generator<Place> {
  const step = stepOf(map, size);
  for (let ring = 0; ring <= rings; ring++) {
    for (let across = -ring; across <= ring; across++) {
      for (let down = -ring; down <= ring; down += Math.abs(across) === ring ? 1 : 2 * ring) {
        yield snapped({ x: center.x + across * step, y: center.y + down * step }, map, size);
      }
    }
  }
}

const SEARCHED = 40;

/** The nearest place to `near` with some room around it. */
export function freePlace(near: Place, map: GameMap, taken: readonly Place[]): Place {
  for (const place of placesAround(near, map, SEARCHED)) {
    if (taken.every((to) => lengthOf({ from: place, to }) > 1.5)) return place;
  }
  return snapped(near, map);
}
