import { expect, test } from "vitest";
import { doings, encounterOf, fixtureEncounter, plainGame, played } from "./support.ts";

const game = plainGame();
const against = (name, distance) => doings(game, { distance, sides: { A: [name], B: ["Post"] } }, name);

test.each([
  [1, ["Brute: Hit → Post (Club)"]],
  [6, ["Brute moves 5 steps", "Brute: Hit → Post (Club)"]],
  [7, ["Brute: Hurry", "Brute moves 6 steps"]],
  [30, ["Brute: Hurry", "Brute moves 10 steps"]],
])("with a move of 5 and a reach of 1, a first turn from %i away", (distance, turn) => {
  expect(against("Brute", distance)[0]).toEqual(turn);
});

test("one who carries no weapon fights unarmed", () => {
  expect(against("Boxer", 1)[0]).toEqual(["Boxer: Hit → Post (Fists)"]);
});

test("the nearest standing enemy is attacked, and a tie goes to the first listed", () => {
  const post = (name, at) => ({ creature: "Post", name, at, count: 1 });
  const sides = {
    A: [{ creature: "Gunner", at: [0, 0] }],
    B: [post("Far", [9, 0]), post("One", [3, 4]), post("Two", [5, 0])],
  };
  const targets = doings(game, { sides }, "Gunner: Hit").flat();
  expect([...new Set(targets)]).toEqual(["One", "Two", "Far"].map((name) => `Gunner: Hit → ${name} (Pistol)`));
});

test("on a map it walks the straight line", () => {
  const sides = { A: [{ creature: "Brute", at: [0, 0] }], B: [{ creature: "Post", at: [9, 12] }] };
  expect(doings(game, { sides }, "Brute").slice(0, 2)).toEqual([
    ["Brute: Hurry", "Brute moves 10 steps"],
    ["Brute moves 4 steps", "Brute: Hit → Post (Club)"],
  ]);
});

test("an empty gun is readied", () => {
  const shot = ["Gunner: Hit → Post (Pistol)"];
  expect(against("Gunner", 10).slice(0, 4)).toEqual([shot, shot, ["Gunner: Refill (Pistol)"], shot]);
});

test("a weapon that cannot be used again gives way to the next", () => {
  expect(against("Thrower", 4).slice(0, 2)).toEqual([
    ["Thrower: Hit → Post (Dart)"],
    ["Thrower moves 3 steps", "Thrower: Hit → Post (Club)"],
  ]);
});

test("a shooter who has lost a turn's action stays where it is", () => {
  const dazed = plainGame("reactions: { Dazed: { on: turn, steps: [{ set: acts, to: 0 }] } }");
  expect(doings(dazed, { distance: 4, sides: { A: ["Gunner"], B: ["Post"] } }, "Gunner").flat()).toEqual([]);
});

test("rounds, harm and going down are counted", () => {
  // The club takes four blows to do 10, since a track stops at 0, and the fists get in three between them.
  const results = played(game, encounterOf(game, { distance: 1, sides: { A: ["Brute"], B: ["Boxer"] } }), 3);
  expect(results.rounds).toEqual([{ round: 4, fights: 3 }]);
  expect(results.combatants).toMatchObject([
    { name: "Brute", down: 0, dealt: 10, taken: 3 },
    { name: "Boxer", down: 1, dealt: 3, taken: 10 },
  ]);
});

test("one who is put out by an effect and comes round has still gone down", () => {
  const sleepy = plainGame(`
effects: { Asleep: { modifiers: { change: stamina, set: 0 } } }
reactions: { Nap: { on: struck, when: life = 7, steps: [{ start: Asleep, turns: 1, until: start }] } }`);
  const sides = { A: ["Brute"], B: ["Gunner", "Gunner", "Gunner", "Gunner", "Gunner"] };
  const [, first, second] = played(sleepy, encounterOf(sleepy, { distance: 1, sides }), 1).combatants;
  expect([first.down, second.down]).toEqual([1, 0]);
});

test("a fight in which nobody can be hurt ends at the round limit, and says so", () => {
  const data = { distance: 1, sides: { A: ["Post"], B: ["Post"] } };
  expect(doings(game, data)).toHaveLength(100);
  expect(played(game, encounterOf(game, data), 5)).toMatchObject({
    unfinished: 5,
    limits: [{ message: "No side had won after the limit of 100 rounds.", fights: 5 }],
    sides: [{ wins: { value: 0 } }, { wins: { value: 0 } }],
  });
});

test.each(["simple", "smart"])("with %s tactics, reactions that feed each other end at their limit", (tactics) => {
  const echo = plainGame(
    "reactions: { Echo: { on: struck, steps: [{ raise: struck, on: by_whom, with: { by_whom: self } }] } }",
  );
  const { limits } = played(
    echo,
    encounterOf(echo, { distance: 1, tactics, sides: { A: ["Brute"], B: ["Boxer"] } }),
    4,
  );
  expect(limits).toEqual([{ message: "Reactions to 'struck' feed each other past the limit of 16.", fights: 4 }]);
});

test("a fight that leaves nobody standing is a draw", () => {
  const bomb = plainGame(
    "reactions: { Blast: { on: struck, when: life <= 0, steps: [{ set: by_whom.life, to: 0 }] } }",
  );
  const results = played(bomb, encounterOf(bomb, { distance: 1, sides: { A: ["Brute"], B: ["Boxer"] } }), 2);
  expect(results).toMatchObject({ draws: 2, unfinished: 0, sides: [{ wins: { value: 0 } }, { wins: { value: 0 } }] });
});

test.each([
  ["duel", {}, 0.557884, 20_000],
  ["duel", { ties_hit: "yes" }, 0.596562, 20_000],
  ["skirmish", {}, 0.6317, 20_000],
])("%s with %j: the interval holds the known answer", (file, options, known, fights) => {
  const { game, encounter } = fixtureEncounter(file, options);
  const { low, high } = played(game, encounter, fights).sides[0].wins;
  expect(low).toBeLessThan(known);
  expect(high).toBeGreaterThan(known);
  expect(high - low).toBeLessThan(0.014);
});
