import { expect, test } from "vitest";
import { bundled, gameFrom } from "../../support/games.ts";
import { beast, dinosaurs, Evening } from "../support.ts";

const gear = (type, actor, more) => ({ type: `gear.${type}`, actor, list: "gear", ...more });
const held = (evening, actor) =>
  Object.values(evening.view("gm").actors[actor].data.gear ?? {}).map(
    ({ name, quantity = 1, equipped = true }) => `${quantity} ${name}${equipped ? "" : ", put away"}`,
  );

function robbers(hers, his) {
  const evening = new Evening(bundled("barrow-road"));
  const linnet = evening.add("pat", { name: "Linnet", gear: hers });
  return { evening, linnet, hob: evening.add("sam", { name: "Hob", gear: his }) };
}

test("armor that is handed over arrives put away, and does not join what is worn", () => {
  const { evening, linnet, hob } = robbers(["Padded coat"], ["Padded coat"]);
  evening.do("pat", gear("give", linnet, { item: "1", to: hob }));
  expect(held(evening, hob)).toEqual(["1 Padded coat", "1 Padded coat, put away"]);
  expect(evening.value(hob, "protection")).toBe(1);
  expect(evening.last("sam")).toBe("Linnet hands Padded coat to Hob.");
});

test("like things stack, and undo parts them again", () => {
  const { evening, linnet, hob } = robbers([{ name: "Torches", quantity: 3 }], ["Torches"]);
  evening.do("pat", gear("give", linnet, { item: "1", to: hob, quantity: 2 }));
  expect([held(evening, linnet), held(evening, hob)]).toEqual([["1 Torches"], ["3 Torches"]]);
  expect([evening.value(hob, "slots_used"), evening.last("gm")]).toEqual([3, "Linnet hands 2 × Torches to Hob."]);
  evening.do("gm", { type: "undo" });
  expect([held(evening, linnet), held(evening, hob)]).toEqual([["3 Torches"], ["1 Torches"]]);
});

test("things that only share a name do not stack", () => {
  const { evening, linnet, hob } = robbers([{ name: "Rope", slots: 2 }], ["Rope"]);
  evening.do("pat", gear("give", linnet, { item: "1", to: hob }));
  expect([held(evening, hob), evening.value(hob, "slots_used")]).toEqual([["1 Rope", "1 Rope, put away"], 3]);
});

test("stacking changes no number, in a game that counts lines or one that adds modifiers", () => {
  const game = (values) =>
    gameFrom(`
name: Small
lists:
  items: { carried: yes, entries: { Ring: { modifiers: [{ change: luck, add: 1 }] } } }
fields:
  gear: { type: items, many: yes }
values: { luck: 0, ${values} }
`);
  for (const [values, name] of [
    ["lines: count(gear)", "lines"],
    ["other: 1", "luck"],
  ]) {
    const evening = new Evening(game(values));
    const kit = evening.add("pat", { name: "Kit", gear: ["Ring"] });
    evening.do("pat", gear("add", kit, { item: { name: "Ring" } }));
    expect([evening.value(kit, name), evening.value(kit, "luck")]).toEqual([2, 2]);
  }
});

test("a gift from one who is hidden is announced without its name", () => {
  const { evening, ana } = dinosaurs();
  const groups = [{ who: beast({ gear: ["Machete"] }), side: "Wild", hidden: true }];
  const [lurker] = evening.do("gm", { type: "creature.add", groups });
  evening.do("gm", gear("give", lurker, { item: "1", to: ana }));
  expect(evening.last("pat")).toBe("Someone hands Machete to Ana.");
});

test("a late command does not reach a thing that has taken another's place", () => {
  const { evening, linnet } = robbers(["Rope"], []);
  evening.do("gm", gear("drop", linnet, { item: "1" }));
  evening.do("gm", gear("add", linnet, { item: { name: "Burial gold" } }));
  expect(evening.refusal("pat", gear("drop", linnet, { item: "1", named: "Rope" }))).toBe("Linnet no longer has that.");
});
