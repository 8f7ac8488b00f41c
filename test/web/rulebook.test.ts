import { expect, test } from "vitest";
import { bundledGames } from "../../src/files/disk.ts";
import { buildGame, withoutSecrets } from "../../src/game/load/game.ts";
import { findArticle, search, termsOf } from "../../src/rulebook/article.ts";
import { bookOf } from "../../src/rulebook/book.ts";
import { Phrases } from "../../src/rulebook/phrase.ts";
import { bundled, checked, gameFrom } from "../support/games.ts";

const TEXT = `
name: Test
options:
  gritty: { label: Gritty wounds, default: no, origin: ruling }
tables:
  bonus: { 1-5: -1, 6+: 1 }
values:
  top_hp: { label: Most hit points, formula: 10, text: How much you can take., origin: written }
tracks:
  hp: { label: Hit points, max: top_hp }
actions:
  hit:
    inputs: { target: enemy }
    steps:
      - roll: { harm: 2d6 }
      - if: gritty
        then: [{ change: target.hp, by: -2 * harm }]
        else: [{ change: target.hp, by: -harm }]
creatures:
  Ogre: { top_hp: 30 }
`;

const flat = (lines) =>
  lines.flatMap(({ label, text, lines = [] }) => [[label, text].filter(Boolean).join(" "), ...flat(lines)]);
const article = (game, key) => findArticle(bookOf(game), { key, text: "", origin: undefined });

test.each([
  ["(1 + 2) * 3 - (4 - 5)", "(1 + 2) × 3 − (4 − 5)"],
  ["floor(top_hp / 2) + 1", "(most hit points ÷ 2, rounded down) + 1"],
  ["a or b and not c", "a or (b and not c)"],
  [
    "if gritty then 1 else bonus(input.size)",
    "if the option “Gritty wounds” is on, then 1, otherwise the bonus table at size",
  ],
  ["target.hp <= 0", "target’s hit points is at most 0"],
  ["tool.is_sharp and tool.edge != nothing", "tool is sharp and tool’s edge is given"],
  ["sum(weight for gear where equipped)", "the sum of weight over gear where equipped"],
  ["point blank", "point blank"],
])("%s is put in words", (formula, words) => {
  expect(new Phrases(gameFrom(TEXT)).formula(formula)).toBe(words);
});

test("an action's steps keep both branches, whatever the options", () => {
  expect(flat(article(gameFrom(TEXT), "hit").lines)).toEqual([
    "Choose",
    "Target an enemy",
    "Steps",
    "Roll harm: 2d6.",
    "If the option “Gritty wounds” is on:",
    "Change target’s hit points by −2 × harm.",
    "Otherwise:",
    "Change target’s hit points by −harm.",
  ]);
});

test("an option shows its origin, the table's value, and the default that it left", () => {
  const option = article(gameFrom(TEXT, { gritty: true }), "gritty");
  expect([option.origin, ...flat(option.lines)]).toEqual(["ruling", "In force yes", "Changed from no"]);
});

test("a player's book has no creatures", () => {
  const game = gameFrom(TEXT);
  expect(flat(article(game, "Ogre").lines)).toEqual(["Most hit points 30"]);
  expect(JSON.stringify(bookOf(checked(buildGame(withoutSecrets(game.doc)))))).not.toContain("Ogre");
});

test("a search needs every word, in any case, and looks inside steps", () => {
  const found = (query) =>
    search(bookOf(gameFrom(TEXT)), termsOf(query)).flatMap(({ articles }) => articles.map(({ key }) => key));
  expect(found("GRITTY")).toEqual(["gritty", "hit"]);
  expect(found("gritty harm")).toEqual(["hit"]);
  expect(found("gritty ogre")).toEqual([]);
});

test.each(bundledGames())("the book of %s has every text that its rules have", (id) => {
  const game = bundled(id);
  const texts = (doc) =>
    doc.kind === "map"
      ? doc.pairs.flatMap(({ key, value }) =>
          key === "text" && value.kind === "text" ? [value.text.trimEnd()] : texts(value),
        )
      : (doc.items ?? []).flatMap(texts);
  const rules = game.doc.pairs.filter(({ key }) => !["text", "examples"].includes(key));
  const book = JSON.stringify(bookOf(game));
  const written = texts({ kind: "map", pairs: rules });
  expect(written.length).toBeGreaterThan(5);
  expect(written.filter((text) => !book.includes(JSON.stringify(text).slice(1, -1)))).toEqual([]);
});
