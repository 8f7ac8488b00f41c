import { expect, test } from "vitest";
import { findingChanges } from "../../src/playtest/changes.ts";
import { deviateFor } from "../../src/playtest/fights/evidence.ts";
import { EXACT_PARTS } from "../../src/playtest/playtest.ts";
import { reportPage } from "../../src/playtest/show/report-page.ts";
import { worthNotes } from "../../src/playtest/show/sections.ts";
import { commandLine } from "../../src/playtest/words.ts";
import { gameFrom } from "../support/games.ts";
import { planted, reportOn } from "./support.ts";

/** One hit wins, and a coin says who goes first, so every chance can be worked out by hand. */
const duel = (more = "", sides = "Red: [Ann], Blue: [Ann]") =>
  gameFrom({
    "game.yaml": `name: Duel\nextends: base.yaml\n${more}`,
    "base.yaml": `
name: Base
options: { keen: no, banners: no }
groups:
  stats: { fields: { score: { type: number, default: 2 } }, entries: [Aim, Dodge, Poise] }
tracks: { health: 1, act: { max: 1, resets: turn } }
checks:
  shot: { inputs: { cover: { type: number, default: 2 } }, roll: d10 + Aim - cover + (if keen then 2 else 0), success: total >= 8 }
actions:
  shoot:
    inputs: { target: enemy }
    cost: { act: 1 }
    steps: [{ check: shot, with: { cover: target.Dodge }, success: [{ change: target.health, by: -1 }] }]
initiative: { roll: d20, ties: [d20] }
roles: { health: health, attacks: [shoot] }
characters: { Ann: {} }
creatures: { Rat: { stats: { Aim: 0 } } }
encounters: { Duel: { sides: { ${sides} } } }`,
  });

/** The chance that one who hits with `mine` beats one who hits with `theirs`. */
const wins = (mine, theirs) => (mine * (1 - theirs / 2)) / (mine + theirs - mine * theirs);
const named = (worth, name) => worth.find((each) => each.name === name);

test("a point's worth holds the true gain, and a number that no fight can read is a dump stat", async () => {
  const report = await reportOn(duel(), ["worth"]);
  expect(report.worth.map(({ name }) => name)).toEqual(["Dodge", "Aim", "Poise"]);
  for (const [name, truth] of [
    ["Aim", wins(0.4, 0.3) - 0.5],
    ["Dodge", wins(0.3, 0.2) - 0.5],
  ] as const) {
    const { low, high, verdict } = named(report.worth, name);
    expect([low < truth && truth < high, high - low < 0.02, verdict]).toEqual([true, true, undefined]);
  }
  expect(named(report.worth, "Poise")).toMatchObject({ gain: 0, verdict: "dump" });
  expect(worthNotes(report)[0]).toContain("Poise is a dump stat");
});

test("a number that the tactics merely did not use is not called a dump stat", async () => {
  const game = duel("actions: { boast: { cost: { act: 1 }, steps: [{ say: '{Poise}' }] } }");
  const report = await reportOn(game, ["worth"]);
  expect(named(report.worth, "Poise").verdict).toBe("unplayed");
  expect(worthNotes(report).join()).not.toContain("dump");
});

test.each(["floor(Poise / 2)", "(if Poise >= 9 then 3 else 1)"])(
  "a score that counts in steps, as in %s, is not called a dump stat",
  async (bonus) => {
    const report = await reportOn(duel(`checks:\n  shot:\n    roll: d10 + Aim - cover + ${bonus}`), ["worth"]);
    expect(named(report.worth, "Poise")).toMatchObject({ gain: 0, verdict: "stepped" });
    expect(worthNotes(report)).toEqual([
      "Poise counts in steps: one more point changes nothing for these characters, but several do.",
    ]);
  },
);

test("what only smart tactics spend is measured with them, under each option that says when", async () => {
  const game = duel(`
options: { timing: { default: before, choices: [before, after] } }
tracks: { nerve: Poise }
checks:
  shot:
    inputs: { spent: { type: number, min: 0, max: nerve, when: timing = before } }
    cost: { nerve: spent }
    roll: d10 + Aim - cover + spent
    choices: { push: { when: timing = after, amount: any, cost: { nerve: amount }, add: amount } }
actions:
  shoot:
    inputs: { spent: { type: number, min: 0, max: nerve, when: timing = before } }
    steps: [{ check: shot, with: { cover: target.Dodge, spent: spent }, success: [{ change: target.health, by: -1 }] }]`);
  const poise = named((await reportOn(game, ["worth"])).worth, "Poise");
  expect(poise).toMatchObject({
    tactics: "smart",
    settings: { timing: "before" },
    under: [{ option: "timing", value: "after" }],
  });
  expect([poise.low > 0, poise.under[0].low > 0]).toEqual([true, true]);
});

test("a one-sided encounter is brought near to even, and a game with none gets mirror fights", async () => {
  const evened = await reportOn(duel("", "Red: [{ character: Ann, count: 2 }], Blue: [Rat]"), ["worth"]);
  expect(evened.testbeds).toEqual([expect.stringMatching(/^“Duel” \(evened to 2 against [2-9]\)$/)]);
  const mirrored = await reportOn(duel("encounters: removed"), ["worth"]);
  expect(mirrored.testbeds[0]).toBe("“Ann against a twin”");
  expect(named(mirrored.worth, "Aim").low).toBeGreaterThan(0);
});

test("rulings say how much each option changes, the weightiest first", async () => {
  const [keen, banners] = (await reportOn(duel(), ["rulings"])).rulings;
  expect(keen).toMatchObject({ option: "keen", from: false, to: true, check: { name: "Shot" } });
  expect(keen.check.change).toBeCloseTo(0.2, 10);
  // Both sides gain alike, and a fight lasts 1 / (1 - miss²) rounds.
  expect(keen.fights.low < 0 && keen.fights.high > 0).toBe(true);
  expect(keen.length).toBeCloseTo((1 - 0.7 ** 2) / (1 - 0.5 ** 2) - 1, 1);
  expect(banners.text).toBe("No check or fight that was tried changes.");
});

test("a ruling is told in the game's own words", async () => {
  const game = gameFrom(
    "name: Words\noptions: { ties: { text: The draft is silent., default: no_hit, choices: { no_hit: A tie misses, hit: Hit } } }",
  );
  const page = reportPage(await reportOn(game, ["rulings"]));
  expect(page).toContain("Ties: from no hit to hit");
  expect(page).toContain("The draft is silent. No hit: A tie misses.<");
});

test("a score with no bounds is named as the reason that a check was not examined, and bounds mend that", async () => {
  const skippedWith = async (score) => {
    const game = gameFrom(`name: Tea
groups: { stats: { fields: { score: ${score} }, entries: [Hot] } }
checks: { move: { inputs: { stat: stats }, roll: 2d6 + stat, success: total >= 7 } }`);
    return (await reportOn(game, ["impossible"])).skipped;
  };
  expect(await skippedWith("number")).toEqual([expect.stringContaining("how low or high “Hot” can be")]);
  expect(await skippedWith("{ type: number, min: 0, max: 3 }")).toEqual([]);
});

test("intervals widen with the number of comparisons, as tables of the normal curve say", () => {
  for (const [comparisons, deviate] of [
    [1, 1.96],
    [5, 2.576],
    [50, 3.291],
  ])
    expect(deviateFor(comparisons)).toBeCloseTo(deviate, 2);
});

test("an edit mends and makes findings, and marking one as intended does neither", async () => {
  const [before, after] = await Promise.all(
    ["fields: { a: number, b: number }", "fields: { b: number, c: number }\nintended: { unused: [b] }"].map((rules) =>
      reportOn(planted(rules), EXACT_PARTS),
    ),
  );
  const { mended, made } = findingChanges(before, after);
  expect([mended, made].map((flaws) => flaws.map(({ subjects }) => subjects[0]))).toEqual([["a"], ["c"]]);
});

test("an author's text stays text in the page and in commands", async () => {
  const hostile = "<script>alert(1)</script>";
  const game = planted(`lists: { items: { entries: { "${hostile}": { damage: d4, price: 99, weight: 9 } } } }`);
  const page = reportPage({ ...(await reportOn(game, ["dominated"])), name: hostile });
  expect(page).toContain("&lt;script&gt;alert(1)");
  expect(page).not.toMatch(/<script|<link|src=|href=|url\(/);
  expect(commandLine(["sim", "The mother", "it's $(id)"])).toBe(`rulewright sim "The mother" 'it'\\''s $(id)'`);
});
