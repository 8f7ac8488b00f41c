import { expect, test } from "vitest";
import { buyGear, returnGear, wares } from "../../src/character/gear.ts";
import { applyMethod, rollMethod } from "../../src/character/methods.ts";
import { Ledger, rebuilt } from "../../src/character/points/ledger.ts";
import { loadActor } from "../../src/rules/state/load.ts";
import { saveActor } from "../../src/rules/state/save.ts";
import { actorFrom, bundled, fixtureActor, gameFrom, sceneWith, sheetValue } from "../support/games.ts";
import { alea, buying, dinosaurs, entryOf, problemsOf, spentBy, warningsOf } from "./support.ts";

const [HOBBY, TRAIN, RANK] = ["Make a hobby: Stealth", "Train: Stealth", "Raise rank: Stealth"];
const novice = (data = {}, game = dinosaurs) => actorFrom(game, data);
const edited = (actor, change) => loadActor(actor.game, "", { ...saveActor(actor), ...change });

test("cost follows the order of purchases", () => {
  expect(spentBy(buying(novice(), HOBBY, TRAIN, RANK))).toEqual({ skill_points: 3 });
  expect(spentBy(buying(novice(), HOBBY, RANK, TRAIN))).toEqual({ skill_points: 5 });
  expect(spentBy(buying(novice({ level: 3 }), HOBBY, RANK, RANK, RANK, TRAIN))).toEqual({ skill_points: 2 + 3 + 6 });
});

test("a purchase is refused with its reason", () => {
  expect(buying(novice(), RANK, RANK)).toBe("No rank may exceed the level.");
  expect(buying(novice(), TRAIN)).toBe("Train is not on offer for Stealth.");
  expect(buying(novice(), HOBBY, RANK, TRAIN, "Raise rank: Lore")).toBe("Skill points: this takes 1, with 0 left.");
  const strict = bundled("death-and-dinosaurs", { free_promotion: "no" });
  expect(buying(novice({}, strict), HOBBY, TRAIN)).toBe("A hobby needs rank 1 before it can be trained.");
});

test("taking back returns the points, and forgets a choice that is locked again", () => {
  const ledger = new Ledger(novice({ skills: { "Unarmed Combat": { rank: 1, style: "hard" } } }));
  ledger.takeBack(entryOf(ledger, "Unarmed Combat"));
  expect(ledger.save()).toEqual({ name: "Someone" });
  expect(ledger.balances[0].left).toBe(5);
});

test("a history that no longer explains an entry gives way to the search there, and holds elsewhere", () => {
  const built = buying(novice({ level: 2 }), HOBBY, RANK, TRAIN, "Raise rank: Lore");
  const skills = { ...saveActor(built).skills, Lore: { rank: 2 } };
  expect(spentBy(edited(built, { skills }))).toEqual({ skill_points: 5 + 2 });
});

test("an edited sheet that its old order cannot pay for is legal if another order can", () => {
  const built = buying(novice(), HOBBY, RANK, TRAIN);
  const actor = edited(built, { skills: { ...saveActor(built).skills, Lore: { rank: 1 } } });
  expect([problemsOf(actor), spentBy(actor)]).toEqual([[], { skill_points: 3 + 1 }]);
});

test("a line of history that means nothing is a warning", () => {
  const actor = novice({ skills: { Stealth: 1 }, history: [{ "Raise rnak": "Stealth" }, [1]] });
  expect(problemsOf(actor)).toEqual([]);
  expect(warningsOf(actor)).toEqual([
    expect.stringContaining("did you mean Raise rank?"),
    expect.stringContaining("2"),
  ]);
});

test("a change of class keeps the purchases that still apply, and refunds the rest", () => {
  const built = buying(novice(), HOBBY, RANK);
  const data = rebuilt(built, (bare) => ({ ...bare, class: { name: "Sneak", trained: ["Stealth"] } }));
  expect([data.skills, data.history]).toEqual([{ Stealth: { rank: 1 } }, [{ "Raise rank": "Stealth" }]]);
});

test("a typed sheet goes on advancing with improvement points, and keeps its wounds", () => {
  const rook = edited(fixtureActor(alea, "rook"), { improvement_points: 70, damage: 10 });
  const better = buying(rook, "Improve: Handgun", "Improve: Rifle");
  expect(saveActor(better)).toMatchObject({ damage: 10, skills: { Handgun: { level: 7 }, Rifle: { level: 1 } } });
  expect(spentBy(better)).toMatchObject({ improvement_points: 10 * 6 + 10, career_points: 20 });
  expect(buying(better, "Improve: Dodge")).toBe("Improvement points: this takes 40, with 0 left.");
});

test("purchases start from a rolled score, and may be the character's own", () => {
  const game = gameFrom(`
name: Growth
groups: { stats: { fields: { score: number }, entries: [Wit] } }
fields: { xp: { type: number, award: yes }, tier: { type: number, default: 1 } }
methods: { Roll: { for: stats, roll: 3d6 } }
budgets: { xp: xp }
purchases:
  Grow: { for: stats, cost: { xp: score }, set: { score: score + 1 } }
  Rise: { cost: { xp: 5 * tier }, set: { tier: tier + 1 } }`);
  const rolled = actorFrom(game, { stats: { Wit: 11 }, xp: 40 });
  expect(spentBy(rolled)).toEqual({ xp: 0 });
  expect(spentBy(buying(rolled, "Grow: Wit", "Rise", "Grow: Wit", "Rise"))).toEqual({ xp: 11 + 5 + 12 + 10 });
});

test("the first method rolls 3d6 for each attribute in order", () => {
  const actor = novice();
  const context = sceneWith([1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 3, 4, 4, 4, 6, 6, 5, 6, 6, 6]);
  rollMethod(context, actor, dinosaurs.methods[0]);
  expect(context.notes.map(({ working }) => working.value)).toEqual([3, 5, 7, 9, 11, 12, 17, 18]);
  const values = ["defense", "move", "load_limit", "max_load", "skill_points"].map((name) => sheetValue(actor, name));
  expect(values).toEqual([10, 12, 70, 140, 8]);
});

test("9d10 rolled elsewhere replace the attribute points", () => {
  const ledger = new Ledger(novice({}, alea));
  applyMethod(ledger.actor, alea.methods[1], [47]);
  expect(ledger.balances[0]).toMatchObject({ total: 47, left: 47 - 9 * 2 });
});

test("gear is paid for, stacked, refused when too dear, and refunded", () => {
  const game = gameFrom(`
name: Shop
lists: { items: { carried: yes, cost: { coin: price }, fields: { price: number }, entries: { Rope: { price: 4 } } } }
fields: { gear: { type: items, many: yes } }
tracks: { coin: { start: 10 } }`);
  const [actor, gear] = [actorFrom(game, {}), game.vocabulary.character.member("gear")];
  const refusals = [1, 2, 3].map(() => buyGear(gear, wares(actor, gear)[0]));
  expect(refusals).toEqual([undefined, undefined, "Coin: this takes 4, with 2 left."]);
  expect(saveActor(actor)).toMatchObject({ coin: 2, gear: { 1: { name: "Rope", quantity: 2 } } });
  for (const _ of [1, 2]) returnGear(gear, actor.things(gear)[0]);
  expect(saveActor(actor)).toEqual({ name: "Someone", coin: 10 });
});
