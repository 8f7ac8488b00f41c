import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { reviewFile } from "../../../src/character/review.ts";
import { withChoice } from "../../../src/table/sheets/advance/choice-list.ts";
import { choicesIn } from "../../../src/web/parts/builder/state/old-draft.ts";
import { actorFrom, gameFrom } from "../../support/games.ts";
import { ALEA, DINOSAURS, dinosaurs, Evening } from "../support.ts";

const FIXED = /fixed, unless the GM reopens it/;
const price = (name) => DINOSAURS.vocabulary.character.member("gear").of.entry(name).data.price;
const advance = (actor, ...choices) => ({ type: "character.advance", actor, choices });
const take = (name) => ({ kind: "take", field: "gear", name });
const buy = (purchase, name) => ({ kind: "buy", thing: `skills/${name}`, purchase });
const takeBack = (purchase, name) => ({ ...buy(purchase, name), kind: "takeBack" });
const strength = (from, value) => ({ kind: "set", thing: "attributes/Strength", field: "score", from, value });
const dataOf = (evening, actor) => evening.table.state.actors[actor].data;

/** Level 3 with 18 skill points, of which 4 have made Thievery a hobby of rank 2. */
function hobbyist() {
  const evening = new Evening(DINOSAURS);
  const wren = evening.add("pat", { name: "Wren", level: 3, attributes: { Strength: 9, Intellect: 12 } });
  const rank = buy("Raise rank", "Thievery");
  evening.do("pat", advance(wren, buy("Make a hobby", "Thievery"), rank, rank));
  return { evening, wren };
}

test("an advance lands on the live sheet, and keeps a sword and money that came meanwhile", () => {
  const { evening, ana, bo } = dinosaurs();
  const drafted = advance(ana, take("Sling"));
  evening.do("gm", { type: "gear.add", actor: ana, list: "gear", item: { name: "Old sword", damage: "1d8" } });
  evening.do("gm", { type: "actor.award", actors: [ana], field: "money", amount: 200 });
  expect(evening.refusal("pat", { ...drafted, actor: bo })).toMatch(/own player/);
  evening.do("pat", drafted);
  const names = evening.value(ana, "gear").map(({ name }) => name);
  expect(names).toEqual(["Cane knife", "Quilted vest", "Old sword", "Sling"]);
  expect(evening.value(ana, "money")).toBe(300 - price("Sling"));
  evening.do("gm", { type: "undo" });
  expect(evening.value(ana, "money")).toBe(300);
});

test("an advance is all or nothing, and a draft is saved only once", () => {
  const { evening, ana } = dinosaurs();
  evening.do("gm", { type: "actor.adjust", actor: ana, path: ["money"], by: price("Sling") - 100 });
  expect(evening.refusal("pat", advance(ana, take("Sling"), take("Sling")))).toMatch(/Nothing was saved.*Buy Sling/);
  evening.do("pat", { ...advance(ana, take("Sling")), draft: "d1" });
  expect(evening.refusal("pat", { ...advance(ana, take("Sling")), draft: "d1" })).toMatch(/saved already/);
  const add = { type: "character.add", data: { name: "Twin" }, draft: "d2" };
  evening.do("pat", add);
  expect(evening.refusal("pat", add)).toMatch(/at the table already/);
});

test("what was saved cannot be taken back, retyped, returned or swapped, and training costs its price", () => {
  const { evening, wren } = hobbyist();
  evening.do("pat", advance(wren, take("Sling")));
  for (const choice of [
    takeBack("Raise rank", "Thievery"),
    strength(9, 18),
    { kind: "raise", thing: "attributes/Strength", field: "score", by: 9 },
    { kind: "set", thing: "skills/Thievery", field: "tier", from: "hobby", value: "trained" },
    { kind: "set", thing: "", field: "money", from: 100 - price("Sling"), value: 9000 },
    { kind: "putBack", field: "gear", name: "Sling" },
  ]) {
    expect(evening.refusal("pat", advance(wren, choice))).toMatch(FIXED);
  }
  expect(evening.refusal("pat", { type: "actor.edit", actor: wren, edits: [{ path: ["history"] }] })).toMatch(FIXED);
  const level = { kind: "set", thing: "", field: "level", from: 3, value: 9 };
  expect(evening.refusal("pat", advance(wren, level))).toMatch(/Only the GM awards/);
  evening.do("pat", advance(wren, buy("Train", "Thievery")));
  expect(evening.last("gm")).toMatch(/Wren advances: Train: Thievery.*Skill points left 14 → 10/s);
});

test("only the GM reopens a character, and it stays open until the next save", () => {
  const { evening, wren } = hobbyist();
  const reopen = { type: "character.reopen", actor: wren, reopened: true };
  expect(evening.refusal("pat", reopen)).toMatch(/Only the GM/);
  evening.do("gm", reopen);
  expect(evening.view("pat").actors[wren].reopened).toBe(true);
  evening.do("pat", advance(wren, takeBack("Raise rank", "Thievery"), strength(9, 12)));
  expect(evening.last("gm")).toMatch(/is rebuilt: Take back Raise rank: Thievery; Set Strength to 12/);
  expect(dataOf(evening, wren)).toMatchObject({
    attributes: { Strength: { score: 12 } },
    skills: { Thievery: { rank: 1 } },
  });
  expect(evening.refusal("pat", advance(wren, strength(12, 18)))).toMatch(FIXED);
});

test("the log names every choice of a long advance", () => {
  const { evening, wren } = hobbyist();
  const skills = ["Stealth", "Awareness", "Might", "Medicine", "Charm", "Melee Combat", "Ranged Combat"];
  evening.do("pat", advance(wren, ...skills.map((name) => buy("Make a hobby", name)), take("Rope"), take("Rope")));
  for (const name of skills) expect(evening.last("gm")).toContain(`Make a hobby: ${name};`);
  expect(evening.last("gm")).toContain("Buy Rope (2 times)");
});

test("a number that a budget pays for can be raised as far as the points go, and never lowered", () => {
  const evening = new Evening(
    gameFrom(readFileSync(new URL("../../fixtures/point-buy.yaml", import.meta.url), "utf8")),
  );
  const kit = evening.add("pat", { name: "Kit", stats: { Might: 20, Wits: 4 } });
  const raise = (name, by) => ({ kind: "raise", thing: `stats/${name}`, field: "score", by });
  expect(evening.refusal("pat", advance(kit, raise("Wits", 3)))).toMatch(/takes 15, with 10 left/);
  expect(evening.refusal("pat", advance(kit, raise("Might", 1)))).toMatch(/at most 20/);
  expect(evening.refusal("pat", advance(kit, raise("Might", -2)))).toMatch(FIXED);
  expect(evening.refusal("pat", advance(kit, { kind: "take", field: "edges", name: "Rich" }))).toMatch(/takes 15/);
  evening.do("pat", advance(kit, raise("Wits", 2)));
  expect(dataOf(evening, kit).stats.Wits.score).toBe(6);
});

test("a draft forgets a choice that is taken back before it is saved", () => {
  const [hobby, rank] = [buy("Make a hobby", "Stealth"), buy("Raise rank", "Might")];
  expect(withChoice([hobby, rank], takeBack("Make a hobby", "Stealth"), false)).toEqual([rank]);
  expect(withChoice([strength(9, 12)], strength(9, 9), true)).toEqual([]);
  const changedBack = [strength(9, 12), rank, strength(9, 9)];
  expect(withChoice([strength(9, 12), rank, strength(9, 10)], strength(9, 9), true)).toEqual(changedBack);
});

test("a draft that version 0.1.0 left gives its purchases and gear, and not its stale money", () => {
  const { evening, wren } = hobbyist();
  const saved = dataOf(evening, wren);
  const edits = [
    { path: ["history"], value: [...saved.history, { "Raise rank": "Thievery" }] },
    { path: ["skills", "Thievery", "rank"], value: 3 },
    { path: ["gear"], value: { 1: { name: "Sling" } } },
    { path: ["money"], value: 99 },
  ];
  expect(choicesIn(edits, DINOSAURS, saved)).toEqual([buy("Raise rank", "Thievery"), take("Sling")]);
});

test.each([
  [{ money: 100_000 }, "100000 on the sheet and gear worth 0, which is 99900 more"],
  [{ gear: [{ name: "Sling", quantity: 3 }] }, `gear worth ${3 * price("Sling")}, which is ${3 * price("Sling")} more`],
  [{ gear: [{ name: "Sling", price: 0 }] }, `gear worth ${price("Sling")}, which is ${price("Sling")} more`],
  [{ attributes: { Strength: 25 } }, "Strength is 25"],
])("the GM is told of a new character with %j", (sheet, words) => {
  const evening = new Evening(DINOSAURS);
  evening.add("pat", { name: "Croesus", ...sheet });
  expect(evening.last("gm")).toContain(words);
  expect(evening.last("sam")).not.toContain(words);
});

test("a new character that has paid for its gear needs no look", () => {
  const evening = new Evening(DINOSAURS);
  evening.add("pat", { name: "Honest", gear: ["Sling"], money: 100 - price("Sling") });
  expect(evening.last("gm")).not.toContain("needs a look");
});

test("a file's gear is checked against its money, unless the character has been awarded something", () => {
  const warnings = (data) => reviewFile(actorFrom(ALEA, data)).warnings.filter(({ path }) => path[0] === "money");
  const gear = [{ name: "Yacht", price: 1500 }];
  expect(warnings({ money: 5000 })[0].message).toContain("4000 more");
  expect(warnings({ gear })[0].message).toContain("gear worth 1500, which is 500 more");
  expect(warnings({ gear: [{ name: "Canoe", price: 900 }] })).toEqual([]);
  expect(warnings({ gear, improvement_points: 10 })).toEqual([]);
});
