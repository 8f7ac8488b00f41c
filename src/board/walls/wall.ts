import type { Place } from "../place.ts";
import { straight } from "../place.ts";

/** A door is `open`, `shut`, `locked` or `secret`. A window stops a move, but not sight or a shot. */
export const WALL_KINDS = ["wall", "window", "open", "shut", "locked", "secret"] as const;
export type WallKind = (typeof WALL_KINDS)[number];

export type Segment = { readonly from: Place; readonly to: Place };
export type Wall = Segment & { readonly kind: WallKind };

/** Lengths below this are rounding errors. */
export const TINY = 1e-6;

export function stopsMoves({ kind }: Wall): boolean {
  return kind !== "open";
}

export function stopsSight({ kind }: Wall): boolean {
  return kind !== "open" && kind !== "window";
}

/** A secret door is not one, since players take it for a wall. */
export function isPlainDoor({ kind }: Wall): boolean {
  return kind === "open" || kind === "shut" || kind === "locked";
}

export function pointAlong({ from, to }: Segment, share: number): Place {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** How far along a segment's line a place lies: 0 at its start, and 1 at its end. */
export function shareAlong({ from, to }: Segment, { x, y }: Place): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  return ((x - from.x) * across + (y - from.y) * down) / (across * across + down * down || 1);
}

export function distanceFrom(segment: Segment, place: Place): number {
  return straight(place, pointAlong(segment, Math.max(0, Math.min(1, shareAlong(segment, place)))));
}

/** The share of a line that comes before it meets a wall. Touching the wall's end counts, and starting or ending on it does not. */
export function crossing({ from, to }: Segment, wall: Segment): number | undefined {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const wide = wall.to.x - wall.from.x;
  const deep = wall.to.y - wall.from.y;
  const turn = across * deep - down * wide;
  if (Math.abs(turn) < TINY * TINY) return undefined;
  const x = wall.from.x - from.x;
  const y = wall.from.y - from.y;
  const share = (x * deep - y * wide) / turn;
  const onWall = (x * down - y * across) / turn;
  return share > TINY && share < 1 - TINY && onWall >= -TINY && onWall <= 1 + TINY ? share : undefined;
}
