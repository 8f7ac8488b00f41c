import { expect, test } from "vitest";
import { odds } from "../../src/index.ts";

// Each expected chance is a count of ways in whole numbers, from a method that the solver does not use.

function choose(n: number, k: number): bigint {
  let ways = 1n;
  for (let i = 1; i <= k; i++) ways = (ways * BigInt(n - k + i)) / BigInt(i);
  return ways;
}

/** The ways to roll a total, by inclusion and exclusion. */
function waysToRoll(total: number, dice: number, sides: number): bigint {
  if (total < dice) return 0n;
  let [ways, term] = [0n, choose(total - 1, dice - 1)];
  for (let over = 0, top = total - 1; term !== 0n; over++, top -= sides) {
    ways += term;
    let [up, down] = [BigInt(over - dice), BigInt(over + 1)];
    if (top - sides < dice - 1) break;
    for (let i = 0; i < sides; i++) [up, down] = [up * BigInt(top - dice + 1 - i), down * BigInt(top - i)];
    term = (term * up) / down;
  }
  return ways;
}

/** The ways to keep each total of the highest dice, placing the dice face by face from the top. */
function waysToKeep(dice: number, sides: number, keep: number): Map<number, bigint> {
  const found = new Map<number, bigint>();
  let states = [new Map([[0, 1n]])];
  for (let face = sides; face >= 1; face--) {
    const next = Array.from({ length: keep }, () => new Map<number, bigint>());
    for (const [placed, totals] of states.entries()) {
      let filled = 0n;
      for (let here = 0; here <= dice - placed; here++) {
        const ways = choose(dice - placed, here);
        if (placed + here >= keep) filled += ways * BigInt(face - 1) ** BigInt(dice - placed - here);
        else for (const [total, so] of totals) add(next[placed + here], total + here * face, so * ways);
      }
      for (const [total, so] of totals) add(found, total + (keep - placed) * face, so * filled);
    }
    states = next;
  }
  return found;
}

function add(ways: Map<number, bigint>, total: number, more: bigint) {
  ways.set(total, (ways.get(total) ?? 0n) + more);
}

/** How far a chance is from so many ways in all, as a share of itself. */
function error(chance: number, ways: bigint, all: bigint) {
  const shift = -Math.floor(Math.log2(chance));
  return Math.abs(Number((ways << BigInt(shift + 70)) / all) / 2 ** 70 / (chance * 2 ** shift) - 1);
}

function chancesOf(text: string) {
  const { totals, chances } = odds(text);
  return new Map(totals.map((total, i) => [total, chances[i]]));
}

test("10000d100 keeps twelve digits, in the middle and far out", () => {
  const chances = chancesOf("10000d100");
  for (const total of [505_000, 403_000]) {
    expect(error(chances.get(total) ?? 0, waysToRoll(total, 10_000, 100), 100n ** 10_000n)).toBeLessThan(1e-12);
  }
  expect(chances.get(403_000)).toBeLessThan(1e-270);
  expect(chances.get(607_000)).toBe(chances.get(403_000));
});

test.each([
  [50, 20, 10],
  [60, 12, 30],
  [40, 6, 39],
  [100, 100, 3],
])("every chance of %id%ikh%i keeps twelve digits, and so do those of the lowest dice", (dice, sides, keep) => {
  const [highest, lowest] = [chancesOf(`${dice}d${sides}kh${keep}`), chancesOf(`${dice}d${sides}kl${keep}`)];
  const ways = waysToKeep(dice, sides, keep);
  expect(highest.size).toBe(keep * (sides - 1) + 1);
  for (const [total, chance] of highest) {
    expect(error(chance, ways.get(total) ?? 0n, BigInt(sides) ** BigInt(dice))).toBeLessThan(1e-12);
    expect((lowest.get(keep * (sides + 1) - total) ?? 0) / chance).toBeCloseTo(1, 12);
  }
});

test("100d100kh50 is right at both ends", () => {
  const chances = chancesOf("100d100kh50");
  let fifty = 0n;
  for (let tops = 50; tops <= 100; tops++) fifty += choose(100, tops) * 99n ** BigInt(100 - tops);
  expect(error(chances.get(5000) ?? 0, fifty, 100n ** 100n)).toBeLessThan(1e-12);
  expect(error(chances.get(52) ?? 0, 100n + choose(100, 2), 100n ** 100n)).toBeLessThan(1e-12);
  expect(odds("100d100kh50").mean + odds("100d100kl50").mean).toBeCloseTo(5050, 8);
});

test("1000d6dl1 keeps twelve digits", () => {
  const chances = chancesOf("1000d6dl1");
  for (const total of [1800, 3499, 5200]) {
    let ways = 0n;
    // All dice show `low` or more, less the rolls in which all show more.
    for (let low = 1; low <= 5; low++) {
      const sum = total + low;
      ways += waysToRoll(sum - 1000 * (low - 1), 1000, 7 - low) - waysToRoll(sum - 1000 * low, 1000, 6 - low);
    }
    expect(error(chances.get(total) ?? 0, ways, 6n ** 1000n)).toBeLessThan(1e-12);
  }
});

test("(100d6)d6 keeps twelve digits", () => {
  const chances = chancesOf("(100d6)d6");
  for (const total of [100, 300, 1225, 2900]) {
    let ways = 0n;
    for (let dice = 100; dice <= 600; dice++) {
      ways += waysToRoll(dice, 100, 6) * waysToRoll(total, dice, 6) * 6n ** BigInt(600 - dice);
    }
    expect(error(chances.get(total) ?? 0, ways, 6n ** 700n)).toBeLessThan(1e-12);
  }
});

test.each(["(4d6)d6!", "(3d8)d10>=8f1", "(4d6 - 4)dF", "(d6!)d4r1"])("%s is the same with its count named", (text) => {
  const [, count, rest] = /^\((.*)\)(.*)$/.exec(text) ?? [];
  const named = chancesOf(`let n = ${count} in (n)${rest}`);
  for (const [total, chance] of chancesOf(text)) expect(chance).toBeCloseTo(named.get(total) ?? 0, 12);
});

test("six named dice can be counted twice", () => {
  const names = [..."abcefg"];
  const lets = names.map((name) => `let ${name} = d6 in`).join(" ");
  const chances = chancesOf(`${lets} ({${names}}>=6) + ({${names}}<=1)`);
  expect(chances.size).toBe(7);
  for (const [hits, chance] of chances) {
    expect(error(chance, choose(6, hits) * 2n ** BigInt(6 - hits), 3n ** 6n)).toBeLessThan(1e-11);
  }
});

test.each(["10d10!!kh5", "6d6!!kh3", "5d8!!>=7kh2", "7d4!!kl3"])(
  "%s is the same by the walk that ranks any window",
  (text) => {
    // A clamp after the keep changes no die, and rules out the quick method.
    const walked = chancesOf(`${text}min1`);
    for (const [total, chance] of chancesOf(text)) {
      if (chance > 1e-12) expect(chance / (walked.get(total) ?? 0)).toBeCloseTo(1, 7);
    }
  },
);
