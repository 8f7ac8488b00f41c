import { expect, test } from "vitest";
import { performAction } from "../../src/rules/action.ts";
import { peace } from "../../src/rules/ground.ts";
import { unknownActor } from "../../src/rules/load.ts";
import { previewAction } from "../../src/rules/preview.ts";
import { saveActor } from "../../src/rules/save.ts";
import { actorFrom, gameFrom, intentOf, sceneWith, sheetValue } from "../support/games.ts";

const game = gameFrom(`
name: Test
values: { guard: 4 }
tracks: { grit: 10, focus: 2 }
events: { poked: { inputs: { by: combatant } } }
reactions:
  Poke back: { on: poked, steps: [{ raise: poked, on: by, with: { by: self } }] }
checks:
  swing:
    inputs: { need: number }
    roll: { die: d6, total: die }
    goal: need
    outcomes: { great: die = 6, good: total >= goal, bad: otherwise }
    success: outcome != bad
actions:
  hit:
    during: any
    inputs: { target: other }
    cost: { focus: 1 }
    steps:
      - check: swing
        with: { need: target.guard }
        success: [{ change: target.grit, by: -d4 }]
  poke: { during: any, inputs: { target: other }, steps: [{ raise: poked, on: target, with: { by: self } }] }
  spin: { during: any, steps: [{ repeat: 1000, steps: [{ repeat: 1000, steps: [{ change: grit, by: 0 }] }] }] }
  drain: { during: any, steps: [{ repeat: 9, until: grit <= 4, steps: [{ change: grit, by: -d6 }] }] }
`);

function stage(faces = [], other = actorFrom(game, { name: "B" })) {
  const [scene, a] = [sceneWith(faces), actorFrom(game, { name: "A" })];
  scene.ground = peace([a, other]);
  return { scene, a, b: other, intent: (action) => intentOf(scene, a, action) };
}

test("dice are drawn in written order, and an untaken branch draws none", () => {
  const { scene, b, intent } = stage([3, 4, 2]);
  performAction(scene, intent("hit"));
  performAction(scene, intent("hit"));
  scene.dice.finish();
  expect(sheetValue(b, "grit")).toBe(8);
});

test("an action that cannot be paid for is refused, and changes nothing", () => {
  const { scene, a, intent } = stage();
  a.set(a.shape.member("focus"), 0);
  expect(performAction(scene, intent("hit"))).toBe("Focus: this takes 1, with 0 left.");
  expect(scene.notes).toEqual([]);
});

test("a repeat stops as soon as its condition holds", () => {
  const { scene, a, intent } = stage([2, 5]);
  performAction(scene, intent("drain"));
  expect(sheetValue(a, "grit")).toBe(3);
});

test("reactions that feed each other, and steps without end, stop at a stated limit", () => {
  const { scene, intent } = stage();
  expect(() => performAction(scene, intent("poke"))).toThrow("feed each other past the limit of 16");
  expect(() => performAction(scene, intent("spin"))).toThrow("past the limit of 50000 steps");
});

test("a preview gives the exact odds of each outcome, and spends nothing", () => {
  const { scene, a, intent } = stage();
  const { odds } = previewAction(scene.ground, intent("hit"));
  expect(odds.goal).toBe(4);
  expect([odds.success, ...odds.outcomes.map(({ chance }) => chance)].map((p) => Math.round(p * 6e6))).toEqual([
    3e6, 1e6, 2e6, 3e6,
  ]);
  expect(saveActor(a)).toEqual({ name: "A" });
});

test("a chance that needs a hidden number is unknown", () => {
  const { scene, intent } = stage([], unknownActor(game, "b", "Something"));
  expect(previewAction(scene.ground, intent("hit")).odds).toBe("unknown");
});
