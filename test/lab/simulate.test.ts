import { expect, test } from "vitest";
import { gridsCsv } from "../../src/lab/report/grid.ts";
import { shareOf } from "../../src/lab/report/interval.ts";
import { combatantsGrid } from "../../src/lab/report/reports.ts";
import { arenaOf } from "../../src/lab/run/arena.ts";
import { CompiledArena } from "../../src/lab/run/compiled-arena.ts";
import { playBatch } from "../../src/lab/run/recorder.ts";
import { simulate } from "../../src/lab/run/simulate.ts";
import { storyOf } from "../../src/lab/run/story.ts";
import { withSettings } from "../../src/lab/vary/setting.ts";
import { readValues } from "../../src/lab/vary/values.ts";
import { loadActor } from "../../src/rules/state/load.ts";
import { bundled, sheetValue } from "../support/games.ts";
import { encounterOf, fixtureEncounter, plainGame, played } from "./support.ts";

const trialOf = ({ game, encounter }) => ({ doc: game.doc, options: {}, encounter });
const duel = fixtureEncounter("duel");
const set = (...settings) =>
  withSettings(
    duel.game,
    trialOf(duel),
    settings.map((each) => each.split("=")),
  );

test.each([
  ["death-and-dinosaurs", "simple", 30],
  ["death-and-dinosaurs", "smart", 3],
  ["alea-iacta-est", "simple", 30],
  ["alea-iacta-est", "smart", 3],
])("%s with %s tactics comes out the same however its fights are shared out", async (id, tactics, fights) => {
  const game = bundled(id);
  const trial = withSettings(game, trialOf({ game, encounter: game.encounters[0] }), [["tactics", tactics]]);
  const arenas = [new CompiledArena(game, trial.encounter, 9), arenaOf(trial, 9), arenaOf(trial, 9)];
  const play = async ({ first, last }, hand) => ({ tally: playBatch(arenas[hand], first, last) });
  const crew = { size: 3, now: () => 0, play };
  expect(await simulate([trial], { fights, seed: 9 }, crew)).toEqual([played(game, trial.encounter, fights, 9)]);
});

test("a fight read blow by blow is the one that was counted", () => {
  const gunfight = fixtureEncounter("gunfight");
  const { sides, rounds, longestFight } = played(gunfight.game, gunfight.encounter, 30, 4);
  const arena = arenaOf(trialOf(gunfight), 4);
  const stories = Array.from({ length: 30 }, (_, index) => storyOf(arena, index + 1));
  expect(stories.filter(({ winner }) => winner === "Red").length / 30).toBe(sides[0].wins.value);
  expect(stories[longestFight - 1].rounds).toBe(rounds.at(-1).round);
  expect(sides.map(({ worstFight }) => stories[worstFight - 1].winner)).toEqual(["Blue", "Red"]);
});

test("flags are counted for whoever raised them", () => {
  // In a duel each attacks once a round, and one attack in twenty is a critical.
  const { combatants, meanRounds } = played(duel.game, duel.encounter, 10_000);
  for (const { flags } of combatants) {
    expect(flags[0].label).toBe("Critical");
    expect(flags[0].times).toBeGreaterThan((meanRounds - 1) / 20);
    expect(flags[0].times).toBeLessThan(meanRounds / 20 + 0.01);
  }
});

test("the interval of a share agrees with Wilson's closed form", () => {
  const rounded = ({ low, high }) => [low, high].map((end) => Number(end.toFixed(4)));
  expect(rounded(shareOf(50, 100))).toEqual([0.4038, 0.5962]);
  expect(rounded(shareOf(0, 20))).toEqual([0, 0.1611]);
});

test("a setting changes an option, a count, the tactics, or a line of a sheet", () => {
  const trial = set(
    "TIES_HIT=yes",
    "bo=3",
    "Red.tactics=smart",
    "Bo.Unarmed Combat.style=soft",
    "Ana.Prowess=18",
    "Ana.max_hp=5",
  );
  const [[ana], [bo]] = trial.encounter.sides.map(({ members }) => members);
  const value = ({ data }, name) => sheetValue(loadActor(duel.game, "", data), name);
  expect(trial.options).toEqual({ ties_hit: "yes" });
  expect([ana.count, bo.count, ana.tactics, bo.tactics]).toEqual([1, 3, "smart", "simple"]);
  expect([value(ana, "defense"), value(ana, "max_hp"), value(bo, "defense")]).toEqual([15, 5, 15]);
});

test.each([
  ["Anna.Prowess=3", /no side, combatant or option 'Anna'; did you mean Ana/],
  ["Ana.Prowes=3", /did you mean Prowess/],
  ["Ana.Prowess=high", /number/],
  ["Ana.gear=1", /not a number or a choice/],
  ["Bo=0", /nobody on the side called Blue/],
  ["Bo=1.5", /whole number/],
  ["Bo=9999999", /limited to 500 combatants/],
  ["ties_hit=maybe", /maybe/],
  ["tactics=cunning", /simple or smart/],
  ["__proto__=1", /no side, combatant or option/],
])("the setting %s is refused", (setting, reason) => {
  expect(set(setting)).toMatch(reason);
});

test.each([
  ["1..3", ["1", "2", "3"]],
  ["-1 to 1", ["-1", "0", "1"]],
  ["10..20:5", ["10", "15", "20"]],
  ["0 to 0.3 by 0.1", ["0", "0.1", "0.2", "0.3"]],
  ["soft, hard", ["soft", "hard"]],
  ["5..1", expect.stringMatching(/not a range/)],
  ["1..5:0", expect.stringMatching(/not a range/)],
  ["1..99999999999", expect.stringMatching(/limit of 50/)],
])("the values %s", (text, values) => {
  expect(readValues(text)).toEqual(values);
});

test("a name that a spreadsheet would run stays text in CSV", () => {
  const game = plainGame();
  const sides = { "@A": [{ creature: "Brute", name: '=SUM(1,"2")' }], B: ["Boxer"] };
  const csv = gridsCsv([combatantsGrid(played(game, encounterOf(game, { distance: 1, sides }), 1))]);
  expect(csv.split("\r\n")[1]).toBe(`"'=SUM(1,""2"")",'@A,0,10,3`);
});
