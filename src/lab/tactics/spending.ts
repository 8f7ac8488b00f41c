import type { TurnPlan } from "./plans.ts";
import { answered } from "./plans.ts";

/** A point is spent when it adds more than this share of all that the action could gain. */
const PRICE = 0.04;
const MOST_POINTS = 12;

/** Puts into an action as many points as are worth it. Points are any number with a `max`. */
export function withPoints(plan: TurnPlan, gainOf: (plan: TurnPlan) => number): TurnPlan {
  let best = plan;
  for (const [at, input] of plan.deed.action.inputs.entries()) {
    const plain = best;
    const { usual, max } = (input.max && !input.gm && plan.deed.prompt(plain.given, input)) || {};
    if (usual === undefined || max === undefined || max < usual + 1) continue;
    const most = Math.min(MOST_POINTS, Math.floor(max - usual));
    const top = gainOf(answered(plain, at, usual + most));
    let merit = gainOf(plain);
    for (let points = 1; points <= most && top > 0 && top * (1 - PRICE * points) > merit; points++) {
      const richer = answered(plain, at, usual + points);
      const theirs = (points === most ? top : gainOf(richer)) - top * PRICE * points;
      if (theirs > merit) [best, merit] = [richer, theirs];
    }
  }
  return best;
}
