import { expect, test } from "vitest";
import { pairedChange } from "../../src/lab/report/interval.ts";
import { Pairing } from "../../src/lab/report/pairing.ts";
import { tallyOf } from "../../src/lab/run/batch.ts";
import { CompiledArena } from "../../src/lab/run/compiled-arena.ts";
import { playBatch } from "../../src/lab/run/recorder.ts";
import { simulate } from "../../src/lab/run/simulate.ts";
import { rulesFor } from "../../src/lab/run/trial.ts";
import { gameFrom } from "../support/games.ts";
import { encounterOf, played } from "./support.ts";

/** The chance of each number of hits, by Pascal's rule. */
function binomial(tries: number, chance: number): number[] {
  let row = [1];
  for (let more = 0; more < tries; more++)
    row = [...row, 0].map((ways, at) => ways * (1 - chance) + (row[at - 1] ?? 0) * chance);
  return row;
}

/** The exact chance that the interval covers the truth, when a fight is gained or lost with these chances. */
function coverage(fights: number, gain: number, loss: number): number {
  let covered = 0;
  for (const [differing, chance] of binomial(fights, gain + loss).entries()) {
    if (chance < 1e-9) continue;
    for (const [gained, share] of binomial(differing, gain / (gain + loss)).entries()) {
      const { low, high } = pairedChange(fights, gained, differing - gained);
      if (low <= gain - loss && gain - loss <= high) covered += chance * share;
    }
  }
  return covered;
}

test("the paired interval covers the truth 95 times in 100", () => {
  const chances = [0, 0.001, 0.01, 0.05, 0.2, 0.45];
  const all = [20, 60, 200].flatMap((fights) =>
    chances.flatMap((gain) => chances.flatMap((loss) => (gain > loss ? coverage(fights, gain, loss) : []))),
  );
  expect(Math.min(...all)).toBeGreaterThan(0.95);
});

// A strikes first, and wins just when its one die is at or under the option. Otherwise B wins.
const toss = gameFrom(`
name: Toss
options: { odds: { default: 8 } }
fields: { sure: yes or no }
tracks: { life: 1 }
actions: { strike: { inputs: { target: enemy }, steps: [{ if: sure or d20 <= odds, then: [{ change: target.life, by: -1 }] }] } }
roles: { health: life, attacks: [strike] }
creatures: { A: {}, B: { sure: yes } }`);
const encounter = encounterOf(toss, { sides: { A: ["A"], B: ["B"] } });
const trials = [8, 10, 10].map((odds) => ({ doc: toss.doc, options: { odds }, encounter }));
const pool = { size: 2, now: () => 0, play: async (batch) => tallyOf(batch) };

test("a comparison pairs its fights, which narrows its interval", async () => {
  const [first, second, third] = await simulate(trials, { fights: 2000, seed: 1 }, pool);
  const [{ name, before, after, change }, theirs] = second.changes;
  expect([first.changes, name, before, after]).toEqual([[], "A", first.sides[0].wins, second.sides[0].wins]);
  expect(change.value).toBeCloseTo(after.value - before.value, 12);
  expect(theirs.change.value).toBe(-change.value);
  // One fight in ten changes hands, and all one way. Separate runs would give a margin of 0.031.
  expect((change.high - change.low) / 2).toBeCloseTo(1.96 * Math.sqrt((0.1 * 0.9) / 2000), 2);
  expect(third.changes[0].change).toEqual({
    value: 0,
    low: expect.closeTo(-0.0024, 4),
    high: expect.closeTo(0.0024, 4),
  });
});

test("over many runs of real fights, the interval covers the true change", () => {
  const [before, after] = trials.slice(0, 2).map((trial) => new CompiledArena(rulesFor(trial), encounter, 5));
  const winnersOf = (arena, run) => {
    const winners = [];
    playBatch(arena, 200 * run + 1, 200 * run + 200, ({ winner }) => winners.push(winner));
    return Int16Array.from(winners);
  };
  const results = played(toss, encounter, 200);
  const covers = Array.from({ length: 400 }, (_, run) => {
    const pairing = new Pairing(encounter, encounter);
    pairing.add(winnersOf(before, run), winnersOf(after, run));
    const [{ change }] = pairing.differences(results, results);
    return change.low <= 0.1 && 0.1 <= change.high;
  });
  // At least 380 are expected, give or take 9.
  expect(covers.filter(Boolean).length).toBeGreaterThan(370);
});
