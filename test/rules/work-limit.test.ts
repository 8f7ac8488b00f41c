import { expect, test } from "vitest";
import { Fight } from "../../src/combat/fight.ts";
import { seededDice } from "../../src/formula/dice/dice.ts";
import { roll } from "../../src/formula/run/roll.ts";
import { rollCheck } from "../../src/rules/checks/check.ts";
import { previewAction } from "../../src/rules/checks/preview.ts";
import { gameFormula } from "../../src/rules/game-formula.ts";
import { RunContext } from "../../src/rules/run-context.ts";
import { performAction } from "../../src/rules/steps/action.ts";
import { actorFrom, gameFrom, intentOf, sheetValue } from "../support/games.ts";

const LIMIT = "the limit is 5,000,000 steps";
const doubling = Array.from({ length: 9 }, (_, i) => `x${i + 1}: x${i} + x${i}`);
// Going through 300 stars for each of 300 stars takes about half a million steps.
const game = gameFrom(`
name: Sky
groups:
  stars: { fields: { mass: { type: number, default: 1 } }, entries: [${Array.from({ length: 300 }, (_, i) => `s${i}`)}] }
tracks: { hp: 1000 }
values: { pull: "sum(sum(hp for stars) for stars)" }
dice: { x0: hp, ${doubling} }
checks:
  gaze: { roll: "d6 + sum(sum(mass + mass + mass + mass for stars) for stars)", success: total > 3 }
actions:
  strain:
    inputs: { target: enemy, times: number }
    steps: [{ repeat: times, steps: [{ change: target.hp, by: -1 }, { let: { felt: target.pull } }] }]
  count: { steps: [{ repeat: 1000, steps: [{ repeat: 10, steps: [{ let: { n: x9 } }] }] }] }
  dream: { steps: [{ repeat: 1000, steps: [{ let: { n: maximum(10000d6) } }] }] }
reactions:
  - { on: fight_end, steps: [{ repeat: 100, steps: [{ change: hp, by: -1 }, { let: { felt: pull } }] }] }
`);

/** A fight as the lab has it, with no log. */
function duel() {
  const fight = new Fight(game, new RunContext(seededDice(1)));
  const [ana, bo] = ["Ana", "Bo"].map((name) => fight.join(actorFrom(game, { name }), name).actor);
  fight.start();
  const intent = (action, inputs) => intentOf(fight.context, ana, action, inputs);
  return { fight, ana, bo, intent, act: (action, inputs) => performAction(fight.context, intent(action, inputs)) };
}

test("an action's limit covers what it makes its target work out", () => {
  expect(() => duel().act("strain", { times: 100 })).toThrow(LIMIT);
});

test("each action has an allowance of its own, also after one that passed the limit", () => {
  const { act, bo } = duel();
  for (let i = 0; i < 5; i++) act("strain", { times: 4 });
  expect(sheetValue(bo, "hp")).toBe(980);
  expect(() => act("strain", { times: 100 })).toThrow(LIMIT);
  expect(act("strain", { times: 4 })).toBeUndefined();
});

test.each([
  ["dice of a game that are written out at great length", ({ act }) => act("count")],
  ["dice that are counted and never rolled", ({ act }) => act("dream")],
  ["a reaction to an event of the fight", ({ fight }) => fight.end()],
  ["a preview", ({ fight, intent }) => previewAction(fight, intent("strain", { times: 100 }))],
  ["a check", ({ fight, ana }) => rollCheck(fight.context, { check: game.checks[0], actor: ana, inputs: [] })],
  ["a typed formula", ({ ana }) => roll(gameFormula(game, "sum(sum(mass + mass + mass for stars) for stars)", ana))],
])("%s stops at the limit without the caller asking for one", (_, work) => {
  expect(() => work(duel())).toThrow(LIMIT);
});
