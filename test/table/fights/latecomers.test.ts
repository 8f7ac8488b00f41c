import { expect, test } from "vitest";
import { beast, dinosaurs, party } from "../support.ts";

const group = (name, side, more = {}) => ({ who: beast({ name }), side, ...more });

/** Initiative is 20 for Ana, 10 for Bo and 1 for the beast, and Ana's turn starts the second round. */
function underWay() {
  const { evening, ana, bo } = dinosaurs();
  const start = { type: "fight.start", groups: [...party(ana, bo), group("Beast", "Wild")] };
  const [rival] = evening.do("gm", start, [8, 2, 1]);
  evening.do("gm", { type: "fight.score", actor: ana, score: 20 });
  evening.do("gm", { type: "fight.score", actor: bo, score: 10 });
  for (const actor of [ana, bo, rival]) evening.do("gm", { type: "fight.next", actor });
  return { evening, ana, bo, rival };
}

/** Ends each turn of the round, and gives whose they were. */
function restOfRound(evening): string[] {
  const { round } = evening.view("gm").fight;
  const names = [];
  while (evening.view("gm").fight.round === round) {
    names.push(evening.active("gm"));
    evening.do("gm", { type: "fight.next", actor: evening.view("gm").fight.active });
  }
  return names;
}

function arrive(evening, score: number) {
  const late = { who: beast({ name: "Late", overrides: { initiative_bonus: score - 3 } }), side: "Wild" };
  const [id] = evening.do("gm", { type: "fight.join", groups: [late] }, [3]);
  expect(evening.value(id, "initiative")).toBe(score);
}

test.each([
  [5, ["Beast", "Ana", "Bo", "Late"], ["Ana", "Beast", "Bo", "Late"]],
  [15, ["Beast", "Ana", "Late", "Bo"], ["Ana", "Beast", "Late", "Bo"]],
  [25, ["Beast", "Late", "Ana", "Bo"], ["Ana", "Beast", "Late", "Bo"]],
])("with a low scorer dragged to the top, a latecomer of %i goes by its score, and acts", (score, order, turns) => {
  const { evening, ana, rival } = underWay();
  evening.do("gm", { type: "fight.reorder", actor: rival, before: ana });
  arrive(evening, score);
  expect(evening.order("pat")).toEqual(order);
  expect(restOfRound(evening)).toEqual(turns);
});

test("a high scorer dragged to the bottom does not draw a latecomer after it", () => {
  const { evening, ana } = underWay();
  evening.do("gm", { type: "fight.reorder", actor: ana, before: null });
  arrive(evening, 5);
  expect(evening.order("pat")).toEqual(["Bo", "Late", "Beast", "Ana"]);
});

test("a latecomer whose place has gone by acts from the next round", () => {
  const { evening, ana } = underWay();
  evening.do("pat", { type: "fight.next", actor: ana });
  arrive(evening, 15);
  expect(restOfRound(evening)).toEqual(["Bo", "Beast"]);
  expect(restOfRound(evening)).toEqual(["Ana", "Late", "Bo", "Beast"]);
});

test("an encounter that is added to a fight joins its foes and its party, and a third side stays one", () => {
  const { evening, ana } = underWay();
  const groups = [
    { who: { actor: ana }, side: "Heroes" },
    group("Raider", "Raiders"),
    group("Guide", "Heroes"),
    group("Vulture", "Scavengers"),
  ];
  const [encounter] = evening.do("gm", { type: "encounter.save", name: "Raid", groups, map: null });
  const ids = evening.do("gm", { type: "fight.join", groups: [], encounter }, [2, 3, 4]);
  const { combatants } = evening.view("pat").fight;
  expect([ana, ...ids].map((id) => combatants[id].side)).toEqual(["Party", "Wild", "Party", "Scavengers"]);
});
