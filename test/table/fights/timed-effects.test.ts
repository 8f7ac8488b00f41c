import { expect, test } from "vitest";
import { gameFrom } from "../../support/games.ts";
import { Evening, party } from "../support.ts";

const GAME = gameFrom(`
name: Small
roles: { health: hp }
tracks: { hp: { max: 9 } }
effects:
  Brave: {}
  Cursed: {}
  Burning: { reactions: [{ on: turn, steps: [{ change: hp, by: -1 }] }] }
actions:
  pray: { during: any, steps: [{ start: Brave, turns: 3 }, { start: Cursed }] }
  ignite: { during: any, steps: [{ start: Burning, turns: 2, until: end }] }
  short_rest: { during: any, steps: [{ say: Sits. }] }
  camp: { during: peace, even_when_out: yes, steps: [{ say: Sleeps. }] }
  meditate: { during: peace, rest: yes, steps: [{ say: Hums. }] }
  wake: { during: peace, even_when_out: yes, rest: no, steps: [{ say: Stirs. }] }
  whistle: { during: peace, steps: [{ say: Whistles. }] }
`);

/** Kit is brave for three turns, and cursed for good. */
function blessed() {
  const evening = new Evening(GAME);
  const kit = evening.add("pat", { name: "Kit" });
  const act = (action) => evening.do("pat", { type: "act", actor: kit, action, inputs: {} });
  act("pray");
  return { evening, kit, act, effects: () => evening.view("pat").actors[kit].effects };
}

test.each([
  ["short_rest", ["Cursed"]],
  ["camp", ["Cursed"]],
  ["meditate", ["Cursed"]],
  ["wake", ["Brave", "Cursed"]],
  ["whistle", ["Brave", "Cursed"]],
])("outside a fight, %s leaves %j", (action, left) => {
  const { act, effects } = blessed();
  act(action);
  expect(effects()).toEqual(left);
});

test("a new game night ends an effect that is counted in turns, and an undo brings it back", () => {
  const { evening, effects } = blessed();
  evening.do("gm", { type: "table.night" });
  expect([evening.last("pat"), effects()]).toEqual(["Game night 2 begins. Brave ends on Kit.", ["Cursed"]]);
  evening.do("gm", { type: "undo" });
  expect(effects()).toEqual(["Brave", "Cursed"]);
});

test("the GM lets rounds pass, in which effects act and run out", () => {
  const { evening, kit, act, effects } = blessed();
  act("ignite");
  expect(evening.refusal("pat", { type: "round.pass" })).toBe("Only the GM can do that.");
  const after = [1, 2, 3].map(() => {
    evening.do("gm", { type: "round.pass" });
    return [evening.value(kit, "hp"), ...effects()];
  });
  expect(after).toEqual([
    [8, "Brave", "Cursed", "Burning"],
    [7, "Brave", "Cursed"],
    [7, "Cursed"],
  ]);
  expect(evening.last("sam")).toBe("A round passes. Brave ends on Kit.");
});

test("in a fight only turns end it, even if the fight goes on over a game night", () => {
  const { evening, kit, act, effects } = blessed();
  const ox = { who: { data: { name: "Ox", creature: true } }, side: "Wild" };
  evening.do("gm", { type: "fight.start", groups: [...party(kit), ox] });
  act("short_rest");
  evening.do("gm", { type: "table.night" });
  expect(evening.refusal("gm", { type: "round.pass" })).toMatch(/^In a fight/);
  expect(effects()).toEqual(["Brave", "Cursed"]);
});
