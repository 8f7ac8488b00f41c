import { expect, test } from "vitest";
import { bundled, gameFrom } from "../../support/games.ts";
import { dinosaurs, Evening } from "../support.ts";

const adjust = (actor, path, by, more = {}) => ({ type: "actor.adjust", actor, path, by, ...more });
const award = (actors, field, amount, more = {}) => ({ type: "actor.award", actors, field, amount, ...more });
const edit = (actor, path, value) => ({ type: "actor.edit", actor, edits: [{ path, value }] });

const scoreOf = (attribute) => attribute.number(attribute.entityType.main);

function purses() {
  const table = dinosaurs();
  table.evening.do("gm", edit(table.ana, ["money"], 10));
  table.evening.do("gm", edit(table.bo, ["money"], 60));
  return table;
}

test("nobody is parted from more money than they have, and then nobody else pays", () => {
  const { evening, ana, bo } = purses();
  expect(evening.refusal("pat", adjust(ana, ["money"], -50))).toBe("Money: this takes 50, with 10 left.");
  expect(evening.refusal("gm", award([bo, ana], "money", -50))).toBe("Ana: Money: this takes 50, with 10 left.");
  evening.do("pat", adjust(ana, ["money"], 9.5, { subtract: true }));
  expect([evening.value(ana, "money"), evening.value(bo, "money")]).toEqual([0.5, 60]);
});

test("dice as an amount are rolled once, in the open", () => {
  const { evening, ana, bo } = purses();
  evening.do("pat", adjust(ana, ["hp"], "2d6", { subtract: true }), [3, 5]);
  expect(evening.last("sam")).toBe("Ana rolls 2d6: 2d6 [3, 5] = 8. Ana: Hit points 20 → 12.");
  evening.do("gm", award([ana, bo], "money", "1d4 * 10"), [3]);
  expect([evening.value(ana, "money"), evening.value(bo, "money")]).toEqual([40, 90]);
  expect(evening.last("sam")).toContain("[3]");
});

test("a roll that cannot be paid stays in the log, so that it is no free reroll", () => {
  const { evening, ana } = purses();
  evening.do("pat", adjust(ana, ["money"], "2d6", { subtract: true }), [6, 6]);
  expect(evening.last("gm")).toMatch(/\[6, 6\].*this takes 12, with 10 left/);
  expect(evening.value(ana, "money")).toBe(10);
});

test.each([
  ["lots", /lots/],
  ["1 - 4", /less than 0/],
  ["3 > 2", /not an amount/],
])("“%s” is refused as an amount", (typed, reason) => {
  const { evening, ana } = dinosaurs();
  expect(evening.refusal("pat", adjust(ana, ["hp"], typed))).toMatch(reason);
});

test("half a level is refused by every way of giving it", () => {
  const { evening, ana } = dinosaurs();
  for (const command of [
    award([ana], "level", 0.5),
    award([ana], "level", "1/2"),
    adjust(ana, ["level"], 0.5),
    edit(ana, ["level"], 2.5),
    { type: "actor.override", actor: ana, name: "level", value: 2.5 },
    adjust(ana, ["hp"], -0.5),
    { type: "gear.add", actor: ana, list: "gear", item: { name: "Pebble", quantity: 1.5 } },
  ]) {
    expect(evening.refusal("gm", command)).toMatch(/is a whole number/);
  }
});

test("a game can say which numbers are whole", () => {
  const evening = new Evening(
    gameFrom(`
name: Small
fields:
  fame: { type: number, award: yes, whole: no }
tracks:
  arrows: { start: 5, whole: yes }
`),
  );
  const kit = evening.add("pat", { name: "Kit" });
  evening.do("gm", award([kit], "fame", 0.5));
  expect(evening.value(kit, "fame")).toBe(0.5);
  expect(evening.refusal("pat", adjust(kit, ["arrows"], 0.5))).toMatch(/whole number/);
});

test.each([
  [3, 1, 18],
  [10, 0, 12],
  [20, 0, 2],
  [30, 0, 0],
])("on the Barrow Road, %i harm to 4 Grit and 18 Brawn leaves %i and %i", (harm, grit, brawn) => {
  const evening = new Evening(bundled("barrow-road"));
  const hob = evening.add("gm", { name: "Hob", attributes: { Brawn: 18, Grace: 9, Wits: 8 } });
  const now = () => [evening.value(hob, "grit"), scoreOf(evening.value(hob, "Brawn"))];
  evening.do("gm", adjust(hob, ["grit"], harm, { subtract: true }));
  expect(now()).toEqual([grit, brawn]);
  expect(evening.view("tv").actors[hob].condition).toBe(brawn === 0 ? "out" : "hurt");
  evening.do("gm", { type: "undo" });
  expect(now()).toEqual([4, 18]);
});
