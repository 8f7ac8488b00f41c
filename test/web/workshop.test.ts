import { describe, expect, test } from "vitest";
import { entriesDoc } from "../../src/authoring/add-entries.ts";
import { destinations } from "../../src/authoring/import/destinations.ts";
import { starterFiles } from "../../src/authoring/starter.ts";
import { extend } from "../../src/game/document/merge.ts";
import { describeProblem } from "../../src/game/document/problem.ts";
import { buildGame } from "../../src/game/load/game.ts";
import { memoryReader } from "../../src/game/load/memory-reader.ts";
import { loadGame } from "../../src/game/load/read.ts";
import { readForm } from "../../src/web/parts/adding/form.ts";
import { endsInFull, suggestions } from "../../src/web/screens/workshop/editor/completion.ts";
import { rehearse } from "../../src/web/screens/workshop/preview/rehearse.ts";
import { actorFrom, bundled, checked, gameFrom, sheetValue } from "../support/games.ts";

describe("a draft in memory", () => {
  const shelf = {
    base: { "game.yaml": "name: Base\ninclude: [more/values.yaml]", "more/values.yaml": "values: { a: 1, b: a + 1 }" },
  };
  const load = (files) => loadGame("game.yaml", memoryReader(files, "game.yaml", shelf));

  test("extends a bundled game, even one whose files have the same names", () => {
    const files = {
      "game.yaml": "name: Mine\nextends: base\ninclude: [more/values.yaml]",
      "more/values.yaml": "values: { a: 5 }",
    };
    expect(sheetValue(actorFrom(checked(load(files)), {}), "b")).toBe(6);
  });

  test.each(["../game.yaml", "base:game.yaml", "constructor", "/game.yaml"])("has no file %s", (name) => {
    const { problems } = load({ "game.yaml": `name: Mine\ninclude: "${name}"` });
    expect(problems.map(describeProblem)).toEqual([`game.yaml:2:10: this draft has no file '${name}'`]);
  });
});

describe("completion", () => {
  const { doc } = gameFrom(starterFiles("Test"));
  test.each([
    ["", "checks", "goal"],
    ["checks:\n  test:\n    text: a\n\n    ", "goal", "checks"],
    ["tracks:\n  luck: { max: min(1, 2), ", "resets", "Brawn"],
    ["tracks:\n  luck: { max: ", "toughness", "resets"],
    ["values:\n  ", "evasion", "Brawn"],
    ["values:\n  x:\n    formula: >-\n      1 + ", "Wits", "unit"],
    ["checks:\n  test:\n    goal: ", "difficulty", "weapon"],
    ["checks:\n  test:\n    origin: ", "ruling", "Brawn"],
    ["lists:\n  items:\n    entries:\n      Axe:\n        ", "damage", "toughness"],
    ["actions:\n  attack:\n    steps:\n      - check: test\n        ", "success", "range"],
    ["actions:\n  attack:\n    range: weapon.", "reach", "floor"],
    ["creatures:\n  Rat: { traits: { ", "Brawn", "health"],
  ])("after %j offers %s and not %s", (before, wanted, unwanted) => {
    const labels = suggestions(before, doc).map(({ label }) => label);
    expect(labels).toContain(wanted);
    expect(labels).not.toContain(unwanted);
  });

  test.each([
    ["  x: 1 + wits", "Wits", true],
    ["  x: 1 + Wit", "Wits", false],
    ["  x: quick_wits", "Wits", false],
    ["  gear: Short sword", "Short_sword", true],
    ["  gear: sword", "Short_sword", false],
    ["  type: yes or no", "yes or no", true],
    ["  goal: total", "total_weight", true],
    ["  goal: tot", "total_weight", false],
    ["  roll: d20", "d20_open", true],
  ])("whether %j is typed in full, with %s on offer, is %s", (line, label, isWhole) => {
    expect(endsInFull(line, [{ label }])).toBe(isWhole);
  });

  test.each(["text: The ", "values: # the "])("leaves prose alone: %j", (before) => {
    expect(suggestions(before, doc)).toEqual([]);
  });
});

describe("the form for an entry", () => {
  function fill(game, key, cells, changes = {}) {
    const to = destinations(game).find((each) => each.key === key);
    const { entries, errors } = readForm(game, to, { cells, changes: new Map(Object.entries(changes)) });
    return { errors: Object.fromEntries(errors), game: checked(buildGame(extend(game.doc, entriesDoc(to, entries)))) };
  }

  test("adds an Advantage whose level changes a value", () => {
    const { game } = fill(bundled("alea-iacta-est"), "advantages", { name: "Long Legs" }, { run: "2 * level" });
    const actor = actorFrom(game, { attributes: { Reflexes: 5, Body: 6 }, advantages: { "Long Legs": 3 } });
    expect(sheetValue(actor, "run")).toBe(10 + 5 + 6 + 2 * 3);
  });

  test("adds a class with its trained skills", () => {
    const cells = { name: "Scout", hit_points: "11", initiative_die: "D8", trained: "Stealth, Ranged Combat" };
    const { game } = fill(bundled("death-and-dinosaurs"), "classes", cells);
    expect(game.vocabulary.entityType("classes").entry("Scout").data).toMatchObject({
      hit_points: 11,
      trained: ["Stealth", "Ranged Combat"],
    });
  });

  test("keeps the entries of a group that was a plain list", () => {
    const { game } = fill(gameFrom(starterFiles("Test")), "traits", { name: "__proto__" });
    expect(game.vocabulary.entityType("traits").entryNames()).toEqual(["Brawn", "Grace", "Wits", "__proto__"]);
  });

  test("puts each error at its field, and adds nothing", () => {
    const { errors, game } = fill(gameFrom(starterFiles("Test")), "items", { name: "staff", reach: "far" });
    expect(errors).toEqual({ name: expect.stringContaining("already"), reach: expect.stringContaining("'far'") });
    expect(game.vocabulary.entityType("items").entryNames()).toEqual(["Staff", "Bow"]);
  });
});

test("a game whose sheet passes the limit on work is not shown unasked", () => {
  const entries = Array.from({ length: 900 }, (_, index) => `Part ${index}`).join(", ");
  const game = gameFrom(`
name: Slow
groups:
  parts:
    fields: { size: { default: 1 } }
    values:
      bulk: sum(sum(size for parts) for parts)
    entries: [${entries}]
`);
  expect(rehearse(game).slow).toBe(true);
});
