import fc from "fast-check";
import { expect, test } from "vitest";
import { compileFight } from "../../src/lab/compile/program.ts";
import { stage } from "../../src/lab/run/staging.ts";
import { encounterOf, expectAgreement, withTactics } from "../lab/support.ts";
import { gameFrom } from "../support/games.ts";
import { brawls, brawlText } from "./brawls.ts";
import { choiceDesigns, choiceGameText, choiceInputs } from "./choice-designs.ts";

const scale = Number(process.env.RULEWRIGHT_PROPERTY_RUNS ?? 1);

test.each([
  ["simple", 20, 4],
  ["smart", 4, 1],
])("compiled fights of generated games are the interpreter's, with %s tactics", (tactics, games, fights) => {
  let interpreted = 0;
  const agrees = (brawl) => {
    const game = gameFrom(brawlText(brawl));
    interpreted += expectAgreement(
      game,
      withTactics(game.encounters[0], tactics, { fleeBelow: 0.2 }),
      fights,
    ).interpreted;
  };
  fc.assert(fc.property(brawls, agrees), { seed: 15, numRuns: games * scale });
  // A generated rule may divide by zero or go round in a circle, but nearly all fights have to be the compiler's own.
  expect(interpreted).toBeLessThan(0.15 * games * scale * fights);
});

test("compiled checks with generated choices are the interpreter's", () => {
  const agrees = (design) => {
    const fight = `
extends: choices.yaml
tracks: { life: 12 }
actions:
  hit:
    inputs: { target: enemy }
    steps:
      - { check: test, with: ${JSON.stringify(choiceInputs(design))}, success: [{ change: target.life, by: -2 - taken }] }
      - { change: target.life, by: -got / 4 }
roles: { health: life, attacks: [hit] }
creatures: { Ann: {} }`;
    const game = gameFrom({ "game.yaml": fight, "choices.yaml": choiceGameText(design) });
    const sides = { A: [{ creature: "Ann", tactics: "smart" }], B: ["Ann"] };
    expect(expectAgreement(game, encounterOf(game, { sides }), 2).interpreted).toBe(0);
  };
  fc.assert(fc.property(choiceDesigns, agrees), { seed: 17, numRuns: 15 * scale });
});

const PIECES = [
  "'",
  '"',
  "`",
  "$",
  "{x}",
  "\\",
  ");",
  "*/",
  "//",
  "\n",
  "\u2028",
  "</script>",
  "__proto__",
  "constructor",
  "process.exit(1)",
  "😀",
];
const hostile = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(""));

const OUR_WORDS = `
  const function let return if else for switch case break undefined NaN Infinity Math Number String isInteger
  floor ceil round abs min max push includes length fill helpers machine cells lists reals giveUp add multiply divide
  work depth dice draw judge texts idOf flags raise holdFor stopHolding release newList cellsUsed distance isWalledOff
  start stop remove exchange stateOf of ofList deal shuffleIfDue choices usual measure closeIn fighters isLastTurn startRound tick`.split(
  /\s+/,
);

test("no text of an author's enters the generated source, however hostile", () => {
  const sourceOf = (text) => {
    const game = gameFrom(text);
    return compileFight(stage(game, game.encounters[0]), true).source;
  };
  const staysOut = (brawl, before, after) => {
    const source = sourceOf(brawlText(brawl, (words) => `x${before}${words}${after}x`));
    expect(source).toBe(sourceOf(brawlText(brawl)));
    expect(source).toMatch(/^[\w\n (){}[\].,;:?!=<>+\-*/%&|]*$/);
    const words = new Set(source.match(/\b[a-z_]\w*/gi));
    expect([...words].filter((word) => !/^[fhpv]\d+$/.test(word) && !OUR_WORDS.includes(word))).toEqual([]);
  };
  fc.assert(fc.property(brawls, hostile, hostile, staysOut), { seed: 16, numRuns: 5 * scale });
});
