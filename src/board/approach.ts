import type { Board, Token } from "./board.ts";
import type { Grid } from "./grid.ts";
import { HALF, placesAround, stepOf } from "./grid.ts";
import type { MoveEnd, Place } from "./place.ts";
import { between, gap, samePlace, straight, toward } from "./place.ts";
import type { Ground } from "./walls/paths.ts";
import { alongRoute, lengthsFrom, routeBetween } from "./walls/paths.ts";

const RINGS_SEARCHED = 4;

export interface Approach {
  readonly mover: Token;
  readonly target: Token;
  /** How near the mover wants to be. */
  readonly range: number;
}

/** How far out of range the target is, in whole units, if the mover stands at `from`. */
export function shortfall({ mover, target, range }: Approach, from: Place = mover): number {
  return Math.max(0, Math.ceil(gap(from, target, mover.bulk + target.bulk) - range));
}

/**
 * Where to go to be in range of a target, or else to get nearest, moving no farther than `limit`.
 * On a grid it is a free square. There is none if no such move helps.
 */
export function closeIn(board: Board, approach: Approach, limit: number): MoveEnd | undefined {
  if (board.ground) return closeInRoundWalls(board, board.ground, approach, limit);
  const { mover, target } = approach;
  const short = shortfall(approach);
  if (short === 0 || limit <= 0) return undefined;
  const ideal = toward(mover, target, Math.min(limit, short));
  const { grid } = board;
  if (!grid) return ideal;

  return freeAround(board, grid, mover, ideal, RINGS_SEARCHED)
    .filter((to) => between(mover, to) <= limit && shortfall(approach, to) < short)
    .sort((a, b) => shortfall(approach, a) - shortfall(approach, b) || straight(mover, a) - straight(mover, b))[0];
}

/** Whether the target is in range from a place, with no wall between. */
export function canReach(board: Board, approach: Approach, from: Place = approach.mover): boolean {
  return shortfall(approach, from) === 0 && !board.isScreened(from, approach.target);
}

/** Follows the shortest path until the target can be reached. Where there is no path, it gets as near as the walls allow. */
function closeInRoundWalls(board: Board, ground: Ground, approach: Approach, limit: number): MoveEnd | undefined {
  const { mover, target } = approach;
  if (limit <= 0 || canReach(board, approach)) return undefined;
  const { terrain } = ground;
  const route = routeBetween(ground, mover, target);
  if (!route && board.isScreened(mover, target)) return undefined;
  const way = route ?? { places: [mover, target], length: straight(mover, target) };
  const farthest = Math.min(limit, way.length);
  let [gone, ideal] = [0, mover as Place];
  while (gone < farthest && !canReach(board, approach, ideal)) {
    gone = Math.min(farthest, gone + HALF);
    const next = alongRoute(way, gone);
    if (!route && !terrain.isWalkable({ from: mover, to: next })) break;
    ideal = next;
  }
  const lengthOf = lengthsFrom(ground, mover, Math.min(limit, gone + RINGS_SEARCHED * terrain.grid.square));
  const bestNear = (aim: Place): MoveEnd | undefined =>
    freeAround(board, terrain.grid, mover, aim, RINGS_SEARCHED / 2)
      .filter((to) => terrain.isWalkable({ from: aim, to }))
      .map((to) => ({ ...to, length: lengthOf(to) }))
      .filter(({ length }) => length <= limit)
      .map((to) => ({ to, rank: canReach(board, approach, to) ? to.length - limit - 1 : straight(to, aim) }))
      .sort((a, b) => a.rank - b.rank)[0]?.to;
  // Just round a corner, every square may be too far, and the move then ends before the corner.
  const best = bestNear(ideal) ?? bestNear(alongRoute(way, Math.max(0, gone - stepOf(terrain.grid, 1))));
  return best && !samePlace(best, mover) ? best : undefined;
}

function freeAround(board: Board, grid: Grid, mover: Token, center: Place, rings: number): Place[] {
  const others = board.placed().flatMap(([, token]) => (token === mover ? [] : token));
  const size = mover.bulk > 0 ? 2 * mover.bulk + grid.square : 1;
  return [...placesAround(center, grid, rings, size)].filter((place) =>
    others.every((other) => straight(place, other) >= 1 + mover.bulk + other.bulk),
  );
}
