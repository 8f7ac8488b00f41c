import fc from "fast-check";
import { expect, test } from "vitest";
import { actorFrom, bundled, gameFrom } from "../support/games.ts";
import { alea, dinosaurs, problemsOf, spentBy, warningsOf } from "./support.ts";

const names = alea.vocabulary.entityType("skills").entryNames();
const typed = (levels, more = {}) =>
  actorFrom(alea, {
    attributes: { Intelligence: 2, Reflexes: 2, Luck: 5 },
    skills: Object.fromEntries(levels.map((level, i) => [names[i], level])),
    ...more,
  });

test("a typed sheet is charged for its cheapest order", () => {
  const skills = { Stealth: { tier: "trained", rank: 3 } };
  expect(spentBy(actorFrom(dinosaurs, { level: 3, skills }))).toEqual({ skill_points: 2 + 3 });
  const strict = bundled("death-and-dinosaurs", { free_promotion: "no" });
  expect(spentBy(actorFrom(strict, { level: 3, skills }))).toEqual({ skill_points: 2 + 3 + 2 });
});

/** Tries every choice of career skills. What points cannot cover is improved, at the cheapest levels there are. */
function leastImprovement(levels, advantage) {
  const cheapest = (some, points) => {
    const prices = some.flatMap((level) => Array.from({ length: level }, (_, from) => 10 * Math.max(1, from)));
    const over = Math.max(0, prices.length - points);
    return prices
      .sort((a, b) => a - b)
      .slice(0, over)
      .reduce((sum, price) => sum + price, 0);
  };
  let least = Infinity;
  for (let mask = 0; mask < 2 ** levels.length; mask++) {
    const [career, other] = [1, 0].map((bit) => levels.filter((_, i) => ((mask >> i) & 1) === bit));
    if (career.length <= 10) least = Math.min(least, cheapest([...career, advantage], 40) + cheapest(other, 4));
  }
  return least;
}

test("a sheet that marks no career skills is legal exactly when some choice of ten pays for it", () => {
  const sheets = fc.tuple(fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 8, maxLength: 11 }), fc.nat(6));
  const agrees = fc.property(sheets, ([levels, advantage]) => {
    const least = leastImprovement(levels, advantage);
    const given = (points) => typed(levels, { advantages: { "Combat Sense": advantage }, improvement_points: points });
    expect([problemsOf(given(least)), warningsOf(given(least))]).toEqual([[], []]);
    if (least > 0) expect(problemsOf(given(least - 1))).not.toEqual([]);
  });
  fc.assert(agrees, { seed: 7, numRuns: 12 });
});

test("once one skill is marked as a career skill, the others are not", () => {
  expect(problemsOf(typed([5, 5]))).toEqual([]);
  expect(problemsOf(typed([{ level: 5, career: true }, 5]))).toEqual([
    "Other skill points: 5 spent of 4, which is 1 too many.",
  ]);
});

test("a veteran with many skills and many improvement points is still settled", () => {
  const levels = Array.from({ length: 24 }, (_, i) => 1 + (i % 6));
  const attributes = { Intelligence: 8, Reflexes: 8, Luck: 5 };
  // 84 levels, less 56 bought with points, leave 28 at 10 each or more.
  const [rich, poor] = [600, 270].map((points) => typed(levels, { attributes, improvement_points: points }));
  expect([problemsOf(rich), warningsOf(rich)]).toEqual([[], []]);
  expect(problemsOf(poor)).not.toEqual([]);
});

test("a route may pass above where it ends", () => {
  const game = gameFrom(`
name: Belts
groups: { arts: { fields: { stripes: number, belt: number }, entries: [Judo] } }
budgets: { years: 20 }
purchases:
  Stripe: { for: arts, cost: { years: 1 }, set: { stripes: stripes + 1 } }
  Belt: { for: arts, requires: stripes = 3, set: { belt: belt + 1, stripes: 0 } }`);
  expect(spentBy(actorFrom(game, { arts: { Judo: { stripes: 1, belt: 2 } } }))).toEqual({ years: 3 + 3 + 1 });
});

test("a sheet too large to search is given up on with a warning", () => {
  const actor = actorFrom(dinosaurs, { level: 1e9, skills: { Stealth: 1e9 } });
  expect(problemsOf(actor)).toEqual([]);
  expect(warningsOf(actor)[0]).toContain("too many ways");
});
