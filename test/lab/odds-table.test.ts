import { expect, test } from "vitest";
import { oddsTables } from "../../src/lab/report/odds-table.ts";
import { readValues } from "../../src/lab/vary/values.ts";
import { bundled } from "../support/games.ts";

const [dinosaurs, alea] = [bundled("death-and-dinosaurs"), bundled("alea-iacta-est")];

function tables(game, check, ...settings) {
  const axes = settings.map((each) => each.split("=")).map(([name, text]) => ({ name, values: readValues(text) }));
  const grids = oddsTables(game, { check, roller: {}, axes });
  if (typeof grids === "string") return grids;
  return grids.map(({ rows }) => rows.map((row) => row.slice(1).map((chance) => Number(chance.toFixed(6)))));
}

test("tier by modifier: a d20 has to reach 22, 16 or 11, and only the skilled score criticals", () => {
  const [success, critical] = tables(
    dinosaurs,
    "skill",
    "skill.tier=untrained,hobby,trained",
    "attribute.modifier=-4,0,4",
  );
  expect(success.flat()).toEqual([0, 0, 0.15, 0.05, 0.25, 0.45, 0.3, 0.5, 0.7]);
  expect(critical.flat()).toEqual([0, 0, 0, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05]);
});

test("flat by target, on the open-ended die", () => {
  const [success] = tables(alea, "skill", "attribute.score=0", "bonus=12,14", "target=15,30");
  expect(success.flat()).toEqual([0.8, 0.03, 0.9, 0.05]);
});

test("the attribute Luck sets the flag's chance, and the input luck is spent", () => {
  expect(tables(alea, "skill", "Luck=2,10", "bonus=10")[0].flat()).toEqual([0.8, 0.09, 0.8, 0.01]);
  expect(tables(alea, "skill", "luck=0,2", "bonus=8")[0].flat()).toEqual([0.6, 0.09, 0.8, 0.09]);
});

test("an opposed check", () => {
  const [rows] = tables(dinosaurs, "skill", "skill.tier=trained", "bonus=3", "opponent.bonus=3,-30");
  expect(rows.map(([success]) => success)).toEqual([0.4225, 0.65]);
});

test("graded outcomes get a column each", () => {
  const [[three]] = tables(bundled("lamplighters"), "test", "skill.rank=2..3");
  expect(three).toEqual([19, 1, 6, 12, 8].map((ways) => Number((ways / 27).toFixed(6))));
});

test.each([
  [["skil", "bonus=1..2"], /no check 'skil'; did you mean skill/],
  [["skill", "bonos=1..2"], /did you mean bonus/],
  [["skill", "bonus=1..2", "target=1..2", "Luck=1..2"], /one or two/],
  [["skill", "bonus=1..2", "bonus=3"], /given twice/],
  [["skill", "luck=0..5"], /With luck=3: Luck to spend cannot be more than 2/],
])("%j is refused", (words, reason) => {
  expect(tables(alea, ...words)).toMatch(reason);
});
