import { expect, test } from "vitest";
import { binary } from "../../src/formula/check/nodes.ts";
import { TOP_FACES } from "../../src/formula/dice/dice.ts";
import { compile } from "../../src/formula/run/compile.ts";
import { Frame } from "../../src/formula/run/frame.ts";
import { DICE, NUMBER } from "../../src/formula/value.ts";
import { loadGame } from "../../src/game/load/read.ts";
import { chances } from "../../src/odds/chances.ts";
import { odds } from "../../src/odds/odds.ts";
import { gameFormula } from "../../src/rules/game-formula.ts";
import { everyRoll } from "./brute-force.ts";

const file = `
name: Test
tables:
  size: { 1-2: small, 3-4: large }
  worth: { small: 1, large: 10 }
values:
  edge: 2
dice:
  open:
    roll:
      die: d10
      again: if die = 10 then d10! else 0
      penalty: if die = 1 then d10 else 0
      total: die + again - penalty
    flags:
      slip: penalty >= 5
  risky:
    roll:
      die: d4
      total: die + edge
    flags:
      low: die = 1
      odd: die = 1 or die = 3
`;
const loaded = loadGame("test", { locate: () => "game.yaml", resolve: (name) => name, read: () => file });
if (!loaded.ok) throw new Error(JSON.stringify(loaded.problems));
const game = loaded.value;

function solved(text: string) {
  const { node, self } = gameFormula(game, text);
  const never = () => expect.unreachable();
  const { total, flags } = chances(node, new Frame({ draw: never, raise: never }, self, [self]));
  return {
    total: new Map(total.totals.map((value, i) => [value, total.chances[i]])),
    flags: new Map([...flags].map(([flag, chance]) => [flag.name, chance])),
  };
}

test("a game's open-ended die has exact odds, and so has its flag", () => {
  const { total, flags } = solved("open");
  expect([-9, 0, 1, 9, 10, 11, 21].map((value) => total.get(value))).toEqual([
    0.01,
    0.01,
    undefined,
    0.1,
    undefined,
    0.01,
    0.001,
  ]);
  expect(flags.get("slip")).toBe(0.06);
  expect(odds(gameFormula(game, "open")).mean).toBeCloseTo(55 / 9 - 0.55, 12);
});

test("two open-ended dice tie as often as the squares of one's chances add up to", () => {
  const ties = 10 * 0.01 ** 2 + 8 * 0.1 ** 2 + (9 * 0.01 ** 2) / (1 - 0.01);
  expect(solved("open > open").total.get(1)).toBeCloseTo((1 - ties) / 2, 12);
});

test.each([
  "risky * 2 + d3",
  "if d2 = 1 then risky else 0",
  "{risky, d6}kh1",
  "(risky - 2)d2",
  "let kind = size(d4) in worth(kind) + risky + worth(kind)",
  "let high = risky > 4 in high and d2 = 1",
])("the total and flags of %s are those of brute force", (text) => {
  const { node, self } = gameFormula(game, text);
  const run = compile(node);
  const found = everyRoll(({ draw }) => {
    const raised = new Set<string>();
    const value = Number(run(new Frame({ draw, raise: ({ name }) => raised.add(name) }, self, [self])));
    return { value, raised };
  });
  const share = (counts) =>
    [...found.chances].reduce((sum, [result, chance]) => sum + (counts(result) ? chance : 0), 0);
  const { total, flags } = solved(text);
  expect(share(({ value }) => total.has(value))).toBeCloseTo(1, 12);
  for (const [value, chance] of total)
    expect(chance).toBeCloseTo(
      share((result) => result.value === value),
      12,
    );
  for (const name of ["low", "odd"])
    expect(flags.get(name)).toBeCloseTo(
      share(({ raised }) => raised.has(name)),
      12,
    );
});

test("a name can be read after its let has ended, and is still the same roll", () => {
  const { node } = gameFormula(game, "let die = d4 in die + d2");
  const die = { kind: "local", type: node.type, index: node.index, label: "die" };
  const { total } = chances(binary("-", node, die, 0), new Frame(TOP_FACES, null, []));
  expect(total).toEqual({ totals: [1, 2], chances: [0.5, 0.5] });
});

test("a held formula, its maximum and a modifier on it are solved as they are rolled", () => {
  const held = gameFormula(game, "risky + d2!");
  const value = { text: held.text, node: held.node, run: compile(held.node), self: held.self, it: held.self };
  const unroll = { kind: "unroll", type: NUMBER, of: { kind: "constant", type: DICE, value }, purpose: "" };
  const capping = { modifiers: [true], modify: (_target: number, total: number) => Math.min(total, 5) };
  const subject = { kind: "constant", type: NUMBER, value: capping };
  const solve = (node) => chances(node, new Frame(TOP_FACES, null, []));

  const capped = solve({ kind: "modified", type: NUMBER, of: unroll, subject, target: 0, inputs: [] });
  expect(capped.total).toEqual({ totals: [4, 5], chances: [1 / 8, 7 / 8] });
  expect([...capped.flags.values()].sort()).toEqual([0.25, 0.5]);
  expect(solve({ kind: "maximum", type: NUMBER, of: unroll }).total).toEqual({ totals: [8], chances: [1] });
});
