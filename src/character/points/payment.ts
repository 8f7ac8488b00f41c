import type { PointCost } from "./purchase.ts";
import { type Allowance, type Route, sum } from "./routes.ts";

interface Plan {
  readonly cost: PointCost;
  readonly last: { readonly route: Route; readonly after: Plan } | undefined;
}

/** Plans kept at each step while looking for the one that overspends least. */
const BEAM = 40;

/**
 * One route for each thing, such that together they fit in what is `left` of every budget. Budgets that the game lists
 * later are spared first, since those are what a character earns in play. If nothing fits, it overspends little.
 */
export function choosePayment(choices: readonly (readonly Route[])[], left: PointCost, allowance: Allowance): Route[] {
  const excess = ({ cost }: Plan): number =>
    cost.reduce((total, amount, i) => total + Math.max(0, amount - (left[i] ?? 0)) / Math.max(1, left[i] ?? 0), 0);
  const ranked = (plans: Plan[]): Plan[] => plans.sort((a, b) => excess(a) - excess(b) || thrift(a.cost, b.cost));
  const none: Plan = { cost: left.map(() => 0), last: undefined };

  const [near = none] = choices.reduce<Plan[]>((plans, routes) => ranked(extend(plans, routes)).slice(0, BEAM), [none]);
  if (excess(near) === 0) return routesOf(near);

  let plans = [none];
  for (const [i, routes] of choices.entries()) {
    allowance.left -= plans.length * routes.length;
    if (allowance.left < 0) return routesOf(near);
    const least = choices
      .slice(i + 1)
      .map(cheapest)
      .reduce(sum, none.cost);
    const fits = (cost: PointCost): boolean =>
      cost.every((amount, b) => amount + (least[b] ?? 0) <= (left[b] ?? 0) + 1e-9);
    plans = extend(plans, routes, fits);
  }
  return routesOf(ranked(plans)[0] ?? near);
}

/** Of plans that differ only in the last budget, the cheapest is enough. */
function extend(
  plans: readonly Plan[],
  routes: readonly Route[],
  fits: (cost: PointCost) => boolean = () => true,
): Plan[] {
  const best = new Map<string, Plan>();
  for (const after of plans) {
    for (const route of routes) {
      const cost = sum(after.cost, route.cost);
      if (!fits(cost)) continue;
      const key = cost.slice(0, -1).join();
      const rival = best.get(key);
      if (!rival || thrift(cost, rival.cost) < 0) best.set(key, { cost, last: { route, after } });
    }
  }
  return [...best.values()];
}

function thrift(one: PointCost, other: PointCost): number {
  const last = one.findLastIndex((amount, i) => amount !== other[i]);
  return (one[last] ?? 0) - (other[last] ?? 0);
}

/** The least that a thing takes from each budget, whichever route it goes by. */
function cheapest(routes: readonly Route[]): PointCost {
  return routes.map(({ cost }) => cost).reduce((least, cost) => least.map((n, i) => Math.min(n, cost[i] ?? 0)));
}

function routesOf(plan: Plan): Route[] {
  const routes: Route[] = [];
  for (let { last } = plan; last; { last } = last.after) routes.push(last.route);
  return routes.reverse();
}
