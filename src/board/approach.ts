import type { Board, Token } from "./board.ts";
import { placesAround } from "./grid.ts";
import type { Place } from "./place.ts";
import { between, gap, straight, toward } from "./place.ts";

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
export function closeIn(board: Board, approach: Approach, limit: number): Place | undefined {
  const { mover, target } = approach;
  const short = shortfall(approach);
  if (short === 0 || limit <= 0) return undefined;
  const ideal = toward(mover, target, Math.min(limit, short));
  const { grid } = board;
  if (!grid) return ideal;

  const others = board.placed().flatMap(([, token]) => (token === mover ? [] : token));
  const isFree = (place: Place): boolean =>
    others.every((other) => straight(place, other) >= 1 + mover.bulk + other.bulk);
  const size = mover.bulk > 0 ? 2 * mover.bulk + grid.square : 1;
  return [...placesAround(ideal, grid, RINGS_SEARCHED, size)]
    .filter((to) => isFree(to) && between(mover, to) <= limit && shortfall(approach, to) < short)
    .sort((a, b) => shortfall(approach, a) - shortfall(approach, b) || straight(mover, a) - straight(mover, b))[0];
}
