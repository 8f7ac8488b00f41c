import { expect, test } from "vitest";
import { patchBetween } from "../../../src/table/state/patch.ts";
import { gameFrom } from "../../support/games.ts";
import { ALEA, DINOSAURS, dinosaurs, Evening } from "../support.ts";

const edit = (actor, path, value) => ({ type: "actor.edit", actor, edits: [{ path, value }] });
const gearOf = (evening, actor) => Object.values(evening.view("gm").actors[actor].data.gear);

test("two people who edit one sheet from the same start keep both edits", () => {
  const { evening, ana } = dinosaurs();
  const { data } = evening.view("pat").actors[ana];
  const stronger = { ...data, attributes: { ...data.attributes, Strength: { score: 17 } } };
  evening.do("gm", { type: "actor.edit", actor: ana, edits: patchBetween(data, { ...data, faction: "Riders" }) });
  evening.do("pat", { type: "actor.edit", actor: ana, edits: patchBetween(data, stronger) });
  expect([evening.value(ana, "faction"), evening.value(ana, "load_limit")]).toEqual(["Riders", 170]);
  expect(evening.last("sam")).toBe("Ana's sheet is edited: Strength score 16 → 17.");
});

test("an illegal sheet is kept, but one that cannot be read is refused with the cause", () => {
  const { evening, ana } = dinosaurs();
  evening.do("pat", edit(ana, ["skills", "Stealth", "rank"], 9));
  expect(evening.refusal("pat", edit(ana, ["skills", "Stelth", "rank"], 1))).toMatch(/did you mean Stealth/);
  expect(evening.refusal("pat", edit(ana, ["level"], "high"))).toMatch(/number/);
  expect(evening.refusal("pat", edit(ana, ["__proto__", "level"], 3))).toMatch(/__proto__/);
  expect(evening.refusal("pat", { type: "character.add", data: { level: 1 } })).toMatch(/name/);
});

test("an item whose modifier reads itself is refused, and the table goes on", () => {
  const { evening, ana } = dinosaurs();
  const item = { name: "Mirror", modifiers: [{ change: "defense", add: "self.defense" }] };
  expect(evening.refusal("pat", { type: "gear.add", actor: ana, list: "gear", item })).toMatch(
    /modifier that reads it/,
  );
});

test("only the GM overrides a value, the log says so, and it can be lifted", () => {
  const { evening, ana } = dinosaurs();
  expect(evening.refusal("pat", edit(ana, ["overrides", "defense"], 30))).toBe("Only the GM can override a value.");
  evening.do("gm", { type: "actor.override", actor: ana, name: "Defense", value: 19 });
  expect([evening.value(ana, "defense"), evening.last("sam")]).toEqual([19, "Ana: the GM sets Defense to 19."]);
  evening.do("gm", { type: "actor.override", actor: ana, name: "defense", value: null });
  expect(evening.value(ana, "defense")).toBe(13);
});

test("the GM awards a level to several at once", () => {
  const { evening, ana, bo } = dinosaurs();
  evening.do("gm", { type: "actor.award", actors: [ana, bo], field: "level", amount: 1 });
  expect([evening.value(ana, "skill_points"), evening.value(bo, "skill_points")]).toEqual([3 * 6, 3 * 4]);
});

test("a track stays within its bounds, and a night's rest restores it", () => {
  const { evening, ana } = dinosaurs();
  evening.do("pat", { type: "actor.adjust", actor: ana, path: ["hp"], by: 5 });
  evening.do("pat", { type: "actor.adjust", actor: ana, path: ["hp"], by: -8 });
  expect([evening.value(ana, "hp"), evening.view("tv").actors[ana].condition]).toEqual([12, "hurt"]);
  evening.do("pat", { type: "act", actor: ana, action: "rest", inputs: {} });
  expect(evening.value(ana, "hp")).toBe(12 + 2 + 1);
});

test("gear is added, put away, handed over in part and dropped", () => {
  const { evening, ana, bo } = dinosaurs();
  const gear = (type, more) => ({ type: `gear.${type}`, actor: ana, list: "gear", ...more });
  evening.do("pat", gear("equip", { item: "2", equipped: false }));
  expect(evening.value(ana, "defense")).toBe(12);
  evening.do("pat", gear("add", { item: { name: "Pebble", weight: 2, quantity: 5 } }));
  const item = Object.keys(evening.view("pat").actors[ana].data.gear).at(-1);
  expect(evening.refusal("pat", gear("give", { item, to: bo, quantity: 6 }))).toBe("Ana has only 5 of those.");
  evening.do("pat", gear("give", { item, to: bo, quantity: 2 }));
  expect([evening.value(ana, "load"), evening.value(bo, "load")]).toEqual([13 + 6, 1 + 4]);
  expect(evening.last("sam")).toBe("Ana hands 2 × Pebble to Bo.");
  evening.do("pat", gear("drop", { item }));
  expect(gearOf(evening, ana).map(({ name }) => name)).toEqual(["Cane knife", "Quilted vest"]);
  expect(evening.refusal("pat", gear("drop", { item }))).toBe("Ana no longer has that.");
  expect(evening.refusal("gm", edit(ana, ["gear", item, "quantity"], 1))).toMatch(/name/);
});

test("buying takes the price in the same step, and one undo takes back both", () => {
  const { evening, ana } = dinosaurs();
  const buy = { type: "gear.add", actor: ana, list: "gear", item: { name: "Machete" }, paying: true };
  const purse = () => [evening.value(ana, "money"), gearOf(evening, ana).length];
  evening.do("gm", edit(ana, ["money"], 10));
  evening.do("pat", buy);
  expect([evening.last("sam"), ...purse()]).toEqual(["Ana buys Machete. Ana: Money 10 → 2.", 2, 3]);
  expect(evening.refusal("pat", buy)).toBe("Money: this takes 8, with 2 left.");
  evening.do("gm", { type: "undo" });
  expect(purse()).toEqual([10, 2]);
});

test("an effect made up on the spot changes a value until it is removed", () => {
  const { evening, ana } = dinosaurs();
  evening.do("gm", { type: "effect.add", actor: ana, name: "Behind a cart", changes: { defense: 2 } });
  expect([evening.value(ana, "defense"), evening.view("sam").actors[ana].effects]).toEqual([15, ["Behind a cart"]]);
  expect(evening.refusal("gm", { type: "effect.add", actor: ana, name: "Odd", changes: { defence: 2 } })).toMatch(
    /did you mean defense/,
  );
  evening.do("gm", { type: "effect.remove", actor: ana, effect: "Behind a cart" });
  expect(evening.value(ana, "defense")).toBe(13);
});

test.each([DINOSAURS, ALEA])("the adventure of $name has characters to pick up and an encounter to start", (game) => {
  const evening = new Evening(game, { adventure: true });
  const [actor] = Object.keys(evening.view("pat").actors);
  evening.do("pat", { type: "character.claim", actor });
  expect(evening.refusal("sam", { type: "character.claim", actor })).toMatch(/not free/);
  const [encounter] = Object.keys(evening.view("gm").gm.encounters);
  let rolled = 0;
  const world = { ...evening.world([]), face: (sides) => 1 + (rolled++ % sides) };
  evening.send("gm", { type: "fight.start", encounter, groups: [{ who: { actor }, side: "Us" }] }, world);
  const { fight, actors } = evening.view("gm");
  expect(fight.order.map((id) => actors[id].kind).filter((kind) => kind === "character")).toHaveLength(1);
  expect(fight.order.length).toBeGreaterThan(1);
});

test("a player cannot pick up a character whose numbers the GM keeps secret", () => {
  const { evening } = dinosaurs();
  const actor = evening.add("gm", { name: "Spy" });
  evening.do("gm", { type: "actor.token", actor, open: false });
  expect(evening.refusal("pat", { type: "character.claim", actor })).toBe("Spy is not free to be picked up.");
});

test("a hidden character that the GM gives to a player comes out of hiding", () => {
  const { evening } = dinosaurs();
  const actor = evening.add("gm", { name: "Spy" });
  evening.do("gm", { type: "actor.token", actor, hidden: true, open: false });
  evening.do("gm", { type: "character.claim", actor, seat: "pat" });
  expect(evening.view("pat").actors[actor]).toMatchObject({ seat: "pat", data: { name: "Spy" } });
});

test("a player cannot adjust their initiative, however the path is spelled", () => {
  const { evening, ana } = dinosaurs();
  for (const path of [["initiative"], ["Initiative"], ["", "initiative"]]) {
    expect(evening.refusal("pat", { type: "actor.adjust", actor: ana, path, by: 9 })).toMatch(/Only the GM/);
  }
});

test("a gift that breaks a rule for a creature does not quote the creature's numbers", () => {
  const evening = new Evening(
    gameFrom(`
name: Small
lists:
  items: { carried: yes, entries: { Rock: {} } }
fields:
  gear: { type: items, many: yes }
  might: number
tables:
  ease: { 0-4321: 1 }
values:
  strain: ease(might + count(gear))
`),
  );
  const actor = evening.add("pat", { name: "Kit", gear: ["Rock"] });
  const who = { data: { name: "Mule", creature: true, might: 4321 } };
  const [to] = evening.do("gm", { type: "creature.add", groups: [{ who, side: "Wild" }] });
  const gift = { type: "gear.give", actor, list: "gear", item: "1", to };
  expect(evening.refusal("gm", gift)).toMatch(/4322/);
  expect(evening.refusal("pat", gift)).not.toMatch(/4322/);
});
