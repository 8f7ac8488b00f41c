import { expect, test } from "vitest";
import { cellsOf } from "../../src/board/fog/cells.ts";
import { WallSurvey } from "../../src/board/fog/known-walls.ts";
import { painted, Region } from "../../src/board/fog/region.ts";
import { cellsInside } from "../../src/board/fog/shapes.ts";
import { sightFrom } from "../../src/board/fog/sight.ts";
import { hasCell } from "../../src/board/fog/spans.ts";
import { wallsOfTexts } from "../../src/board/fog/wall-text.ts";
import { Terrain } from "../../src/board/walls/terrain.ts";
import { distanceFrom } from "../../src/board/walls/wall.ts";
import { GRID, randomWalls, turn, wall } from "./support.ts";

/** Whether any stretch of a wall is strictly inside a triangle, found by clipping it to each side in turn. */
function enters({ from, to }, triangle) {
  const sign = Math.sign(turn(...triangle));
  if (Math.abs(turn(...triangle)) < 1e-9) return false;
  let [first, last] = [0, 1];
  for (const [index, a] of triangle.entries()) {
    const b = triangle[(index + 1) % 3];
    const [start, end] = [from, to].map((point) => sign * turn(a, b, point) - 1e-9);
    if (start <= 0 && end <= 0) return false;
    if (start < 0) first = Math.max(first, start / (start - end));
    if (end < 0) last = Math.min(last, start / (start - end));
  }
  return first < last;
}

function isSeenWhole(walls, eye, range, column, row) {
  const corners = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ].map(([x, y]) => ({ x: (column + x) / 10 - 0.5, y: (row + y) / 10 - 0.5 }));
  if (corners.some(({ x, y }) => Math.hypot(x - eye.x, y - eye.y) > range)) return false;
  return !corners.some((corner, index) => walls.some((it) => enters(it, [eye, corner, corners[(index + 1) % 4]])));
}

test("sight is the cells that brute force finds wholly in view, among walls that touch and cross", () => {
  let seenInAll = 0;
  for (let seed = 1; seed <= 18; seed++) {
    const { walls, square } = randomWalls(seed, 4 + 2 * seed);
    const [eye, range] = [square(), seed % 3 ? 99 : 4.03];
    const blocking = walls.filter(
      ({ kind, from, to }) => !["open", "window"].includes(kind) && Math.abs(turn(eye, from, to)) > 1e-9,
    );
    const seen = sightFrom(new Terrain(GRID, walls), eye, range);
    const wrong = [];
    for (let row = 0; row < 90; row++) {
      for (let column = 0; column < 120; column++) {
        const expected = isSeenWhole(blocking, eye, range, column, row);
        seenInAll += Number(expected);
        if (hasCell(seen[row], column) !== expected) wrong.push([column, row]);
      }
    }
    expect(wrong, `seed ${seed}`).toEqual([]);
  }
  expect(seenInAll).toBeGreaterThan(15_000);
});

test("revealing and covering by hand leave the cells that a plain list of them has", () => {
  const cells = cellsOf(GRID);
  const { square } = randomWalls(5, 0);
  const shapes = {
    rectangle: ([a, b], { x, y }) => (x - a.x) * (x - b.x) < 0 && (y - a.y) * (y - b.y) < 0,
    polygon: ([a, b, c], at) =>
      Math.abs(Math.sign(turn(a, b, at)) + Math.sign(turn(b, c, at)) + Math.sign(turn(c, a, at))) === 3,
    brush: ([from, to], at) => distanceFrom({ from, to }, at) < 0.777,
  };
  const centers = Array.from({ length: 120 * 90 }, (_, n) => ({
    x: (n % 120) / 10 - 0.45,
    y: Math.floor(n / 120) / 10 - 0.45,
  }));
  let [blocks, expected] = [{}, centers.map(() => false)];
  for (let step = 0; step < 24; step++) {
    const [kind, isInside] = Object.entries(shapes)[step % 3];
    const points = Array.from({ length: kind === "polygon" ? 3 : 2 }, square).map(({ x, y }) => ({
      x: x + 0.0137,
      y: y + 0.0071,
    }));
    const reveals = step % 4 !== 3;
    blocks = painted(blocks, cellsInside(cells, { kind, points, radius: 0.777 }), reveals);
    expected = expected.map((was, index) => (isInside(points, centers[index]) ? reveals : was));
    const region = new Region(cells, blocks);
    expect(
      centers.filter((at, index) => region.has(at) !== expected[index]),
      `step ${step}`,
    ).toEqual([]);
  }
  expect(painted(blocks, cellsInside(cells, { kind: "all", points: [] }), false)).toEqual({});
});

test("players know a wall only where it borders explored ground, and nothing of what joins it from behind", () => {
  const known = (walls) => {
    const explored = painted(
      {},
      cellsInside(cellsOf(GRID), {
        kind: "rectangle",
        points: [
          { x: -0.5, y: -0.5 },
          { x: 2.5, y: 3.5 },
        ],
      }),
      true,
    );
    return Object.values(wallsOfTexts(new WallSurvey().knownWalls(new Terrain(GRID, walls), explored)));
  };
  const plain = [wall(2.5, -0.5, 2.5, 3.5)];
  expect(known([wall(2.5, 8.5, 2.5, -0.5)])).toEqual(plain);
  const secret = [wall(2.5, -0.5, 2.5, 1.23), wall(2.5, 2.5, 2.5, 5), wall(2.5, 2.5, 2.5, 1.23, "secret")];
  expect(known([...secret, wall(2.5, 1.5, 6, 1.5), wall(2.5, 2, 2.7, 3), wall(2.55, 0, 2.55, 1, "shut")])).toEqual(
    plain,
  );
  expect(known([wall(2.5, 0.5, 2.5, 1.5, "locked")])).toEqual([wall(2.5, 0.5, 2.5, 1.5, "shut")]);
});
