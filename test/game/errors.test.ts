import { expect, test } from "vitest";
import { describeProblem } from "../../src/game/document/problem.ts";
import { parseDoc } from "../../src/game/document/yaml.ts";
import { readActor } from "../../src/game/load/sheet/actor-data.ts";
import { bundled, checked, tryGame } from "../support/games.ts";

const problemsOf = (files, options = {}) => (tryGame(files, options).problems ?? []).map(describeProblem);

const SKILLS = "groups:\n  skills:\n    fields: { rank: number }\n    entries: [Stealth, Luck]\n";

test.each([
  ["an unknown name", `${SKILLS}values:\n  sneak: 10 + Stelth`, "7:15: no name 'Stelth'; did you mean Stealth?"],
  [
    "an unknown field",
    `${SKILLS}values:\n  sneak: Stealth.rnak`,
    "7:18: this skill has no field 'rnak'; did you mean rank?",
  ],
  ["a fault inside quotes", 'values:\n  a: "max(1, bee)"', "3:14: no name 'bee'"],
  ["a fault on a later line of a folded formula", "values:\n  a: >-\n    1 +\n    2 + bee", "5:9: no name 'bee'"],
  ["a fault inside a message", "rules:\n  r: { require: 1 = 1, message: 'is {bee}' }", "3:38: no name 'bee'"],
  ["a misspelled section", "valeus:\n  a: 1", "2:1: no key 'valeus'; did you mean values?"],
  ["a formula that YAML splits at its comma", "values: { x: max(1, 2) }", "2:14: a comma inside { } ends the value"],
  ["a name given twice", "values:\n  a: 1\n  A: 2", "4:3: 'A' is given twice"],
  [
    "values in a circle",
    "values:\n  a: b + 1\n  b: c\n  c: a",
    "3:3: 'a' is worked out from itself: a needs b needs c needs a",
  ],
  ["dice in a value", "values:\n  a: 1 + d6", "3:10: dice cannot be rolled here"],
  ["a name shaped like dice", "values:\n  d6: 3", "3:3: 'd6' is a reserved word, or shaped like dice"],
  ["rows that overlap", "tables:\n  t:\n    1-5: 0\n    5+: 1", "5:5: row '5+' overlaps row '1-5'"],
  [
    "a number where yes or no is needed",
    "values:\n  a: if 3 then 1 else 2",
    "3:9: this is a number, where yes or no is needed",
  ],
  [
    "a choice that an option lacks",
    "options:\n  o: { default: a, choices: [a, bee] }\nvalues:\n  v: o = bea",
    "5:10: no name 'bea'; did you mean bee?",
  ],
  ["a newer format", "format: 2", "2:9: this file has format 2, which needs a newer Rulewright"],
  ["an unknown step", "actions:\n  a:\n    steps:\n      - chnge: x", "5:9: no step 'chnge'; did you mean change?"],
  [
    "a step that changes a value",
    "values: { v: 1 }\nactions:\n  a:\n    steps:\n      - { change: v, by: 1 }",
    "6:19: only a track or a field can be changed",
  ],
  ["a procedure that does itself", "procedures:\n  p:\n    steps:\n      - do: p", "5:13: 'p' cannot do itself"],
  ["a die that rolls itself", "dice:\n  wild: d6 + wild", "3:14: 'wild' cannot roll itself"],
  [
    "a bare name with two meanings",
    `${SKILLS}checks:\n  c:\n    inputs: { luck: number }\n    roll: d6 + luck\n    success: total > 3`,
    "9:16: 'luck' has more than one meaning here; write input.luck or skills.luck",
  ],
  ["entries without brackets", "groups:\n  stats:\n    entries: Str, Dex", "4:14: a list goes in square brackets"],
  ["choices without brackets", "fields:\n  kin:\n    choices: elf, orc", "4:14: a list goes in square brackets"],
  ["choices in place of a type", "fields:\n  kin: [elf, orc]", "3:8: this is where the type goes; write { choices:"],
  ["many choices", "fields:\n  kin: { choices: [a, b], many: yes }", "3:33: only the entries of a group or list"],
  ["choices of a type", "fields:\n  n: { type: number, choices: [1, 2] }", "3:14: 'choices:' are words"],
  ["bounds the wrong way round", "tracks:\n  t: { min: 9, max: 5 }", "3:13: 'min' is above 'max', which is 5"],
  ["a start out of bounds", "tracks:\n  t: { start: 9, max: 5 }", "3:15: 'start' is above 'max', which is 5"],
  ["a default out of bounds", "fields:\n  f: { default: 0, min: 1 }", "3:17: 'default' is below 'min', which is 1"],
  [
    "an outcome after otherwise",
    "checks:\n  c:\n    roll: d6\n    success: total > 3\n    outcomes: { bad: otherwise, good: total = 6 }",
    "6:22: 'otherwise' goes last, or 'good' could never happen",
  ],
  ["an if with no steps", "actions:\n  a:\n    steps:\n      - if: 1 = 1", "5:9: an 'if:' needs 'then:'"],
  [
    "an opponent's inputs with no opponent",
    "checks:\n  c: { roll: d6, success: total > 3 }\nactions:\n  a:\n    steps:\n      - { check: c, their: {} }",
    "7:21: 'their:' needs 'against:'",
  ],
  ["rounding a sum", "values: { v: 1 }\nmodifiers:\n  m: { change: v, add: 1, round: up }", "4:27: 'round:' goes with"],
  [
    "a member that is two",
    "creatures: { A: {} }\nencounters:\n  E:\n    sides:\n      X: [A]\n      Y: [{ creature: A, character: A }]",
    "7:26: this already has a 'creature:'",
  ],
])("%s is reported with its line and column", (_, text, expected) => {
  expect(problemsOf(`name: Test\n${text}`).join("\n")).toContain(`game.yaml:${expected}`);
});

test("the problems of every file of a game come at once, in order", () => {
  const places = problemsOf({
    "game.yaml": "name: Test\ninclude: more.yaml\naccent: red\nvalues:\n  a: bee\n  b: 1 +",
    "more.yaml": "values:\n  a: 2\n  c: nope(1)",
  }).map((problem) => problem.split(":", 2).join(":"));
  expect(places).toEqual(["game.yaml:3", "game.yaml:5", "game.yaml:6", "more.yaml:2", "more.yaml:3"]);
});

test("an option that the game lacks, or a value that does not fit, is refused", () => {
  const game = "name: Test\noptions: { ties_hit: no }";
  expect(problemsOf(game, { tie_hit: "yes" })).toEqual(["no option 'tie_hit'; did you mean ties_hit?"]);
  expect(problemsOf(game, { TIES_HIT: "maybe" })).toEqual(["'TIES_HIT' should be yes or no, not 'maybe'"]);
});

test("a character file's faults come at once, each with a likely mend", () => {
  const text = "name: Ana\nskills:\n  Stelth: 1\n  Lore: { tier: traned }\nlevel: two\ndefense: 14\n";
  const { problems } = readActor(bundled("death-and-dinosaurs"), checked(parseDoc(text, "ana.yaml")));
  expect(problems.map(describeProblem)).toEqual([
    "ana.yaml:3:3: no skill 'Stelth'; did you mean Stealth?",
    "ana.yaml:4:17: no tier 'traned'; did you mean trained?",
    "ana.yaml:5:8: 'level' should be a number, such as 12 or 1.5, not 'two'",
    "ana.yaml:6:1: 'defense' is worked out by the rules; to change it, put it under 'overrides:'",
  ]);
});

test("a name with a comma in it is one name when it is in quotes", () => {
  const { vocabulary } = checked(tryGame('name: Test\ngroups:\n  tools:\n    entries: "Rope, hemp"'));
  expect(vocabulary.entityType("tools").entryNames()).toEqual(["Rope, hemp"]);
});

test.each([
  ["gear: { Rope: 2 }", "a.yaml:2:9: 'gear' is a list, as in [{ name: Rope, quantity: 2 }]"],
  ["gear: Rope, Sling", "a.yaml:2:7: a list goes in square brackets, as in [Rope, Sling]"],
])("%s is told how a list is written", (line, expected) => {
  const { problems } = readActor(bundled("death-and-dinosaurs"), checked(parseDoc(`name: A\n${line}`, "a.yaml")));
  expect(problems.map(describeProblem)).toEqual([expect.stringContaining(expected)]);
});

test("a tab among spaces is named when it spoils the indentation, and is let be when it does not", () => {
  const { problems } = parseDoc("a:\n  b:\n\tc: 1\n    d: 2", "a.yaml");
  expect(problems.map(describeProblem)).toContainEqual(expect.stringMatching(/^a.yaml:3:1: .* indented with a tab/));
  expect(parseDoc("a:\n\tb: 1\n  c: 2", "a.yaml").ok).toBe(true);
});
