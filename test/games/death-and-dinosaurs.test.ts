import { expect, test } from "vitest";
import { Fight } from "../../src/combat/fight.ts";
import { seededDice } from "../../src/formula/dice/dice.ts";
import { readGiven } from "../../src/rules/checks/input-data.ts";
import { previewAction, previewCheck } from "../../src/rules/checks/preview.ts";
import { RunContext } from "../../src/rules/run-context.ts";
import { peace } from "../../src/rules/surroundings.ts";
import { actorFrom, bundled, intentOf, sheetValue } from "../support/games.ts";

const game = bundled("death-and-dinosaurs");
const MODIFIERS = [-4, -3, -2, -2, -1, -1, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4];
const modifier = (score) => MODIFIERS[score - 3];
const TIERS = Object.entries({ trained: 11, hobby: 16, untrained: 22 });
const D20 = Array.from({ length: 20 }, (_, i) => i + 1);
const share = (passes) => D20.filter(passes).length / 20;

const roller = (actor, data) => ({ actor, inputs: readGiven(game.roles.check.inputs, data, actor, peace([actor])) });
const oddsOf = (actor, data, opponent) =>
  previewCheck({ check: game.roles.check, ...roller(actor, data), opponent }).odds;

test("the eight attributes come in the designer's order", () => {
  expect(game.vocabulary.entityType("attributes").entryNames().join(" ")).toBe(
    "Glamor Pull Strength Prowess Fortitude Alacrity Intellect Willpower",
  );
});

test("there are exactly the 31 skills, each with its preselected attribute", () => {
  const { entries } = game.vocabulary.entityType("skills");
  const under = (attribute) => entries.filter(({ data }) => data.attribute === attribute).map(({ key }) => key);
  const attributes = game.vocabulary.entityType("attributes").entryNames();
  expect(entries).toHaveLength(31);
  expect(attributes.map((attribute) => under(attribute).join(", "))).toEqual([
    "Art, Charm, Disguise, Etiquette",
    "Animal Handling, Intimidate, Streetwise",
    "Climbing, Melee Combat, Might, Swimming, Unarmed Combat",
    "Acrobatics, Escapology, Ranged Combat, Stealth, Thievery, Vehicle Operation",
    "Survival",
    "Running",
    "Academics, Cookery, Demolitions, Engineer, Forensics, Forgery, Investigation, Lore, Medicine, Science",
    "Awareness",
  ]);
});

test.each(MODIFIERS.map((_, i) => i + 3))("a score of %i gives the sheet that the rules work out", (score) => {
  const attributes = { Strength: score, Prowess: score, Fortitude: score, Alacrity: score, Intellect: score };
  const actor = actorFrom(game, { attributes, level: 3 });
  const names = ["defense", "move", "load_limit", "max_load", "skill_points", "max_hp"];
  const expected = [10 + modifier(score), score, 10 * score, 20 * score, 3 * (5 + modifier(score)), score];
  expect(names.map((name) => sheetValue(actor, name))).toEqual(expected);
});

test.each(TIERS)("a %s skill needs %i, plain, overloaded and opposed", (tier, needed) => {
  const opponent = roller(actorFrom(game, { name: "Other", attributes: { Willpower: 14 } }), { skill: "Awareness" });
  for (const score of [3, 7, 10, 14, 18]) {
    for (const rank of [0, 1, 8]) {
      const data = { attributes: { Strength: score }, skills: { Might: { tier, rank } } };
      const actor = actorFrom(game, data);
      const flat = modifier(score) + rank;
      const plain = oddsOf(actor, { skill: "Might" });
      expect(plain.success).toBeCloseTo(
        share((die) => die + flat >= needed),
        12,
      );
      expect(plain.flags[0].chance).toBeCloseTo(tier !== "untrained" && 20 + flat >= needed ? 0.05 : 0, 12);

      const laden = actorFrom(game, { ...data, gear: [{ name: "Sack", weight: 10 * score + 1 }] });
      const strained = Math.min(0, 2 * modifier(score)) + rank;
      expect(oddsOf(laden, { skill: "Might" }).success).toBeCloseTo(
        share((die) => die + strained >= needed),
        12,
      );

      const wins = D20.map((theirs) => share((die) => die + flat >= needed && die + flat > theirs + 2));
      expect(oddsOf(actor, { skill: "Might" }, opponent).success).toBeCloseTo(wins.reduce((a, b) => a + b) / 20, 12);
    }
  }
});

test.each([
  [{}, (die, defense) => die + 2 > defense],
  [{ ties_hit: true }, (die, defense) => die + 2 >= defense],
  [{ attacks_need_threshold: true }, (die, defense) => die + 2 > defense && die + 2 > 15],
  [{ ties_hit: true, attacks_need_threshold: true }, (die, defense) => die + 2 >= defense && die + 2 > 15],
  [{ criticals: "automatic" }, (die, defense) => die + 2 > defense || die === 20],
])("with the options %o, an attack hits as often as the ruling says", (options, hits) => {
  const variant = bundled("death-and-dinosaurs", options);
  for (const defense of [2, 10, 15, 16, 22, 25]) {
    const skills = { "Unarmed Combat": { tier: "hobby", rank: 1 } };
    const attacker = actorFrom(variant, { attributes: { Strength: 12 }, skills });
    const fight = new Fight(variant, new RunContext(seededDice(1)));
    fight.join(attacker, "Red");
    fight.join(actorFrom(variant, { name: "Other", overrides: { defense } }), "Blue");
    fight.start();
    const { odds } = previewAction(fight, intentOf(fight.context, attacker, "attack"));
    expect(odds.success).toBeCloseTo(
      share((die) => hits(die, defense)),
      12,
    );
  }
});
