import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runExamples } from "../../src/examples/run.ts";
import { describeProblem } from "../../src/game/document/problem.ts";
import { gameFrom } from "../support/games.ts";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8").replaceAll("\r\n", "\n");
const snippets = (page, language = "yaml") =>
  [...read(page).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, text]) => text);
const failures = (game) => runExamples(game).map(({ problems }) => problems.map(describeProblem));

const steps = snippets("docs/writing-a-game.md");
const houseRule = steps.pop();

test.each(steps.map((_, i) => i + 1))("the file is a sound game after step %i", (count) => {
  expect(gameFrom(steps.slice(0, count).join("\n")).name).toBe("Lamplighters");
});

test("the steps add up to the bundled game", () => {
  expect(steps.join("\n")).toBe(read("games/lamplighters/game.yaml"));
});

test("counting 4s as hits fails the first example, as the page says", () => {
  const [first, second] = failures(gameFrom(steps.join("\n").replace("d6>=5", "d6>=4")));
  expect(first).toContainEqual(expect.stringMatching(/total: expected 1, got 2/));
  expect(second).toEqual([]);
});

test("the house rule is ten lines, and passes its example", () => {
  expect(houseRule.trim().split("\n")).toHaveLength(10);
  expect(failures(gameFrom(houseRule))).toEqual([[]]);
});

test("the reference's example passes, and fails in the words shown", () => {
  const [example] = snippets("docs/examples.md");
  const [shown] = snippets("docs/examples.md", "text");
  const wrong = example.replace("examples:\n  An", "  An").replace("Bo.hp: 5", "Bo.hp: 4");
  const both = `examples:\n${wrong}${example.replace("examples:\n  An", "  Again, an")}`;
  expect(failures(gameFrom(`${both}extends: death-and-dinosaurs`))).toEqual([[shown.split(" (in")[0]], []]);
});
