import { TooCostly } from "../odds/effort.ts";
import { actionQuestions, type Intent } from "../rules/action.ts";
import type { Ground } from "../rules/ground.ts";
import { previewAction } from "../rules/preview.ts";
import { answered } from "./plans.ts";

/** A point is spent when it adds more than this to the chance of success. */
const PRICE = 0.04;
const MOST_POINTS = 12;

/** Puts into an action as many points as its exact odds say are worth it. Points are any number with a `max`. */
export function withPoints(ground: Ground, intent: Intent): Intent {
  let best = intent;
  for (const question of actionQuestions(ground, intent.offer, intent.inputs)) {
    const { input, value, max } = question;
    if (input.gm || typeof value !== "number" || max === undefined || max < value + 1) continue;
    const plain = best;
    let merit = chanceOf(ground, plain);
    for (let points = 1; points <= Math.min(MOST_POINTS, max - value) && 1 - PRICE * points > merit; points++) {
      const richer = answered(plain, question, value + points);
      const theirs = chanceOf(ground, richer) - PRICE * points;
      if (theirs > merit) [best, merit] = [richer, theirs];
    }
  }
  return best;
}

function chanceOf(ground: Ground, intent: Intent): number {
  try {
    const { odds } = previewAction(ground, intent);
    return typeof odds === "object" ? odds.success : 0;
  } catch (error) {
    if (error instanceof TooCostly) return 0;
    throw error;
  }
}
