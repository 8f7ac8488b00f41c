import { expect, test } from "vitest";
import { bundledGames } from "../../src/files/disk.ts";
import { recast, refuseVersions } from "../../src/lab/vary/versions.ts";
import { bundled, gameFrom } from "../support/games.ts";
import { encounterOf, plainGame, played } from "./support.ts";

const rats = (roles, tracks = "{ hp: { max: 3 } }", more = "") =>
  gameFrom(`
name: Rats
tracks: ${tracks}
actions: { nip: { inputs: { target: enemy }, steps: [{ change: target.hp, by: -1 }] } }
creatures: { Rat: {} }
roles: ${roles}
${more}`);
const duel = (game) => played(game, encounterOf(game, { sides: { A: ["Rat"], B: ["Rat"] } }), 5);

test("a game that names no attacks is told so, with its own action as the example", () => {
  expect(() => duel(rats("{ health: hp }"))).toThrow(/does not say which actions are attacks.*'attacks: \[nip\]'/);
});

test("a game in which nobody can be out is told so", () => {
  expect(() => duel(rats("{ attacks: [nip] }"))).toThrow(/when someone is out.*'health: life'/);
  expect(() => duel(rats("{ health: hp, attacks: [nip] }", "{ hp: { goes: up } }"))).toThrow(/'out: hp >= 10'/);
});

test("a game whose fights end without attacks is played", () => {
  const wasting = "reactions: [{ on: turn_end, steps: [{ change: hp, by: -1 }] }]";
  expect(duel(rats("{ health: hp }", undefined, wasting)).sides.map(({ wins }) => wins.value)).toEqual([0, 1]);
});

test("a fight with no weapon in it says that", () => {
  const game = gameFrom(`
name: Unarmed
lists: { items: { fields: { harm: number } } }
fields: { gear: { type: items, many: yes } }
tracks: { hp: { max: 3 } }
actions: { hit: { inputs: { target: enemy, weapon: items }, steps: [{ change: target.hp, by: -weapon.harm }] } }
creatures: { Rat: {} }
roles: { health: hp, attacks: [hit] }`);
  expect(duel(game).limits).toEqual([{ message: expect.stringContaining("anything to attack with"), fights: 5 }]);
});

test("no bundled game is a version of another, and each is one of its house rule", () => {
  const games = [...bundledGames().map((id) => bundled(id)), plainGame()];
  for (const one of games) {
    for (const other of games.filter((game) => game !== one))
      expect(refuseVersions(one, other)).toMatch(/not a version/);
  }
  for (const id of bundledGames()) {
    const changed = gameFrom(`name: Ours\nextends: ${id}\nvalues: { swagger: 3 }`);
    expect([refuseVersions(bundled(id), changed), refuseVersions(changed, bundled(id))]).toEqual([
      undefined,
      undefined,
    ]);
  }
});

test("another version's creatures stand in, and a sheet that does not fit it is refused", () => {
  const version = (stat, score) =>
    gameFrom(`
name: Version ${score}
groups: { stats: { fields: { score: number }, entries: [${stat}] } }
creatures: { Rat: { stats: { ${stat}: ${score} } } }`);
  const [before, after] = [version("Might", 1), version("Brawn", 2)];
  const encounter = encounterOf(before, { sides: { A: ["Rat"], B: [{ creature: "Rat", name: "King" }] } });
  expect(recast(encounter, before, after).sides.map(({ members }) => members[0].data)).toMatchObject([
    { name: "Rat", stats: { Brawn: { score: 2 } } },
    { name: "King", stats: { Brawn: { score: 2 } } },
  ]);
  const hero = { ...encounter.sides[0].members[0], data: { name: "Pip", stats: { Might: { score: 9 } } } };
  const own = { ...encounter, sides: encounter.sides.with(0, { name: "A", members: [hero] }) };
  expect(recast(own, before, after)).toMatch(/^The sheet of Pip does not fit Version 2: .*Might/);
});

const stars = Array.from({ length: 1000 }, (_, index) => `Star ${index}`);

test.each([
  ["work", '[{ change: target.hp, by: "0 * sum(sum(mass for stars) for stars)" }]', /limit .*5,000,000/],
  ["steps", "[{ repeat: 1000, steps: [{ change: target.hp, by: 0 }] }]", /50,?000/],
])("an action that passes the limit on %s stops the run", (_, steps, message) => {
  const game = gameFrom(`
name: Endless
groups: { stars: { fields: { mass: { type: number, default: 1 } }, entries: [${stars}] } }
tracks: { hp: { max: 3 } }
actions: { nip: { inputs: { target: enemy }, steps: [{ repeat: 1000, steps: ${steps} }] } }
creatures: { Rat: {} }
roles: { health: hp, attacks: [nip] }`);
  expect(() => duel(game)).toThrow(message);
});
