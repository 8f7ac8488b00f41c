import { expect, test } from "vitest";
import { actorFrom, gameFrom, sheetValue, tryGame } from "../support/games.ts";

const house = (text) => gameFrom(`name: House\nextends: death-and-dinosaurs\n${text}`);

test("a game that extends another replaces the rule that it restates, and keeps the rest", () => {
  const actor = actorFrom(house("values:\n  defense: 12 + Alacrity.modifier"), { attributes: { Alacrity: 18 } });
  expect([sheetValue(actor, "defense"), sheetValue(actor, "move")]).toEqual([16, 18]);
});

test("a bare value for an option changes its default", () => {
  const { options } = house("options:\n  criticals: automatic");
  expect(options.find(({ key }) => key === "criticals")).toMatchObject({ value: "automatic", origin: "ruling" });
});

test("a restated table is replaced whole", () => {
  const game = house("tables:\n  modifier: { 10 or less: 0, 11+: 5 }");
  expect(sheetValue(actorFrom(game, { attributes: { Prowess: 11 } }), "defense")).toBe(15);
});

test("what is marked removed is gone", () => {
  const actor = actorFrom(house("actions:\n  guard: removed"), {});
  expect([actor.offer("guard"), actor.offer("attack")?.id]).toEqual([undefined, "attack"]);
});

test.each([
  ["options: { tie_hit: yes }", "no option 'tie_hit'; did you mean ties_hit?"],
  ["actions: { gaurd: removed }", "no rule 'gaurd'; did you mean guard?"],
])("a change that misses its rule is an error: %s", (text, message) => {
  expect(tryGame(`extends: death-and-dinosaurs\n${text}`).problems[0].message).toContain(message);
});
