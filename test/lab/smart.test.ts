import { expect, test } from "vitest";
import { Arena } from "../../src/lab/run/arena.ts";
import { storyOf } from "../../src/lab/run/story.ts";
import { plansOf } from "../../src/lab/tactics/plans.ts";
import { bundled, gameFrom } from "../support/games.ts";
import { doings, encounterOf, plainGame, played } from "./support.ts";

const game = plainGame();
const smart = (creature, more = {}) => ({ creature, tactics: "smart", ...more });

test.each(["death-and-dinosaurs", "alea-iacta-est"])(
  "smart beats simple in a mirror fight of the party of %s",
  (id) => {
    const rules = bundled(id);
    const party = (tactics) => rules.characters.map(({ key }) => ({ character: key, tactics }));
    const mirror = encounterOf(rules, { distance: 20, sides: { Simple: party("simple"), Smart: party("smart") } });
    expect(played(rules, mirror, 10).sides[1].wins.low).toBeGreaterThan(0.5);
  },
);

test.each(["barrow-road", "lamplighters"])(
  "both tactics finish the encounter of %s, which either side can win",
  (id) => {
    const rules = bundled(id);
    const [encounter] = rules.encounters;
    const simple = played(rules, encounter, 500);
    expect(simple.unfinished).toBe(0);
    for (const { wins } of simple.sides) expect(wins.value).toBeGreaterThan(0);
    const sides = encounter.sides.map((side) => ({
      ...side,
      members: side.members.map((it) => ({ ...it, tactics: "smart" })),
    }));
    expect(played(rules, { ...encounter, sides }, 10).unfinished).toBe(0);
  },
);

test("it takes the better weapon, wherever that is listed", () => {
  expect(doings(game, { distance: 1, sides: { A: [smart("Fool")], B: ["Post"] } })[0][0]).toBe(
    "Fool: Hit → Post (Club)",
  );
});

test("it finishes off one who is hurt before starting on a nearer one", () => {
  const frail = plainGame("creatures: { Hurt: { pace: 0, life: 2, gear: [Feather] } }");
  const sides = {
    A: [smart("Gunner", { at: [0, 0] })],
    B: [
      { creature: "Post", at: [2, 0] },
      { creature: "Hurt", at: [9, 0] },
    ],
  };
  expect(doings(frail, { sides })[0][0]).toBe("Gunner: Hit → Hurt (Pistol)");
});

test("it flees once its health is under the threshold, and the others play on", () => {
  // The club leaves it 7, and then 4.
  const data = { distance: 1, sides: { A: [smart("Boxer", { flee_below: 0.5 }), "Post"], B: ["Brute"] } };
  expect(doings(game, data)[2]).toEqual(["Boxer flees", "Post: Hit → Brute (Feather)", "Brute: Hit → Post (Club)"]);
  expect(played(game, encounterOf(game, data), 1).combatants[0]).toMatchObject({ fled: 1, down: 0, taken: 6 });
});

test("it takes a preparing action only when that pays", () => {
  const bracing = (change) =>
    plainGame(`
tracks: { breaths: { max: 1, resets: turn } }
effects: { Braced: { modifiers: { change: items.harm, add: ${change} } } }
actions: { brace: { cost: { breaths: 1 }, steps: [{ start: Braced, turns: 1, until: start }] } }`);
  const opening = (change) =>
    doings(bracing(change), { distance: 1, sides: { A: [smart("Brute")], B: ["Post"] } })[0][0];
  expect([opening(2), opening(-2)]).toEqual(["Brute: Brace", "Brute: Hit → Post (Club)"]);
});

const gamble = (goal) =>
  gameFrom(`
name: Gamble
tracks: { life: { max: 100 }, chips: { max: 9 }, swings: { goes: up, resets: turn } }
checks:
  try: { inputs: { stake: number }, cost: { chips: stake }, roll: { total: d10 + stake }, success: total >= ${goal} }
actions:
  swing:
    inputs: { target: enemy, stake: { type: number, min: 0, max: chips } }
    cost: { swings: 1 }
    steps: [{ check: try, with: { stake: stake }, success: [{ change: target.life, by: -10 }] }]
roles: { health: life, out: life <= 0, attacks: [swing] }
creatures: { Player: {}, House: {} }`);

test.each([
  [5, { from: 9, to: 5 }],
  [1, undefined],
])("needing %i on a d10, it spends the points that raise its odds and no more", (goal, change) => {
  const rules = gamble(goal);
  const { notes } = storyOf(
    new Arena(rules, encounterOf(rules, { sides: { A: [smart("Player")], B: ["House"] } }), 1),
    1,
  );
  const spent = notes.find(({ kind }) => kind === "action").notes.find(({ label }) => label === "Chips");
  expect(spent && { from: spent.from, to: spent.to }).toEqual(change);
});

test("it takes four actions in a turn where the game sets no limit", () => {
  expect(doings(gamble(1), { sides: { A: [smart("Player")], B: ["House"] } }, "Player")[0]).toHaveLength(4);
});

test.each([
  [20, 19],
  [40, 16],
])(
  "from %i away it would close in by %i, stopping outside the enemy's run unless it can get to arm's length",
  (distance, moved) => {
    // Both run 22. At 24 the shot is at medium range, and the answer cannot be at point blank.
    const rules = bundled("alea-iacta-est");
    const duel = encounterOf(rules, { distance, sides: { A: ["Noor Haddad"], B: ["Noor Haddad"] } });
    const { engine } = new Arena(rules, duel, 1).referee;
    engine.start();
    const reaches = plansOf(engine, engine.fighters[0], 22).direct.map(({ within }) => distance - within);
    expect(Math.max(...reaches)).toBe(moved);
  },
);

const duel = (rules, tactics) => {
  const sides = { A: [{ creature: "Player", tactics }], B: ["House"] };
  return played(rules, encounterOf(rules, { sides }), 20).combatants[0];
};

// The house wins on its first turn, so each player has one action.
const oneThrow = (steps, more = "") =>
  gameFrom(`
name: One throw
fields: { sure: yes or no }
tracks: { life: { max: 100 }, chips: { max: 9 } }
actions:
  swing:
    inputs: { target: enemy }
    steps: [{ if: sure, then: [{ change: target.life, by: -100 }], else: ${steps} }]
roles: { health: life, attacks: [swing] }
creatures: { Player: {}, House: { sure: yes } }
${more}`);

test("after the dice it spends what the rule's default would keep, where that turns a miss into a hit", () => {
  const rules = oneThrow(
    "[{ check: try, success: [{ change: target.life, by: -10 }] }]",
    "checks: { try: { roll: d10, success: total >= 10, choices: { buy: { amount: any, add: amount, cost: { chips: amount }, default: no } } } }",
  );
  expect(duel(rules, "smart").dealt).toBe(10);
  expect(duel(rules, "simple").dealt).toBeLessThan(4);
});

test("it keeps the dice where the default would reroll them at a loss", () => {
  const rules = oneThrow(
    "[{ check: try, success: [{ change: target.life, by: -1 }] }]",
    "checks: { try: { roll: d10, success: total >= 10, choices: { bleed: { reroll: total, cost: { life: 50 } } } } }",
  );
  // The house deals whatever life the player has left.
  const lifeLeft = (tactics) => {
    const sides = { A: [{ creature: "Player", tactics }], B: ["House"] };
    return played(rules, encounterOf(rules, { sides }), 20).combatants[1].dealt;
  };
  expect(lifeLeft("simple")).toBeLessThan(70);
  expect(lifeLeft("smart")).toBe(100);
});

test("it takes the better option of a step, and a reaction that pays", () => {
  const rules = oneThrow(
    "[{ choose: How?, options: { Tap: [{ change: target.life, by: -1 }], Smash: [{ change: target.life, by: -9 }] } }]",
  );
  expect([duel(rules, "simple").dealt, duel(rules, "smart").dealt]).toEqual([1, 9]);
  const saving = oneThrow(
    "[{ change: target.life, by: -1 }]",
    "reactions:\n  Volley: { on: turn_end, when: not sure, ask: Shoot?, default: no, steps: [{ change: first(enemies).life, by: -5 }] }",
  );
  expect([duel(saving, "simple").dealt, duel(saving, "smart").dealt]).toEqual([1, 6]);
});
