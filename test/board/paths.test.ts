import { expect, test } from "vitest";
import { waypointsOf } from "../../src/board/walls/corners.ts";
import { lengthsFrom, lengthsTo, routeBetween } from "../../src/board/walls/paths.ts";
import { Terrain } from "../../src/board/walls/terrain.ts";
import { atOnce } from "../../src/game/load/in-steps.ts";
import { GRID, randomWalls, turn, wall } from "./support.ts";

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function awayFrom(a, b, point) {
  const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / apart(a, b) ** 2;
  return along > 0 && along < 1
    ? Math.abs(turn(a, b, point)) / apart(a, b)
    : Math.min(apart(a, point), apart(b, point));
}

const cuts = (a, b, { from, to }) =>
  turn(a, b, from) * turn(a, b, to) <= 0 && turn(from, to, a) * turn(from, to, b) < 0;

/** Every line between every pair of places is tested against every wall, and relaxed until nothing changes. */
function bruteLengths(walls, places, clearance) {
  const isClear = (a, b) =>
    walls.every((it) => !cuts(a, b, it) && awayFrom(a, b, it.from) >= clearance && awayFrom(a, b, it.to) >= clearance);
  const lines = places.flatMap((a, i) =>
    places.flatMap((b, j) =>
      j > i && isClear(a, b)
        ? [
            [i, j],
            [j, i],
          ]
        : [],
    ),
  );
  const lengths = places.map((_, index) => (index === 0 ? 0 : Infinity));
  for (let changed = true; changed; ) {
    changed = false;
    for (const [i, j] of lines) {
      const length = lengths[i] + apart(places[i], places[j]);
      if (length < lengths[j] - 1e-12) [lengths[j], changed] = [length, true];
    }
  }
  return lengths;
}

test("paths are as long as brute force finds, among walls that touch and cross", () => {
  const found = { straight: 0, round: 0, none: 0 };
  for (let seed = 1; seed <= 150; seed++) {
    const { walls, square } = randomWalls(seed, 5 + (seed % 20));
    const solid = walls.filter(({ kind }) => kind !== "open");
    const [from, to] = [square(), square()];
    if ([from, to].some((at) => solid.some((it) => awayFrom(it.from, it.to, at) < 0.11))) continue;
    const terrain = new Terrain(GRID, walls);
    const expected = bruteLengths(solid, [from, to, ...waypointsOf(terrain)], 0.1 - 1e-6)[1];
    const route = routeBetween({ terrain }, from, to);
    expect(route?.length ?? Infinity, `seed ${seed}`).toBeCloseTo(expected, 6);
    expect(lengthsFrom({ terrain }, from, 60)(to), `seed ${seed}`).toBeCloseTo(expected, 6);
    expect(atOnce(lengthsTo({ terrain }, from, 60, [to]))[0], `seed ${seed}`).toBeCloseTo(expected, 6);
    found[route ? (route.places.length > 2 ? "round" : "straight") : "none"]++;

    // Waypoints of the test's own, in a ring around every end, show that the chosen ones miss no way round.
    if (seed % 5 > 0) continue;
    const rings = solid
      .flatMap((it) => [it.from, it.to])
      .flatMap(({ x, y }) =>
        Array.from({ length: 8 }, (_, n) => ({
          x: x + 0.3 * Math.cos(0.1 + n * 0.785),
          y: y + 0.3 * Math.sin(0.1 + n * 0.785),
        })),
      )
      .filter(
        (at) =>
          at.x > -0.5 &&
          at.y > -0.5 &&
          at.x < 11.5 &&
          at.y < 8.5 &&
          solid.every((it) => awayFrom(it.from, it.to, at) > 0.2),
      );
    expect(expected, `seed ${seed}`).toBeLessThanOrEqual(bruteLengths(solid, [from, to, ...rings], 0.2)[1] + 1e-6);
  }
  expect(Math.min(...Object.values(found))).toBeGreaterThan(10);
});

test.each([
  ["a shut door", [wall(4.5, 3.5, 4.5, 4.5, "shut")], false],
  ["a window", [wall(4.5, 3.5, 4.5, 4.5, "window")], false],
  ["an open door", [wall(4.5, 3.5, 4.5, 4.5, "open")], true],
  ["a door that leaves a crack", [wall(4.5, 3.5, 4.5, 3.96, "shut"), wall(4.5, 4.04, 4.5, 4.5, "shut")], false],
])("%s in a wall from edge to edge", (_, gap, isPassed) => {
  const terrain = new Terrain(GRID, [wall(4.5, -0.5, 4.5, 3.5), wall(4.5, 4.5, 4.5, 8.5), ...gap]);
  expect(routeBetween({ terrain }, { x: 2, y: 4 }, { x: 7, y: 4 })?.length).toBe(isPassed ? 5 : undefined);
});
