import { expect, test } from "vitest";
import { Fight } from "../../src/combat/fight.ts";
import { actorFrom, gameFrom, sceneWith } from "../support/games.ts";

function start(initiative, sides, faces) {
  const game = gameFrom(`name: Test\ninitiative: ${initiative}`);
  const fight = new Fight(game, sceneWith(faces));
  const join = (name, side = name) => fight.join(actorFrom(game, { name }), side);
  for (const [name, side] of Object.entries(sides)) join(name, side);
  fight.start();
  const turns = (count) =>
    Array.from({ length: count }, () => {
      const { name } = fight.active.actor;
      fight.endTurn();
      return name;
    }).join("");
  return { fight, join, turns, initiative: game.vocabulary.builtIn.initiative };
}

const ONCE = "{ roll: d6, ties: [d20] }";
const THREE = { A: "x", B: "y", C: "z" };

test("those who tie roll off until they differ, and keep that order", () => {
  const { fight, turns } = start(ONCE, THREE, [4, 4, 4, 9, 2, 9, 5, 6]);
  expect(turns(6)).toBe("CABCAB");
  fight.context.dice.finish();
});

test("a changed score counts from the next round", () => {
  const { fight, turns, initiative } = start(ONCE, THREE, [6, 4, 2]);
  fight.combatants[2].actor.set(initiative, 9);
  expect(turns(6)).toBe("ABCCAB");
});

test("a latecomer acts this round if its place is still to come, and otherwise in the next", () => {
  const { join, turns } = start(ONCE, THREE, [5, 4, 1, 6, 2]);
  turns(1);
  join("D");
  join("E");
  expect(turns(8)).toBe("BECDABEC");
});

test("one who waits goes later, and stays there", () => {
  const { fight, turns } = start(ONCE, THREE, [6, 4, 2]);
  fight.wait();
  expect(turns(6)).toBe("BACBAC");
});

test("removing the active combatant passes the turn on", () => {
  const { fight, turns } = start(ONCE, THREE, [6, 4, 2]);
  fight.leave(fight.active, "leave");
  expect(turns(4)).toBe("BCBC");
});

test("by side, one roll serves a whole side, each round", () => {
  const { turns } = start("{ roll: d6, by: side, every: round }", { A: "x", B: "y", C: "x" }, [2, 5, 6, 1, 1, 2]);
  expect(turns(6)).toBe("BACACB");
});

const SIDES = "{ roll: d6, by: side, every: round, ties: [d20] }";

test("by side, a latecomer joins its own side and nobody rolls", () => {
  const { fight, join, turns } = start(SIDES, { A: "x", B: "y", C: "x" }, [5, 2]);
  join("D", "x");
  expect(turns(3) + fight.active.actor.name).toBe("ACDB");
  fight.context.dice.finish();
});

test("by side, a new side that ties rolls off once against each side that it ties with", () => {
  const { fight, join, turns } = start(SIDES, { A: "x", B: "y", C: "y" }, [6, 2, 2, 9, 15]);
  join("D", "z");
  expect(turns(3) + fight.active.actor.name).toBe("ADBC");
  fight.context.dice.finish();
});

test("by side, the new roll counts even when the first of the side has gone", () => {
  const { fight, turns } = start(SIDES, { A: "x", B: "y", C: "x" }, [6, 3, 4, 1, 1, 2]);
  fight.leave(fight.active, "leave");
  expect(turns(4)).toBe("CBBC");
});

test("by side, a new side goes by this round's rolls, and not by the old roll of one who has gone", () => {
  const { fight, join, turns } = start(SIDES, { A: "x", B: "y", C: "x" }, [1, 3, 4, 6, 2]);
  fight.leave(fight.combatants[0], "leave");
  turns(2);
  join("D", "z");
  expect(turns(2) + fight.active.actor.name).toBe("CBD");
});

test("by side, a latecomer goes with its side whatever modifies its own score", () => {
  const { fight, turns } = start(SIDES, { A: "x", B: "y" }, [5, 4]);
  const slowed = { name: "C", effects: [{ name: "Slow", modifiers: [{ change: "initiative", add: -3 }] }] };
  fight.join(actorFrom(fight.game, slowed), "x");
  expect(turns(2) + fight.active.actor.name).toBe("ACB");
});

test("one who comes back has the same place in later rounds too, and no score once the fight is over", () => {
  const { fight, turns, initiative } = start(ONCE, THREE, [6, 4, 2]);
  const [, second, third] = fight.combatants;
  fight.leave(second, "flee");
  fight.join(second.actor, "y");
  expect(turns(6)).toBe("ABCABC");
  fight.leave(third, "flee");
  fight.end();
  expect([second, third].map(({ actor }) => actor.number(initiative))).toEqual([0, 0]);
});
