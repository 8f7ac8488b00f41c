import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { bundledGames, diskReader } from "../../src/files/disk.ts";
import { buildGame } from "../../src/game/load/game.ts";
import { memoryReader } from "../../src/game/load/memory-reader.ts";
import { loadGame } from "../../src/game/load/read.ts";
import { withoutSecrets } from "../../src/game/load/secrets.ts";
import { findArticle, search, termsOf } from "../../src/rulebook/article.ts";
import { bookOf } from "../../src/rulebook/book.ts";
import { htmlOf } from "../../src/rulebook/pages/markup.ts";
import { chapterMarkup } from "../../src/rulebook/pages/pages.ts";
import { rulebookOf } from "../../src/rulebook/rulebook.ts";
import { Phrases } from "../../src/rulebook/words/phrases.ts";
import { bundled, checked, gameFrom } from "../support/games.ts";
import { flat } from "./support.ts";

const TEXT = `
name: Test
options:
  gritty: { label: Gritty wounds, default: no, origin: ruling }
  pace: { default: slow, choices: [slow, fast] }
tables:
  bonus: { 1-5: -1, 6+: 1 }
values:
  top_hp: { label: Most hit points, formula: 10, text: How much you can take., origin: written }
  grade: if hp > 8 then 3 else if hp > 4 then 2 else 1
tracks:
  hp: { label: Hit points, max: top_hp }
modifiers:
  Aching: { change: top_hp, add: -2, when: gritty }
actions:
  hit:
    inputs: { target: enemy }
    steps:
      - roll: { harm: 2d6 }
      - if: gritty
        then: [{ change: target.hp, by: -(2 * harm) }]
        else: [{ change: target.hp, by: -harm }]
creatures:
  Ogre: { top_hp: 30 }
`;

const article = (game, key) => findArticle(bookOf(game), { key, text: "", origin: undefined });
const htmlFor = (game) =>
  rulebookOf(game)
    .map((chapter, index) => htmlOf(chapterMarkup(chapter, index)))
    .join("");
/** Each paragraph, item and cell that a reader sees without opening anything. */
const visible = (html: string) =>
  html
    .replace(/<details>.*?<\/details>/gs, "")
    .split(/<\/(?:p|li|td|th|h\d)>/)
    .map((part) => part.replace(/<[^>]*>/g, ""));

test.each([
  ["(1 + 2) * 3 - (4 - 5)", "(1 + 2) × 3 − (4 − 5)"],
  ["floor(top_hp / 2) + 1", "(half of your most hit points, rounded down) + 1"],
  ["max(1, hp - 3)", "your hit points − 3, but at least 1"],
  ["5 - (hp - (grade + 1))", "5 − A, where A is your hit points − (your grade + 1)"],
  ["if gritty then 1 else bonus(input.size)", "the bonus for the size"],
  ["hp + (if pace = fast then 2 else 0)", "your hit points"],
  ["point blank", "point blank"],
])("%s is put in words", (formula, words) => {
  expect(Phrases.of(gameFrom(TEXT)).value(formula)).toBe(words);
});

test.each([
  ["target.hp <= 0", "the target’s hit points are 0 or less"],
  ["not (hp < 3 or hp > 7)", "your hit points are 3 or more and 7 or less"],
  ["hp >= 3 and hp <= 7", "your hit points are from 3 to 7"],
  ["grade = 1 or grade = 3", "your grade is 1 or 3"],
  ["tool.is_sharp and tool.edge != nothing", "the tool is sharp and the tool has an edge"],
  [
    "hp > 0 and (tool.is_axe or not tool.broken)",
    "your hit points are more than 0, and the tool is an axe or not broken",
  ],
  ["hp > 0 and (gritty or pace = slow)", "your hit points are more than 0"],
])("%s is put as a clause", (formula, words) => {
  const say = Phrases.of(gameFrom(TEXT));
  expect(say.clause(say.read(formula))).toBe(words);
});

test("a rule is written as the table plays it, with its exact form beside it", () => {
  const [usual, gritty] = [gameFrom(TEXT), gameFrom(TEXT, { gritty: true })];
  const opening = ["Choose the target (an enemy).", "Roll 2d6 for the harm."];
  expect(flat(article(usual, "hit").lines)).toEqual([...opening, "Take the harm from the target’s hit points."]);
  expect(flat(article(gritty, "hit").lines)).toEqual([
    ...opening,
    "Take twice the harm from the target’s hit points.",
    "At this table: Gritty wounds: on.",
  ]);
  expect(article(usual, "hit").exact).toContain("- if: gritty\n");
  expect(article(usual, "Aching")).toBeUndefined();
  expect(flat(article(gritty, "Aching").lines)[0]).toBe("Take 2 from your most hit points.");
  const option = article(gritty, "gritty");
  expect([option.origin, ...flat(option.lines)]).toEqual(["ruling", "In this book: On.", "Changed from: Off."]);
});

test("several cases are set as a table", () => {
  expect(flat(article(gameFrom(TEXT), "grade").lines)).toEqual([
    "Your grade is the first of these that applies:",
    "If your hit points are more than 8 | 3",
    "If your hit points are more than 4 | 2",
    "Otherwise | 1",
  ]);
});

test("a search needs every word, in any case, and looks inside steps", () => {
  const found = (query) =>
    search(bookOf(gameFrom(TEXT)), termsOf(query)).flatMap(({ articles }) => articles.map(({ key }) => key));
  expect(found("HARM")).toEqual(["hit"]);
  expect(found("harm target")).toEqual(["hit"]);
  expect(found("harm ogre")).toEqual([]);
});

test("an author's chapters take their places, stay text, and the GM's are kept from players with the creatures", () => {
  const files = {
    "game.yaml": `${TEXT}\ninclude: [welcome.md, plots.md]\nchapters: { Thanks: { text: To *all*., place: back } }`,
    "welcome.md":
      "# Welcome <b>in</b>\n\n<script>alert(1)</script> [Run](javascript:alert(1)) ![A map](https://example.com/map.png)",
    "plots.md": "---\ngm: yes\nplace: back\n---\nThe duke did it.",
  };
  const game = checked(loadGame("game.yaml", memoryReader(files, "game.yaml", {})));
  const labels = bookOf(game).map(({ label }) => label);
  expect([labels[0], ...labels.slice(-2)]).toEqual(["Welcome <b>in</b>", "Thanks", "Plots"]);
  const html = htmlFor(game);
  expect(html).toContain("To <em>all</em>.");
  expect(html).toContain("&lt;script&gt;alert(1)&lt;/script&gt;");
  expect(html).not.toMatch(/<(script|img|a |b>in)|example\.com/);
  expect(html).toMatch(/Ogre.*duke/s);
  expect(JSON.stringify(checked(buildGame(withoutSecrets(game.doc))).doc)).not.toMatch(/Ogre|duke/);
});

const recipes = readdirSync("docs/recipes").filter((name) => name.endsWith(".yaml"));

test.each([...bundledGames(), ...recipes.map((name) => `docs/recipes/${name}`)])(
  "the book of %s reads as prose",
  (name) => {
    const faults = visible(htmlFor(checked(loadGame(name, diskReader)))).filter((text) =>
      /\w_\w|\([^)]*\(|[{}]|the option “|undefined|\[object| {2}|\b(the the|your your)\b/.test(text),
    );
    expect(faults).toEqual([]);
  },
);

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
  // A row of a random table has words in place of its formulas.
  const written = texts({ kind: "map", pairs: rules }).flatMap((text) => text.split(/\{[^}]*\}/));
  expect(written.length).toBeGreaterThan(5);
  expect(written.filter((text) => !book.includes(JSON.stringify(text).slice(1, -1)))).toEqual([]);
});

test("the book goes from the core roll to the lists, with exact odds and examples told as play", () => {
  const book = rulebookOf(bundled("death-and-dinosaurs"));
  const labels = book.filter(({ part }) => part !== "author").map(({ label }) => label);
  expect(labels.slice(0, 5)).toEqual(["The core roll", "Making a character", "Playing", "Fights", "Skills"]);
  expect(labels.slice(-2)).toEqual(["The rules on one page", "Character sheet"]);
  const core = htmlOf(
    chapterMarkup(
      book.find(({ part }) => part === "roll"),
      0,
    ),
  );
  // At rank 2, a d20 has to show 20, 14 or more, and 9 or more, to beat 21, 15 and 10.
  expect(core).toContain('<th scope="row">2</th><td>5%</td><td>35%</td><td>60%</td>');
  // Trained at rank 0, against rank 0: over 10, and over the other d20, in the sum of 10 to 19 out of 400.
  expect(core).toContain('<th scope="row">0</th><td>36.3%</td>');
  expect(core).toContain(
    "the d20 shows 9, which with +1 for Prowess and +1 for Stealth comes to 11. Against a goal of 10, that is a success.",
  );
});

test("a brief book has its author's words alone, until a table or a house rule changes the rules", () => {
  const text = `brief_rulebook: yes${TEXT.replace("  hit:\n", "  hit:\n    text: Do 2d6 harm.\n")}`;
  const steps = "Roll 2d6 for the harm.";
  const brief = gameFrom(text);
  expect(flat(article(brief, "hit").lines)).toEqual([]);
  expect(flat(article(brief, "hit").fine)).toContain(steps);
  const html = htmlFor(brief);
  expect(html).toMatch(/Bookkeeping.*It starts full, at your most hit points/s);
  expect(visible(html)).toContain("Your grade is the first of these that applies:");
  expect(visible(html).join()).not.toContain("It starts full, at");

  expect(flat(article(gameFrom(text, { gritty: true }), "hit").lines)).toContain(steps);
  const files = { "base.yaml": text, "game.yaml": "name: House\nextends: base.yaml" };
  const house = checked(loadGame("game.yaml", memoryReader(files, "game.yaml", {})));
  expect(flat(article(house, "hit").lines)).toContain(steps);
});

test("a stat block works out what a fight needs, and names things as the game does", () => {
  const stats = (id, key) => flat(article(bundled(id), key).stats);
  // Defense is 10, +3 for Prowess 16 and +1 for a hide coat. Hit points are 12, +4 at level 2, and +1 for each level.
  expect(stats("death-and-dinosaurs", "Juniper Vane")).toEqual(
    expect.arrayContaining(["Defense: 14", "Max hit points: 18"]),
  );
  expect(stats("death-and-dinosaurs", "Ankylosaurus").filter((it) => it.startsWith("Defense"))).toEqual([
    "Defense: 17",
  ]);
  expect(stats("alea-iacta-est", "Ines Calder").join()).toMatch(/Run: 26\sm.*Willpower 8.*Handgun 7 \(career\)/);
});

test("the page of rules has how a hit wounds, and an example says when a sheet is not allowed", () => {
  const book = rulebookOf(bundled("alea-iacta-est"));
  const chapter = (wanted) => book.find(({ part }) => part === wanted).articles;
  expect(flat(chapter("summary").flatMap(({ lines }) => lines)).join()).toMatch(
    /Point blank is up to 1 m.*fatal on the head/,
  );
  expect(flat(chapter("character").find(({ key }) => key === "Nothing is rated above 10").lines).at(-1)).toBe(
    "Rook wants Rifle 11. The rules do not allow that.",
  );
});
