import { describe, expect, test } from "vitest";
import { Board } from "../../src/board/board.ts";
import { randomCharacter } from "../../src/character/random/random-character.ts";
import { review } from "../../src/character/review.ts";
import { Fight } from "../../src/combat/fight.ts";
import { bundledGames } from "../../src/files/disk.ts";
import { seededDice } from "../../src/formula/dice/dice.ts";
import { DocCursor } from "../../src/game/document/doc-cursor.ts";
import { Problems } from "../../src/game/document/problem.ts";
import { Arena } from "../../src/lab/run/arena.ts";
import { playBatch } from "../../src/lab/run/recorder.ts";
import { RunContext } from "../../src/rules/run-context.ts";
import { loadActor } from "../../src/rules/state/load.ts";
import { offersOn } from "../../src/rules/state/offers.ts";
import { performAction } from "../../src/rules/steps/action.ts";
import { improvise } from "../../src/rules/steps/improvise.ts";
import { actorFrom, bundled, sheetValue } from "../support/games.ts";

const games = new Map(bundledGames().map((id) => [id, bundled(id)]));
const [dinosaurs, alea] = [games.get("death-and-dinosaurs"), games.get("alea-iacta-est")];
const listed = (game, shape) => game.vocabulary.entityType(shape).entries.filter(({ hidden }) => !hidden);

describe.each([...games])("%s", (_, game) => {
  test("puts the whole party first in every encounter", () => {
    const party = game.characters.map(({ key }) => key);
    for (const { sides } of game.encounters) expect(sides[0].members.map(({ data }) => data.name)).toEqual(party);
  });

  test("has a first encounter that even simple tactics usually win", () => {
    const { sides } = playBatch(new Arena(game, game.encounters[0], 1), 1, 300);
    expect(sides[0].wins).toBeGreaterThan(0.7 * 300);
  });

  test("can make legal characters at random", () => {
    for (const seed of [1, 2, 3])
      expect(review(loadActor(game, "", randomCharacter(game, seededDice(seed)))).problems).toEqual([]);
  });
});

test("Death & Dinosaurs has its whole starter set", () => {
  const { creatures, characters, encounters } = dinosaurs;
  expect([listed(dinosaurs, "classes"), creatures, characters, encounters].map(({ length }) => length)).toEqual([
    6, 15, 4, 3,
  ]);
  const items = listed(dinosaurs, "items").filter(({ data }) => data.weight > 0 && data.price > 0);
  expect(items.length).toBeGreaterThanOrEqual(30);
});

test("Alea Iacta Est has all its added lists", () => {
  const { creatures, characters, encounters } = alea;
  expect([listed(alea, "advantages"), creatures, characters, encounters].map(({ length }) => length)).toEqual([
    11, 8, 4, 3,
  ]);
  const skills = listed(alea, "skills").flatMap(({ key, data }) => (data.attribute ? key : []));
  const named = ["Awareness", "Athletics", "Brawling", "Melee", "Dodge", "Handgun", "Rifle", "First Aid"];
  expect(skills.length).toBeGreaterThanOrEqual(45);
  expect(skills).toEqual(expect.arrayContaining(named));
  expect(listed(alea, "items").filter(({ data }) => data.damage || data.armor).length).toBeGreaterThanOrEqual(20);
});

describe.each([
  [dinosaurs.name, dinosaurs, 100],
  [alea.name, alea, 1000],
])("%s", (_, game, money) => {
  test("gives each ready-made character only what the starting money buys", () => {
    for (const { data } of game.characters) {
      const actor = loadActor(game, "", data);
      const prices = sheetValue(actor, "gear").map((item) => sheetValue(item, "price") * sheetValue(item, "quantity"));
      expect([data.name, prices.reduce((a, b) => a + b, sheetValue(actor, "money"))]).toEqual([data.name, money]);
    }
  });

  test("gives every rule an origin", () => {
    const { character, entityTypes, checks } = game.vocabulary;
    const rules = [
      ...[game.principles, game.options, game.methods, game.purchases, game.rules, checks, game.initiative],
      ...[entityTypes.slice(2).map(({ about }) => about), ...Object.values(character.traits)],
      character.fields.filter(({ kind, hidden }) => kind !== "inner" && !hidden),
    ].flat();
    expect(rules.filter(({ origin, key }) => !origin && key !== "name").map(({ key }) => key)).toEqual([]);
  });
});

test("every ability and item that has an action can be used in a fight", () => {
  const gear = dinosaurs.vocabulary.entityType("items").entryNames();
  const used = new Set();
  for (const { key } of listed(dinosaurs, "classes")) {
    const data = { class: key, level: 3, gear: used.size === 0 ? gear : [] };
    for (const { id } of actorFrom(dinosaurs, data).offers.filter(({ source }) => source.entry)) {
      const actor = actorFrom(dinosaurs, { ...data, overrides: { initiative_bonus: 20 } });
      const fight = new Fight(dinosaurs, new RunContext(seededDice(used.size), []), new Board());
      fight.join(actor, "Red", { x: 0, y: 0 });
      fight.join(actorFrom(dinosaurs, { name: "Other" }), "Blue", { x: 1, y: 0 });
      fight.start();
      if (id === "Flurry") performAction(fight.context, { offer: actor.offer("guard"), inputs: [] });
      const offer = offersOn(fight, actor).find((each) => each.id === id);
      expect([id, fight.act({ offer, inputs: [] })]).toEqual([id, undefined]);
      used.add(id);
    }
  }
  const entries = ["abilities", "items"].flatMap((shape) => dinosaurs.vocabulary.entityType(shape).entries);
  expect(used).toEqual(new Set(entries.filter(({ traits }) => traits.actions.length > 0).map(({ key }) => key)));
});

describe.each([
  [dinosaurs.name, dinosaurs, { "Egg poacher": 8, "Poacher boss": 60 }],
  [alea.name, alea, {}],
])("%s", (_, game, purses) => {
  test("gives a creature no money but what its entry lists", () => {
    const moneyOf = (data) => sheetValue(loadActor(game, "", data), "money");
    for (const { key, data } of game.creatures) expect([key, moneyOf(data)]).toEqual([key, purses[key] ?? 0]);
    expect(moneyOf(improvise(game, "Stranger", []))).toBe(0);
  });

  test("keeps our rulings out of the words of every rule that is marked as written", () => {
    const mixed = (part, origin) => {
      const own = part.isMap ? (part.get("origin").text() ?? origin) : origin;
      const text = part.isMap && own === "written" ? (part.get("text").text() ?? "") : "";
      const inner = part.isMap ? part.pairs().flatMap((each) => mixed(each, own)) : [];
      return /\b(ruling|we|our|as in Interlock)\b/i.test(text) ? [part.key, ...inner] : inner;
    };
    expect(mixed(new DocCursor(game.doc, new Problems()), undefined)).toEqual([]);
  });
});

test("Death & Dinosaurs states a ruling for the creatures that fight unarmed with no style", () => {
  const styleless = dinosaurs.creatures.filter(({ data }) => {
    const { rank = 0, style } = data.skills?.["Unarmed Combat"] ?? {};
    return rank > 0 && !style;
  });
  expect(styleless.map(({ key }) => key)).toContain("Velociraptor");
  const ruling = dinosaurs.principles.find(({ text }) => /creature.*neither the hard style nor the soft/.test(text));
  expect(ruling.origin).toBe("ruling");
});
