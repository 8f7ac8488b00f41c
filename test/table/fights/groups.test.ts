import { expect, test } from "vitest";
import { loadFight } from "../../../src/combat/store.ts";
import { dangerText } from "../../../src/lab/report/danger.ts";
import { proposeTurns } from "../../../src/lab/tactics/proposal.ts";
import { RunContext } from "../../../src/rules/run-context.ts";
import { loadActor } from "../../../src/rules/state/load.ts";
import { tollOf } from "../../../src/table/log/toll.ts";
import { boardOf } from "../../../src/table/state/scenes.ts";
import { alea, beast, DINOSAURS, dinosaurs, MAP, party } from "../support.ts";

/** Four Beasts that roll one 6 for initiative, and so act before Ana and Bo. */
function pack({ map = false } = {}) {
  const { evening, ana, bo } = dinosaurs();
  const groups = [
    { who: { actor: ana }, side: "Party", place: { x: 10, y: 10 } },
    { who: { actor: bo }, side: "Party", place: { x: 40, y: 10 } },
    { who: beast(), side: "Wild", count: 4, place: { x: 16, y: 10 } },
  ];
  for (const [actor, value] of [
    [ana, -10],
    [bo, -20],
  ])
    evening.do("gm", { type: "actor.override", actor, name: "initiative_bonus", value });
  const beasts = evening.do("gm", { type: "fight.start", groups, grouped: true, ...(map && { map: MAP }) }, [1, 1, 6]);
  const play = (turns, faces: number[]) => {
    const { active: actor, round } = evening.view("gm").fight;
    evening.do("gm", { type: "fight.group", actor, round, turns }, faces);
  };
  const propose = (wishes = {}) => {
    const view = evening.view("gm");
    const actorOf = (id: string) => loadActor(DINOSAURS, id, view.actors[id].data);
    return proposeTurns(
      loadFight(DINOSAURS, new RunContext({ draw: () => 1 }), view.fight, actorOf, boardOf(view)),
      wishes,
      () => true,
    );
  };
  return { evening, ana, bo, beasts, play, propose };
}

test("a group rolls one initiative, and its whole turn is one line and one undo", () => {
  const { evening, ana, bo, beasts, play, propose } = pack();
  expect(evening.order("gm")).toEqual(["Beast 1", "Beast 2", "Beast 3", "Beast 4", "Ana", "Bo"]);
  const turns = propose({ [beasts[3]]: { target: "" } });
  expect(turns.map(({ target }) => target)).toEqual([ana, bo, ana, undefined]);
  play(turns, [19, 3, 19, 2, 19, 4]);
  expect([evening.value(ana, "hp"), evening.value(bo, "hp"), evening.active("pat")]).toEqual([
    20 - 3 - 4,
    18 - 2,
    "Ana",
  ]);
  expect(
    evening
      .lines("pat")
      .at(-1)
      .notes.map(({ kind }) => kind),
  ).toEqual(["group", "turn"]);
  expect(evening.last("pat")).toMatch(/^Beast 1 and 3 others act: 3 of 3 succeed, on Ana, Bo\./);
  expect(tollOf(evening.lines("pat").at(-1).notes[0])).toMatchObject([
    { actor: ana, label: "Hit points", from: 20, to: 20 - 3 - 4 },
    { actor: bo, label: "Hit points", from: 18, to: 18 - 2 },
  ]);
  evening.do("gm", { type: "undo" });
  expect([evening.value(ana, "hp"), evening.active("pat")]).toEqual([20, "Beast 1"]);
});

test("a group keeps its turn while any member can act, and asks again once its target has fallen", () => {
  const { evening, ana, bo, beasts, play, propose } = pack();
  evening.do("gm", { type: "actor.adjust", actor: ana, path: ["hp"], by: -19 });
  play(propose(Object.fromEntries(beasts.map((id) => [id, { target: ana }]))), [19, 1]);
  expect(evening.active("gm")).toBe("Beast 2");
  evening.do("gm", { type: "actor.adjust", actor: beasts[2], path: ["hp"], by: -7 });
  expect(propose().map(({ member, target }) => [member, target])).toEqual([
    [beasts[1], bo],
    [beasts[3], bo],
  ]);
  expect(evening.refusal("gm", { type: "fight.group", actor: beasts[0], round: 1, turns: propose() })).toBe(
    "It is not Beast 1's turn.",
  );
});

test("on a map each goes for the nearest, to a square of its own, and a latecomer does not split the group", () => {
  const { evening, ana, beasts, play, propose } = pack({ map: true });
  const turns = propose({ [beasts[3]]: { stays: true } });
  expect(turns.map(({ target, action }) => [target, action])).toEqual([
    [ana, "attack"],
    [ana, "attack"],
    [ana, "attack"],
    [ana, undefined],
  ]);
  play(turns, [2, 2, 2]);
  const places = beasts.slice(0, 3).map((id) => evening.view("gm").actors[id].place);
  expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(3);
  for (const { x, y } of places) expect(Math.max(Math.abs(x - 10), Math.abs(y - 10))).toBe(1);

  evening.do(
    "gm",
    { type: "fight.join", groups: [{ who: beast({ name: "Boar" }), side: "Wild" }], grouped: true },
    [6, 1, 20],
  );
  evening.do("gm", { type: "fight.join", groups: [{ who: beast(), side: "Wild" }], grouped: true });
  expect(evening.order("gm").slice(0, 6)).toEqual(["Boar", "Beast 1", "Beast 2", "Beast 3", "Beast 4", "Beast 5"]);
});

test("where initiative is rolled each round, a group rolls once each round", () => {
  const { evening, rook } = alea();
  const groups = [...party(rook), { who: { creature: "Dock tough" }, side: "Docks", count: 3 }];
  evening.do("gm", { type: "fight.start", groups, grouped: true }, [9, 2]);
  evening.do("pat", { type: "fight.next", actor: rook });
  const turns = evening
    .view("gm")
    .fight.order.slice(1)
    .map((member) => ({ member }));
  evening.do("gm", { type: "fight.group", actor: turns[0].member, round: 1, turns }, [2, 9]);
  expect(evening.order("gm")).toEqual(["Dock tough 1", "Dock tough 2", "Dock tough 3", "Rook"]);
});

test("several are harmed by one roll, rested, and given an effect, each in one step of undo", () => {
  const { evening, ana, bo } = dinosaurs();
  const actors = [ana, bo];
  const health = () => actors.map((id) => evening.value(id, "hp"));
  evening.do("gm", { type: "several.harm", actors, amount: "2d6" }, [6, 5]);
  expect(health()).toEqual([20 - 11, 18 - 11]);
  evening.do("gm", { type: "several.act", actors, action: "rest" });
  expect(health()).toEqual([9 + 2 + 1, 7 + 2 + 2]);
  evening.do("gm", { type: "undo" });
  evening.do("gm", { type: "several.harm", actors, amount: 2, heal: true });
  expect(health()).toEqual([11, 9]);
  evening.do("gm", { type: "several.effect", actors, name: "Soaked" });
  expect(actors.map((id) => evening.view("pat").actors[id].effects)).toEqual([["Soaked"], ["Soaked"]]);
  expect(evening.refusal("pat", { type: "several.harm", actors, amount: 1 })).toBe("Only the GM can do that.");
});

test("one whom the rules do not let rest is passed over, and the GM is told why", () => {
  const { evening, rook } = alea();
  const friend = evening.add("sam", { name: "Friend" });
  evening.do("gm", { type: "several.harm", actors: [rook], amount: 2 });
  evening.do("gm", { type: "several.act", actors: [rook, friend], action: "rest" });
  expect(evening.last("gm")).toContain("Rook is passed over. Rook must be stabilized before rest can help.");
  expect(evening.value(rook, "damage")).toBe(2);
});

test.each([
  [810, 520, "The party wins 8 in 10, and someone goes down in half."],
  [990, 20, "The party wins nearly every time, and it is rare for anyone to go down."],
  [10, 1000, "The party hardly ever wins, and someone goes down in nearly every fight."],
])("%i wins and %i falls in 1,000 are put in a line", (wins, falls, line) => {
  expect(dangerText({ fights: 1000, wins, falls, unfinished: 0 })).toBe(line);
});

test("fights that never end are not told as defeats, and among walls the doors are named", () => {
  const stalled = { fights: 10, wins: 0, falls: 0, unfinished: 10 };
  expect(dangerText(stalled)).toBe("Most of these fights never end.");
  expect(dangerText(stalled, true)).toContain("open any between the sides");
});
