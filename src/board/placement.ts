// Where tokens go when nobody has said where.

import type { Grid } from "./grid.ts";
import { placesAround, snapped, stepOf } from "./grid.ts";
import type { Place } from "./place.ts";
import { straight } from "./place.ts";
import type { Terrain } from "./walls/terrain.ts";

/** Enough for as many tokens as a table can hold, even in a corner. */
const RINGS_SEARCHED = 23;
/** In squares, how far from the party fog is looked for. */
const FOG_SEARCHED = 60;
/** Between neighbors in a rank. */
const SPACING = 2;
/** Room that is left behind the sides. */
export const MARGIN = 5;

/** Where one who comes onto a map arrives: the party on the left, and all others on the right. */
export function entrance(grid: Grid, isParty: boolean): Place {
  return snapped({ x: Math.floor(grid.width * (isParty ? 0.25 : 0.75)), y: Math.floor(grid.height / 2) }, grid);
}

/** `wanted` itself if nobody stands there, or else the nearest free square that no wall cuts off from it. */
export function freePlace(wanted: Place, grid: Grid, taken: readonly Place[], terrain?: Terrain): Place {
  const step = stepOf(grid, 1);
  const isFree = (place: Place): boolean => taken.every((other) => straight(place, other) >= step);
  if (isFree(wanted)) return wanted;
  // Among equally near squares, those in the same column come first, so that a group stands in a line.
  const nearer = (a: Place, b: Place): number =>
    straight(a, wanted) - straight(b, wanted) || Math.abs(a.x - wanted.x) - Math.abs(b.x - wanted.x) || b.y - a.y;
  for (const rings of [1, 4, RINGS_SEARCHED]) {
    const best = [...placesAround(wanted, grid, rings)]
      .sort(nearer)
      .find((to) => isFree(to) && (terrain?.isWalkable({ from: wanted, to }) ?? true));
    if (best) return best;
  }
  return wanted;
}

/** One combatant's position in a lineup. `side` and `nth` count from 0, and `of` is the size of its side. */
export interface Position {
  readonly side: number;
  readonly nth: number;
  readonly of: number;
}

/**
 * Where a combatant starts, with the first side `distance` away from the rest. On a grid they stand in ranks: two sides
 * face to face, and any others on their flanks. Without one, each side is a single point.
 */
export function startingPlace({ side, nth, of }: Position, distance: number, grid?: Grid): Place {
  if (!grid) return { x: side === 0 ? 0 : distance, y: 0 };
  const middle = { x: Math.floor(grid.width / 2), y: Math.floor(grid.height / 2) };
  const isFlank = side >= 2;
  const [deep, wide] = isFlank ? [grid.height, grid.width] : [grid.width, grid.height];
  const apart = Math.max(1, Math.min(Math.round(distance), deep - MARGIN));
  const front = side % 2 === 0 ? -Math.floor(apart / 2) : Math.ceil(apart / 2);
  const abreast = Math.max(1, Math.floor(wide / SPACING) - 1);
  const along = SPACING * ((nth % abreast) - Math.floor(Math.min(abreast, of) / 2));
  const back = front + (side % 2 === 0 ? -1 : 1) * Math.floor(nth / abreast);
  const place = isFlank ? { x: middle.x + along, y: middle.y + back } : { x: middle.x + back, y: middle.y + along };
  return snapped(place, grid);
}

/** The nearest free square that is deep enough in the fog for nothing on it to show, if one is near. */
export function foggyPlace(
  near: Place,
  grid: Grid,
  taken: readonly Place[],
  isExplored: (place: Place) => boolean,
): Place | undefined {
  const step = stepOf(grid, 1);
  for (const place of placesAround(near, grid, FOG_SEARCHED)) {
    if (isExplored(place) || taken.some((other) => straight(place, other) < step)) continue;
    if (![...placesAround(place, grid, 1)].some(isExplored)) return place;
  }
  return undefined;
}
