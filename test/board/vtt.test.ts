import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../../scripts/launch.mjs";
import { readVtt } from "../../src/board/walls/vtt.ts";
import { folderWith, png } from "../server/support.ts";
import { wall } from "./support.ts";

const line = (...numbers) => numbers.flatMap((x, index) => (index % 2 ? [] : { x, y: numbers[index + 1] }));

/** Cut out of a larger level, whose other walls and doors it still has. */
const CROPPED = {
  format: "0.3",
  resolution: { map_origin: { x: 2, y: 12 }, map_size: { x: 10, y: 6 }, pixels_per_grid: 70 },
  line_of_sight: [line(0, 13, 5, 13, 5, 13, 5, 15), line(30, 30, 40, 30)],
  objects_line_of_sight: [line(7.25, 14, 8, 14.5)],
  portals: [
    { bounds: line(5, 15, 5, 16) },
    { bounds: line(8, 17, 10, 17), closed: false },
    { bounds: line(5, 2, 5, 3), closed: true },
  ],
  lights: [{ range: 5 }],
  image: png.toString("base64"),
};
const text = (changes = {}) => JSON.stringify({ ...CROPPED, ...changes });

test("walls are measured from the origin, clipped to the picture, and dropped if they have no length", () => {
  expect(readVtt(`\ufeff${text()}`, 2)).toEqual({
    grid: { width: 20, height: 12, square: 2 },
    walls: [
      wall(-0.5, 1.5, 5.5, 1.5),
      wall(5.5, 1.5, 5.5, 5.5),
      wall(10, 3.5, 11.5, 4.5),
      wall(5.5, 5.5, 5.5, 7.5, "shut"),
      wall(11.5, 9.5, 15.5, 9.5, "open"),
    ],
    image: CROPPED.image,
    warnings: [],
  });
});

test.each([
  ["", /has no picture\./],
  [undefined, /has no picture\./],
  ["../maps/tower.png", /only the name of one, which is not opened/],
])("a picture of %j is read with a warning", (image, warning) => {
  expect(readVtt(text({ image }))).toMatchObject({ image: undefined, warnings: [expect.stringMatching(warning)] });
});

test.each([
  ["cut short", text().slice(0, -30), /cut short/],
  ["empty", " ", /empty/],
  ["not JSON", "name: A game", /not a Universal VTT map/],
  ["without a size", text({ resolution: {} }), /map_size/],
  ["too wide", text({ resolution: { map_size: { x: 2001, y: 5 } } }), /2001 by 5 squares.* 2000/],
  ["with half a point", text({ line_of_sight: [[{ x: 1, y: 1 }, { x: 2 }]] }), /Wall 1 of line_of_sight, point 2/],
  ["with too many walls", text({ line_of_sight: Array(20_001).fill(line(3, 13, 4, 13)) }), /20000 walls/],
  ["with another kind of picture", text({ image: "R0lGODlh" }), /not a PNG, JPEG or WebP/],
])("a map that is %s is refused with the cause", (_, file, cause) => {
  expect(readVtt(file)).toMatch(cause);
});

test("validate gives a map's size and doors, and finds a picture that is cut short", () => {
  const folder = folderWith({ "tower.dd2vtt": text(), "cut.uvtt": text({ image: CROPPED.image.slice(0, 60) }) });
  const validate = (file) => {
    const { status, stdout } = spawnSync(process.execPath, [cli, "validate", join(folder, file), "--json"], {
      encoding: "utf8",
    });
    return { status, ...JSON.parse(stdout) };
  };
  expect(validate("tower.dd2vtt")).toMatchObject({
    status: 0,
    kind: "map",
    problems: [],
    warnings: [],
    size: [10, 6],
    doors: [
      [3, 3.5],
      [7, 5],
    ],
  });
  expect(validate("cut.uvtt")).toMatchObject({ status: 1, problems: [expect.stringMatching(/not a whole PNG/)] });
});
