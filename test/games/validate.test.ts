import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { run } from "../../src/cli/commands/validate.ts";

const folder = mkdtempSync(join(tmpdir(), "rulewright-"));
afterAll(() => rmSync(folder, { recursive: true }));

const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}.yaml`, import.meta.url));

function written(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function validate(path, option) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    return { status: run(path, { json: true, option }), ...JSON.parse(log.mock.calls[0][0]) };
  } finally {
    log.mockRestore();
  }
}

test.each([
  ["game", "lamplighters"],
  ["character", fixture("rook")],
  ["encounter", fixture("duel")],
])("a sound %s has no problems", (kind, path) => {
  expect(validate(path)).toMatchObject({ status: 0, kind, problems: [] });
});

test("a game's failing examples and illegal characters all come at once", () => {
  const path = written(
    "house.yaml",
    `extends: lamplighters
characters: { Wick: { traits: { Head: 3 } } }
examples:
  Right: { steps: [expect: { nerve: 5 }] }
  Wrong: { steps: [expect: { nerve: 6 }] }`,
  );
  expect(validate(path)).toMatchObject({
    status: 1,
    examples: { passed: 1, failed: 1 },
    problems: [
      `${path}:5:30: nerve: expected 6, got 5 (in the example 'Wrong')`,
      `${path}:2:15: Wick: Trait dice: 8 spent of 6, which is 2 too many.`,
    ],
  });
});

test("an illegal character is a problem at its line, and an option can make it legal", () => {
  const path = written("strong.yaml", readFileSync(fixture("rook"), "utf8").replace("Body: 6", "Body: 7"));
  expect(validate(path)).toMatchObject({ status: 1, problems: [expect.stringMatching(/61 spent of 60/)] });
  expect(validate(path, { attribute_points: "61" }).status).toBe(0);
});

test.each([
  ["game: lamplighters\nname: Pip\nskills: { Clmb: 1, Fihgt: 1 }", "character", [/:3:11: .*Climb/, /:3:20: .*Fight/]],
  ["name: Pip\ntraits: { Hand: 2 }\nskills: { Climb: 1 }", "character", [/needs 'game:'/]],
  ["game: lamplighters\nsides: { A: [Wik], B: [gone.yaml] }", "encounter", [/:2:14: .*Wick/, /:2:24: .*no file/]],
  ["name: Mine\nvalues: { a: b + 1, c: 2 + }", "game", [/:2:14: no name 'b'/, /:2:\d+: /]],
  ["name: [Mine", "game", [/:1:\d+: /]],
])("the faults of %j are all located", (text, kind, messages) => {
  const problems = messages.map((message) => expect.stringMatching(message));
  expect(validate(written("faulty.yaml", text))).toMatchObject({ status: 1, kind, problems });
});

test("a path or an option that does not exist cannot be used at all", () => {
  expect(() => validate(join(folder, "gone.yaml"))).toThrow(/no file/);
  expect(() => validate("lamplighter")).toThrow(/no game 'lamplighter'/);
  expect(() => validate("lamplighters", { speed: "2" })).toThrow(/no option 'speed'/);
});

test("a game's adventures are set up, and their mistakes and broken links are named", async () => {
  const files = {
    "game.yaml": "extends: lamplighters",
    "adventures/cave/adventure.yaml": "scenes:\n  Cave:\n    fogg: sight",
    "adventures/inn/Start.md":
      "[[Start]] [[Cellar]] [[scene: Yard]] [[encounter: Brawl]] [[table: Rumors]] [[call: Climb]] [[call: Fly]]",
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, "mine", path)), { recursive: true });
    written(join("mine", path), text);
  }
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  expect(await run(join(folder, "mine"), { json: true })).toBe(1);
  const at = (adventure) => join(folder, "mine", "adventures", adventure);
  expect(JSON.parse(log.mock.calls[0][0])).toMatchObject({
    problems: [`${at("cave")}: adventure.yaml, line 3: “fogg” means nothing here.`],
    warnings: [
      "There is no page called “Cellar”.",
      "There is no scene called “Yard”.",
      "There is no encounter called “Brawl”.",
      "There is no table called “Rumors”.",
      "This game has no roll called “Fly”.",
    ].map((fault) => `${at("inn")}: The page “Start”: ${fault}`),
  });
});
