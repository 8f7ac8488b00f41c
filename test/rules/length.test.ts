import { expect, test } from "vitest";
import { lengthText } from "../../src/rules/steps/action.ts";
import { gameFrom } from "../support/games.ts";

test.each([
  ["yard", "1 yard", "3 yards"],
  ["foot", "1 foot", "3 feet"],
  ["hex", "1 hex", "3 hexes"],
  ["inch", "1 inch", "3 inches"],
  ["m", "1 m", "3 m"],
  ["ft.", "1 ft.", "3 ft."],
])("lengths in a game whose unit is '%s' read as %s and %s", (unit, one, three) => {
  const game = gameFrom(`name: Small\nunit: ${unit}`);
  expect([lengthText({ game }, 1), lengthText({ game }, 3)]).toEqual([one, three]);
});

test.each(["feet", "meters"])("a unit that is given as '%s' is not made plural again", (unit) => {
  expect(lengthText({ game: gameFrom(`name: Small\nunit: ${unit}`) }, 3)).toBe(`3 ${unit}`);
});
