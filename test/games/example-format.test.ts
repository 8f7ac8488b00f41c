import { expect, test } from "vitest";
import { contentProblems } from "../../src/examples/content.ts";
import { runExamples } from "../../src/examples/run.ts";
import { describeProblem } from "../../src/game/document/problem.ts";
import { gameFrom } from "../support/games.ts";

const RULES = `name: Tiny
options: { ease: 0 }
groups: { arts: { fields: { level: number }, entries: [Dance, Song] } }
tracks: { breath: 2 }
checks:
  try: { inputs: { art: arts }, cost: { breath: 1 }, roll: { total: d6 + art + ease }, success: total >= 4 }
rules: { Modesty: { for: arts, require: level < 5, message: "{art} is too good." } }
`;

const problemsOf = (examples, options = {}) =>
  runExamples(gameFrom(`${RULES}examples:\n${examples}`, options)).flatMap(({ problems }) =>
    problems.map(describeProblem),
  );

const withSteps = (...steps) => problemsOf(`  One:\n    steps:\n${steps.map((step) => `      - ${step}\n`).join("")}`);

test("a wrong expectation says what was expected and what was got, at its line", () => {
  expect(withSteps("{ check: Dance, dice: [3], expect: { total: 4, success: yes, breath: 1 } }")).toEqual([
    "game.yaml:11:46: total: expected 4, got 3",
    "game.yaml:11:56: success: expected yes, got no",
  ]);
});

test.each([
  ["{ check: Dance, expect: { total: 3 } }", /:11:9: Too few dice/],
  ["{ check: Dance, dice: [3, 4], expect: { total: 3 } }", /:11:9: Too many dice/],
  ["{ check: Dance, dice: [7], expect: { total: 7 } }", /cannot be 7/],
  ["{ check: Dance, dice: [six], expect: { total: 6 } }", /:11:32: 'dice' should be a number/],
  ["{ dice: [1], expect: { breath: 2 } }", /Too many dice/],
  ["{ check: Dnace, dice: [3], expect: { total: 3 } }", /:11:18: no check 'Dnace'; did you mean Dance\?/],
  ["{ chekc: Dance, expect: { total: 3 } }", /no step 'chekc'; did you mean check\?/],
  ["{ check: Dance, dice: [3], expcet: { total: 3 } }", /no key 'expcet'; did you mean expect\?/],
  ["{ check: Dance, dice: [3], expect: { totl: 3 } }", /:11:46: no .*'totl'; did you mean total\?/],
  ["{ check: Dance, with: { mood: 1 }, expect: { total: 3 } }", /no input 'mood'/],
  ["{ check: Dance, who: Ana, expect: { total: 3 } }", /no character 'Ana'/],
  ["{ check: Dance, dice: [3], expect: { chance: 0.5 } }", /a chance is a percentage/],
  ["{ check: Dance, dice: [3], expect: { chance: 50.1% } }", /expected 50.1%, got 50%/],
  ["{ check: Dance, dice: [3], refused: yes }", /refused: expected yes, got no/],
  ["{ check: Dance, refused: yes }", /expected a refusal/],
  ["{ check: Dance, dice: [3] }", /:9:3: this example has no 'expect:'/],
  ["{ expect: { breth: 2 } }", /did you mean breath\?/],
  ["{ expect: { breath: } }", /needs the expected value/],
  ["{ expect: { total: 2 } }", /this step rolled none/],
  ["{ expect: { 1 / (breath - 2): 2 } }", /zero/],
  ["{ move: 3, expect: { breath: 2 } }", /needs a 'fight:' step/],
  ["{ set: breath, expect: { breath: 2 } }", /needs 'to:'/],
  ["{ restart: yes, options: { eas: 1 }, expect: { breath: 2 } }", /did you mean ease\?/],
  ["{ restart: yes, options: { ease: much }, expect: { breath: 2 } }", /:11:42: .*should be a number/],
  ["end turn", /a step has a colon/],
])("the faulty step %s gets one located problem", (step, message) => {
  expect(withSteps(step)).toEqual([expect.stringMatching(message)]);
  expect(withSteps(step)[0]).toMatch(/^game\.yaml:\d+:\d+: /);
});

test("a refusal fails a step unless it is expected, and the steps after it are not played", () => {
  const tired = "{ set: breath, to: 0 }";
  expect(withSteps(tired, "{ check: Dance, refused: takes 1 }")).toEqual([]);
  expect(withSteps(tired, "{ check: Dance, dice: [3] }", "{ expect: { breath: 9 } }")).toEqual([
    "game.yaml:12:9: this was refused: Breath: this takes 1, with 0 left.",
  ]);
});

test("a faulty example does not stop the others, and none sees another's changes", () => {
  const examples = `  A: { steps: [{ set: breath, to: 0 }, { act: fly, refused: yes }] }
  B: { steps: [expect: { breath: 2 }] }
  C: { steps: [expect: { breath: 3 }] }`;
  expect(problemsOf(examples)).toEqual([expect.stringMatching(/:9:.*no action 'fly'/), expect.stringMatching(/:11:/)]);
});

test("examples start from the options' defaults, whatever the table has chosen", () => {
  expect(problemsOf("  A: { steps: [{ check: Song, dice: [2], expect: { total: 2 } }] }", { ease: 3 })).toEqual([]);
});

test("settings of options past the limit are refused", () => {
  const example = (ease) => `  E${ease}: { options: { ease: ${ease} }, steps: [expect: { ease: ${ease} }] }\n`;
  const examples = Array.from({ length: 200 }, (_, i) => example(i + 1)).join("");
  expect(problemsOf(examples)).toEqual([expect.stringMatching(/:208:.*limited to 200/)]);
});

test("a section that is not made of named examples is a problem, and a missing one is not", () => {
  expect(problemsOf("  - check: Song")).toEqual([expect.stringMatching(/:9:3: 'examples' should hold/)]);
  expect(runExamples(gameFrom(RULES))).toEqual([]);
});

test("an illegal ready-made character is listed at the line that is wrong", () => {
  const game = gameFrom(`${RULES}characters:\n  Ana:\n    arts:\n      Dance: 1\n      Song: 5\n`);
  expect(contentProblems(game).map(describeProblem)).toEqual(["game.yaml:12:7: Ana: Song is too good."]);
});
