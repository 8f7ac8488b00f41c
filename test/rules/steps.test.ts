import { expect, test } from "vitest";
import { previewAction } from "../../src/rules/checks/preview.ts";
import { unknownActor } from "../../src/rules/state/load.ts";
import { saveActor } from "../../src/rules/state/save.ts";
import { performAction } from "../../src/rules/steps/action.ts";
import { peace } from "../../src/rules/surroundings.ts";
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
  const [context, a] = [sceneWith(faces), actorFrom(game, { name: "A" })];
  context.surroundings = peace([a, other]);
  return { context, a, b: other, intent: (action) => intentOf(context, a, action) };
}

test("dice are drawn in written order, and an untaken branch draws none", () => {
  const { context, b, intent } = stage([3, 4, 2]);
  performAction(context, intent("hit"));
  performAction(context, intent("hit"));
  context.dice.finish();
  expect(sheetValue(b, "grit")).toBe(8);
});

test("an action that cannot be paid for is refused, and changes nothing", () => {
  const { context, a, intent } = stage();
  a.set(a.entityType.member("focus"), 0);
  expect(performAction(context, intent("hit"))).toBe("Focus: this takes 1, with 0 left.");
  expect(context.notes).toEqual([]);
});

test("a repeat stops as soon as its condition holds", () => {
  const { context, a, intent } = stage([2, 5]);
  performAction(context, intent("drain"));
  expect(sheetValue(a, "grit")).toBe(3);
});

test("reactions that feed each other, and steps without end, stop at a stated limit", () => {
  const { context, intent } = stage();
  expect(() => performAction(context, intent("poke"))).toThrow("feed each other past the limit of 16");
  expect(() => performAction(context, intent("spin"))).toThrow("past the limit of 50000 steps");
});

test("a preview gives the exact odds of each outcome, and spends nothing", () => {
  const { context, a, intent } = stage();
  const { odds } = previewAction(context.surroundings, intent("hit"));
  expect(odds.goal).toBe(4);
  expect([odds.success, ...odds.outcomes.map(({ chance }) => chance)].map((p) => Math.round(p * 6e6))).toEqual([
    3e6, 1e6, 2e6, 3e6,
  ]);
  expect(saveActor(a)).toEqual({ name: "A" });
});

test("a chance that needs a hidden number is unknown", () => {
  const { context, intent } = stage([], unknownActor(game, "b", "Something"));
  expect(previewAction(context.surroundings, intent("hit")).odds).toBe("unknown");
});
