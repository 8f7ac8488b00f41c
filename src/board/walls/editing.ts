import type { Grid } from "../grid.ts";
import { HALF } from "../grid.ts";
import type { Place } from "../place.ts";
import { samePlace, straight } from "../place.ts";
import type { Segment, Wall } from "./wall.ts";
import { pointAlong, shareAlong, TINY } from "./wall.ts";

/** How far off a line, in the game's unit, a wall may be and still lie along it. */
const IN_LINE = 0.002;

/** To a thousandth of a unit, which keeps what is stored and sent short. */
export function roundedPlace({ x, y }: Place): Place {
  return { x: Math.round(x * 1000) / 1000 || 0, y: Math.round(y * 1000) / 1000 || 0 };
}

/** The part of a wall that is on the map, if that has any length. */
export function clippedTo({ width, height }: Grid, wall: Wall): Wall | undefined {
  let [first, last] = [0, 1];
  for (const [axis, extent] of [
    ["x", width],
    ["y", height],
  ] as const) {
    const [start, change] = [wall.from[axis] + HALF, wall.to[axis] - wall.from[axis]];
    if (change === 0 && (start < -TINY || start > extent + TINY)) return undefined;
    if (change === 0) continue;
    const ends = [-start / change, (extent - start) / change];
    [first, last] = [Math.max(first, Math.min(...ends)), Math.min(last, Math.max(...ends))];
  }
  return partOf(wall, first, last);
}

/** The stretch of a wall between two shares of its length, unless that is nothing. */
export function partOf(wall: Wall, first: number, last: number): Wall | undefined {
  const [from, to] = [roundedPlace(pointAlong(wall, first)), roundedPlace(pointAlong(wall, last))];
  return first < last && !samePlace(from, to) ? { kind: wall.kind, from, to } : undefined;
}

/** Where `other` starts and ends, as shares of `wall`, if the two lie along one line and at least touch. */
function overlap(wall: Segment, other: Segment): [first: number, last: number] | undefined {
  const [one, two] = [shareAlong(wall, other.from), shareAlong(wall, other.to)];
  const [first, last] = [Math.min(one, two), Math.max(one, two)];
  if (first > 1 + TINY || last < -TINY) return undefined;
  const off = Math.max(straight(other.from, pointAlong(wall, one)), straight(other.to, pointAlong(wall, two)));
  return off < IN_LINE ? [first, last] : undefined;
}

/** What is left of a wall once another is drawn along it. It is `undefined` if the other is not along it. */
export function cutBy(wall: Wall, other: Segment): Wall[] | undefined {
  const [first, last] = overlap(wall, other) ?? [1, 0];
  if (first > 1 - TINY || last < TINY) return undefined;
  return [partOf(wall, 0, first) ?? [], partOf(wall, last, 1) ?? []].flat();
}

/** Joins walls of one kind that run on in one line, so that nothing shows where one ended and the next began. */
export function joinedUp(walls: readonly Wall[]): Wall[] {
  const lengthOf = ({ from, to }: Wall): number => straight(from, to);
  let joined: Wall[] = [];
  for (let wall of walls) {
    joined = joined.filter((other) => {
      if (other.kind !== wall.kind) return true;
      const [long, short] = lengthOf(other) > lengthOf(wall) ? [other, wall] : [wall, other];
      const shares = overlap(long, short);
      if (!shares) return true;
      const isForward = shareAlong(long, short.from) < shareAlong(long, short.to);
      const [start, end] = isForward ? [short.from, short.to] : [short.to, short.from];
      wall = { kind: wall.kind, from: shares[0] < 0 ? start : long.from, to: shares[1] > 1 ? end : long.to };
      return false;
    });
    joined.push(wall);
  }
  return joined;
}
