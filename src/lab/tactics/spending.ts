import { TooCostly } from "../../odds/solve/effort.ts";
import { previewAction } from "../../rules/checks/preview.ts";
import { actionPrompts, type Intent } from "../../rules/steps/action.ts";
import type { Surroundings } from "../../rules/surroundings.ts";
import { answered } from "./plans.ts";

/** A point is spent when it adds more than this to the chance of success. */
const PRICE = 0.04;
const MOST_POINTS = 12;

/** Puts into an action as many points as its exact odds say are worth it. Points are any number with a `max`. */
export function withPoints(surroundings: Surroundings, intent: Intent): Intent {
  let best = intent;
  for (const question of actionPrompts(surroundings, intent.offer, intent.inputs)) {
    const { input, value, max } = question;
    if (input.gm || typeof value !== "number" || max === undefined || max < value + 1) continue;
    const plain = best;
    let merit = chanceOf(surroundings, plain);
    for (let points = 1; points <= Math.min(MOST_POINTS, max - value) && 1 - PRICE * points > merit; points++) {
      const richer = answered(plain, question, value + points);
      const theirs = chanceOf(surroundings, richer) - PRICE * points;
      if (theirs > merit) [best, merit] = [richer, theirs];
    }
  }
  return best;
}

function chanceOf(surroundings: Surroundings, intent: Intent): number {
  try {
    const { odds } = previewAction(surroundings, intent);
    return typeof odds === "object" ? odds.success : 0;
  } catch (error) {
    if (error instanceof TooCostly) return 0;
    throw error;
  }
}
