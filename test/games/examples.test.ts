import { describe, expect, test } from "vitest";
import { contentProblems, gameWarnings } from "../../src/examples/content.ts";
import { runExamples } from "../../src/examples/run.ts";
import { bundledGames } from "../../src/files/disk.ts";
import { DocCursor } from "../../src/game/document/doc-cursor.ts";
import { describeProblem, Problems } from "../../src/game/document/problem.ts";
import { bundled } from "../support/games.ts";

const mapValues = (doc, change) => ({
  ...doc,
  pairs: doc.pairs.map((pair) => ({ ...pair, value: change(pair.value, pair) })),
});

/** Everything under each `expect:` made wrong, with the places where that was done. */
function falsified(doc, places, inside = false) {
  if (doc.kind === "list") return { ...doc, items: doc.items.map((item) => falsified(item, places)) };
  if (doc.kind === "text") return doc;
  return mapValues(doc, (value, { key, at }) => {
    if (key === "refused" || (inside && value.kind !== "map")) {
      places.push(describeProblem({ message: "", at }));
      return wrong(value);
    }
    return falsified(value, places, inside || key === "expect");
  });
}

function wrong(doc) {
  if (doc.kind === "list") return { ...doc, items: [...doc.items, { kind: "text", text: "more" }] };
  const opposite = { yes: "no", no: "yes" }[doc.text];
  const off = /^[-+]?\d/.test(doc.text) ? doc.text.replace(/\d+/, (digits) => Number(digits) + 1) : `not ${doc.text}`;
  return { kind: "text", text: opposite ?? off };
}

describe.each(bundledGames())("%s", (id) => {
  const game = bundled(id);
  const results = runExamples(game);

  test.each(results)("passes its example $name", ({ problems }) => {
    expect(problems.map(describeProblem)).toEqual([]);
  });

  test("has only legal ready-made characters, and draws no warning", () => {
    expect([...contentProblems(game), ...gameWarnings(game)].map(describeProblem)).toEqual([]);
  });

  test("fails at every single expectation once it is made wrong", () => {
    const places = [];
    const doc = mapValues(game.doc, (value, { key }) => (key === "examples" ? falsified(value, places) : value));
    const failures = runExamples({ ...game, doc })
      .flatMap(({ problems }) => problems)
      .filter(({ message }) => /: expected .*, got /.test(message));
    expect(places.length).toBeGreaterThan(5);
    expect(new Set(failures.map(({ at }) => describeProblem({ message: "", at })))).toEqual(new Set(places));
  });

  test("shows every other setting of every option in some example", () => {
    const examples = new DocCursor(game.doc, new Problems()).get("examples").pairs();
    const settings = examples
      .flatMap((example) => [example, ...example.get("steps").items()])
      .flatMap((cursor) => cursor.get("options").pairs());
    const unshown = game.options.flatMap(({ key, choices, default: usual }) => {
      const shown = settings.filter((setting) => setting.key === key).map((setting) => setting.text());
      const others = choices.map((choice) => choice.key).filter((choice) => choice !== usual);
      return shown.length > 0 && others.every((choice) => shown.includes(choice)) ? [] : key;
    });
    expect(unshown).toEqual([]);
  });
});
