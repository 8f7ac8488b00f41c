import { HALF } from "../grid.ts";
import type { Place } from "../place.ts";
import type { Terrain } from "./terrain.ts";
import { distanceFrom } from "./wall.ts";

/** A corner is passed this many clearances away, so that a line between two of its waypoints keeps clear of it. */
const WIDE = 1.5;
const TURN = 2 * Math.PI;
const SQUARE_OFF = (3 / 8) * TURN;
/** Walls that meet within this angle of a straight line make no corner. */
const STRAIGHT_ON = 0.01;

const known = new WeakMap<Terrain, readonly Place[]>();

/** The places where a shortest path may turn: just outside each corner that sticks out, and each loose end. */
export function waypointsOf(terrain: Terrain): readonly Place[] {
  const waypoints = known.get(terrain) ?? findWaypoints(terrain);
  known.set(terrain, waypoints);
  return waypoints;
}

function findWaypoints({ solid, clearance, grid }: Terrain): Place[] {
  const joints = new Map<string, { at: Place; angles: number[] }>();
  const note = (at: Place, other: Place): void => {
    const key = `${at.x} ${at.y}`;
    const joint = joints.get(key) ?? { at, angles: [] };
    joint.angles.push(Math.atan2(other.y - at.y, other.x - at.x));
    joints.set(key, joint);
  };
  for (const { from, to } of solid.walls) {
    note(from, to);
    note(to, from);
  }
  const isFree = (at: Place): boolean =>
    Math.min(at.x, at.y) > -HALF &&
    at.x < grid.width - HALF &&
    at.y < grid.height - HALF &&
    !solid.some({ from: at, to: at }, (wall) => distanceFrom(wall, at) < clearance);
  return [...joints.values()]
    .flatMap(({ at, angles }) =>
      outward(angles).map((angle) => ({
        x: at.x + Math.cos(angle) * WIDE * clearance,
        y: at.y + Math.sin(angle) * WIDE * clearance,
      })),
    )
    .filter(isFree);
}

/** The directions of a joint's waypoints, given those of its walls. There are none unless a gap is over half a turn. */
function outward(angles: number[]): number[] {
  return angles
    .sort((a, b) => a - b)
    .flatMap((start, index) => {
      const end = angles[index + 1] ?? (angles[0] ?? 0) + TURN;
      if (end - start < Math.PI + STRAIGHT_ON) return [];
      return end - start < 2 * SQUARE_OFF + STRAIGHT_ON ? [(start + end) / 2] : [start + SQUARE_OFF, end - SQUARE_OFF];
    });
}
