import { expect, test } from "vitest";
import { renderTerm } from "../../src/formula/explain/render.ts";
import { explain } from "../../src/rules/notes/working.ts";
import { startEffect, stopEffect } from "../../src/rules/state/effects.ts";
import { loadActor } from "../../src/rules/state/load.ts";
import { saveActor } from "../../src/rules/state/save.ts";
import { actorFrom, gameFrom, sceneWith, sheetValue } from "../support/games.ts";

const game = gameFrom(`
name: Test
fields:
  gear: { type: items, many: yes }
values:
  doubled: 2 * speed
  speed: 10
  plain: base(speed)
tracks:
  wounds: { goes: up }
modifiers:
  Limping: { change: speed, when: wounds >= 2, add: -3 }
lists:
  items:
    carried: yes
    entries:
      Cap: { modifiers: [{ change: speed, max: 11 }] }
      Boots: { modifiers: [{ change: speed, add: 2 }] }
      Wings: { modifiers: [{ change: speed, multiply: 1.5, round: down }] }
      Chain: { modifiers: [{ change: speed, set: 5 }] }
`);

test.each([
  [["Boots"], 12],
  [["Boots", "Wings"], 17],
  [["Boots", "Wings", "Chain"], 9],
  [["Cap", "Boots", "Wings"], 11],
  [[{ name: "Boots", equipped: "no" }], 10],
])("modifiers set, multiply, add and clamp in that order, however they are listed: %j", (gear, speed) => {
  const actor = actorFrom(game, { gear });
  expect([sheetValue(actor, "speed"), sheetValue(actor, "plain")]).toEqual([speed, 10]);
});

test("values follow a track, through a modifier's condition and through one another", () => {
  const actor = actorFrom(game, {});
  expect(sheetValue(actor, "doubled")).toBe(20);
  actor.set(actor.entityType.member("wounds"), 2);
  expect(sheetValue(actor, "doubled")).toBe(14);
});

test("an effect made up on the spot counts while it lasts, and follows what it reads", () => {
  const [actor, context] = [actorFrom(game, {}), sceneWith()];
  startEffect(context, actor, { name: "Fury", modifiers: [{ change: "doubled", add: "10 * wounds" }] });
  expect(sheetValue(actor, "doubled")).toBe(20);
  actor.set(actor.entityType.member("wounds"), 1);
  expect(sheetValue(actor, "doubled")).toBe(30);
  stopEffect(context, actor, "Fury");
  expect(sheetValue(actor, "doubled")).toBe(20);
});

test("an override is the last word, and other values build on it", () => {
  const actor = actorFrom(game, { gear: ["Boots"], overrides: { speed: 4 } });
  expect([sheetValue(actor, "speed"), sheetValue(actor, "doubled")]).toEqual([4, 8]);
});

test("the working names each modifier's source", () => {
  const actor = actorFrom(game, { gear: ["Boots"], wounds: 2 });
  expect(renderTerm(explain(actor, actor.entityType.member("speed")).parts[0])).toBe("10 + Limping -3 + Boots +2");
});

test("a modifier that reads what it changes is an error with a mend, not a hang", () => {
  const actor = actorFrom(game, { gear: [{ name: "Loop", modifiers: [{ change: "speed", add: "doubled" }] }] });
  expect(() => sheetValue(actor, "speed")).toThrow("Use base()");
});

test("data that the game has no place for is saved again as it came", () => {
  const data = { name: "Old", mana: 4, wounds: "lots", gear: { 1: { name: "Wand", charges: 2 } } };
  expect(saveActor(loadActor(game, "old", data))).toEqual(data);
});
