import { snapped, stepOf } from "../grid.ts";
import type { MoveEnd, Place } from "../place.ts";
import { samePlace, straight, toward } from "../place.ts";
import { waypointsOf } from "./corners.ts";
import type { Terrain } from "./terrain.ts";
import type { Segment } from "./wall.ts";
import { crossing } from "./wall.ts";

/** A way round the walls, from its start to its end. */
export interface Route {
  readonly places: readonly Place[];
  readonly length: number;
}

/** Where a path may go. `isKnown` keeps a player's to the ground that they have explored. */
export interface Ground {
  readonly terrain: Terrain;
  readonly isKnown?: ((line: Segment) => boolean) | undefined;
}

const PATH_LIMITS = {
  /** In squares, how much longer than a straight line a path may be. */
  detour: 40,
  /** The straight lines that one search tests. It then gives up, so that no maze can hold up a table. */
  lines: 30_000,
} as const;

interface Stop {
  readonly at: Place;
  /** The straight distance to the goal, if there is one. */
  readonly left: number;
  length: number;
  previous?: Stop;
}

function isOpen({ terrain, isKnown }: Ground, from: Place, to: Place): boolean {
  return terrain.isWalkable({ from, to }) && (isKnown?.({ from, to }) ?? true);
}

/** The shortest way between two places, if there is one within the limits. */
export function routeBetween(ground: Ground, from: Place, to: Place): Route | undefined {
  const direct = straight(from, to);
  if (isOpen(ground, from, to)) return { places: [from, to], length: direct };
  const limit = direct + PATH_LIMITS.detour * ground.terrain.grid.square;
  for (const stop of nearestFirst(ground, from, limit, to)) {
    if (!isOpen(ground, stop.at, to)) continue;
    const places = [to];
    for (let back: Stop | undefined = stop; back; back = back.previous) places.unshift(back.at);
    return { places, length: stop.length + stop.left };
  }
  return undefined;
}

/** Gives a function for the length of the shortest way to any place, which is `Infinity` past `limit`. */
export function lengthsFrom(ground: Ground, from: Place, limit: number): (to: Place) => number {
  const stops = [...nearestFirst(ground, from, limit)];
  return (to) => {
    let best = Infinity;
    for (const { at, length } of stops) {
      const whole = length + straight(at, to);
      if (whole < best && whole <= limit && isOpen(ground, at, to)) best = whole;
    }
    return best;
  };
}

/** The same lengths for many places, worked out in short steps so that a page can draw in between. */
export function* lengthsTo(
  ground: Ground,
  from: Place,
  limit: number,
  places: readonly Place[],
): Generator<undefined, number[]> {
  const lengths = places.map(() => Infinity);
  for (const { at, length } of nearestFirst(ground, from, limit)) {
    for (const [index, to] of places.entries()) {
      const whole = length + straight(at, to);
      if (whole <= limit && whole < (lengths[index] as number) && isOpen(ground, at, to)) lengths[index] = whole;
      if (index % 256 === 0) yield;
    }
  }
  return lengths;
}

/** A* over the waypoints. Without a goal it gives all that are within `limit`. */
function* nearestFirst(ground: Ground, from: Place, limit: number, goal?: Place): Generator<Stop> {
  const stopAt = (at: Place, length: number): Stop => ({ at, length, left: goal ? straight(at, goal) : 0 });
  const waiting = waypointsOf(ground.terrain)
    .filter((at) => straight(from, at) + (goal ? straight(at, goal) : 0) <= limit)
    .map((at) => stopAt(at, Infinity));
  let lines = 0;
  let current: Stop | undefined = stopAt(from, 0);
  while (current && lines < PATH_LIMITS.lines) {
    yield current;
    let next: Stop | undefined;
    for (const stop of waiting) {
      const length = current.length + straight(current.at, stop.at);
      if (length < stop.length && length + stop.left <= limit) {
        lines++;
        if (isOpen(ground, current.at, stop.at)) Object.assign(stop, { length, previous: current });
      }
      if (stop.length + stop.left < (next ? next.length + next.left : Infinity)) next = stop;
    }
    if (next) waiting.splice(waiting.indexOf(next), 1);
    current = next;
  }
}

/** The place so far along a route. */
export function alongRoute({ places }: Route, length: number): Place {
  let left = length;
  for (const [index, from] of places.entries()) {
    const to = places[index + 1];
    if (!to) return from;
    if (left < straight(from, to)) return toward(from, to, left);
    left -= straight(from, to);
  }
  throw new Error("A route has a start.");
}

export function straightRoute(from: Place, to: Place): Route {
  return { places: [from, to], length: straight(from, to) };
}

/** The way that a move is meant to take: round the walls, or straight into the unknown. There is none if walls cut it off. */
export function planRoute(ground: Ground, from: Place, to: Place): Route | undefined {
  const { terrain, isKnown } = ground;
  if (isKnown?.({ from: to, to }) === false) return straightRoute(from, to);
  return routeBetween(ground, from, to) ?? (terrain.isWalkable({ from, to }) ? straightRoute(from, to) : undefined);
}

/** A route as far as the last square before a wall. There is none if the token cannot get to another square. */
export function untilWall(terrain: Terrain, route: Route, size: number): Route | undefined {
  const { places } = route;
  let walked = 0;
  for (const [index, to] of places.slice(1).entries()) {
    const from = places[index] as Place;
    if (terrain.isWalkable({ from, to })) {
      walked += straight(from, to);
      continue;
    }
    let share = 1;
    terrain.solid.some({ from, to }, (wall) => {
      share = Math.min(share, crossing({ from, to }, wall) ?? 1);
      return false;
    });
    for (let length = share * straight(from, to); length > 0; length -= stepOf(terrain.grid, size) / 2) {
      const stop = snapped(toward(from, to, length), terrain.grid, size);
      if (samePlace(stop, places[0] as Place)) break;
      if (terrain.isWalkable({ from, to: stop }))
        return { places: [...places.slice(0, index + 1), stop], length: walked + straight(from, stop) };
    }
    return undefined;
  }
  return route;
}

export function endOf({ places, length }: Route): MoveEnd {
  const { x, y } = places.at(-1) as Place;
  return { x, y, length };
}
