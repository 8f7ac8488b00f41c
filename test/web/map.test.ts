import { expect, test } from "vitest";
import { snapped } from "../../src/board/grid.ts";
import { gap } from "../../src/board/place.ts";
import { alignedTo, holding, squaresAcross } from "../../src/web/parts/canvas/alignment.ts";
import { placeAt, zoomed } from "../../src/web/parts/canvas/camera.ts";
import { BLANK_MAP } from "../../src/web/parts/canvas/geometry.ts";
import { membersOn, NO_ROSTER, rowOf } from "../../src/web/parts/roster/roster.ts";

test.each([
  [{ x: 3.4, y: 7.6 }, 1, 1, { x: 3, y: 8 }],
  [{ x: -9, y: 99 }, 1, 1, { x: 0, y: 19 }],
  [{ x: 3.2, y: 0 }, 2, 1, { x: 3.5, y: 0.5 }],
  [{ x: 99, y: 4.2 }, 3, 1, { x: 28, y: 4 }],
  [{ x: 8, y: 1 }, 5, 5, { x: 7, y: 2 }],
])("a token dropped at %o, %d wide among squares of %d, sits at %o", (dropped, size, square, place) => {
  expect(snapped(dropped, { ...BLANK_MAP, square }, size)).toEqual(place);
});

test("a box over three squares of 70 pixels gives the picture's scale and shift, whichever way it is drawn", () => {
  // At 100 pixels a unit, pixels 160 to 370 and 35 to 245.
  const [from, to] = [
    { x: 1.1, y: -0.15 },
    { x: 3.2, y: 1.95 },
  ];
  for (const stroke of [
    { from, to },
    { from: to, to: from },
  ]) {
    const picture = alignedTo(stroke, 3, { id: "cave", x: 0, y: 0, scale: 100 }, 2);
    expect([picture.scale, picture.x * 35, picture.y * 35]).toEqual(
      [35, 50, 35].map((pixels) => expect.closeTo(pixels)),
    );
    expect(holding({ ...BLANK_MAP, square: 2 }, picture, { width: 720, height: 385 })).toMatchObject({
      width: 22,
      height: 12,
    });
  }
});

test("a picture's name gives its squares only where they fit its shape", () => {
  const pixels = { width: 2100, height: 1400 };
  expect(
    ["pier 30x20.jpg", "pier 2100x1400.jpg", "4x4 truck.png", "pier.png"].map((name) => squaresAcross(name, pixels)),
  ).toEqual([30, undefined, undefined, undefined]);
});

test.each([
  ["Crypt_600x400.png", 600, 400, undefined],
  ["Crypt_600x400.png", 1200, 800, undefined],
  ["Crypt_600x400_15x10.png", 600, 400, 15],
  ["Crypt 70x70px.png", 1400, 1400, undefined],
  ["Crypt 70x70 px 20x20.png", 1400, 1400, 20],
])("pixels in the name %s (%i by %i) are not squares", (name, width, height, squares) => {
  expect(squaresAcross(name, { width, height })).toBe(squares);
});

test("zooming leaves what is under the pointer where it is", () => {
  const pointer = { x: 120, y: -40 };
  const closer = zoomed({ x: 10, y: 10, zoom: 20 }, 2, pointer, BLANK_MAP, { width: 800, height: 600 });
  expect([closer.zoom, placeAt(closer, pointer)]).toEqual([40, { x: 16, y: 8 }]);
});

test.each([
  [2, 1, 1],
  [5, 1, 4],
  [1, 2, 1],
  [0, 1, 0],
])("centers %d apart, with a bulk of %d between them, are %d apart", (x, bulk, apart) => {
  expect(gap({ x: 0, y: 0 }, { x, y: 0 }, bulk)).toBe(apart);
});

test("three sides with no places each get their own squares, with the first two facing at the encounter's distance", () => {
  const rows = ["Red", "Green", "Blue"].map((side) => ({ ...rowOf({ creature: side }, side), count: 12 }));
  const members = membersOn(BLANK_MAP, { ...NO_ROSTER, distance: 15, rows });
  const across = (side) => members.filter(({ row }) => row.side === side).map(({ place }) => place.x);
  expect(Math.min(...across("Green")) - Math.max(...across("Red"))).toBe(15);
  expect(new Set(members.map(({ place }) => `${place.x} ${place.y}`)).size).toBe(36);
});
