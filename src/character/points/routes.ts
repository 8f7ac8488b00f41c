import { add } from "../../formula/run/arithmetic.ts";
import type { Purchase } from "../../game/model/building.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Instance } from "../../rules/state/instance.ts";
import { isAllowed, makePurchase, type PointCost, restore, type Stored, stateOf, storedIn } from "./purchase.ts";

/** Purchases that take one thing from where it starts to where its sheet has it. */
export interface Route {
  readonly cost: PointCost;
  readonly last: { readonly purchase: Purchase; readonly after: Route } | undefined;
}

/** Steps that a search may still take. */
export interface Allowance {
  left: number;
}

interface Stop {
  readonly stored: Stored;
  readonly arrived: boolean;
  routes: Route[];
  exits?: { readonly purchase: Purchase; readonly cost: PointCost; readonly to: Stop }[];
}

/** How far a number may stray from the stretch between its start and its end, when no direct route exists. */
const DETOUR = 20;
/** The search steps charged for exploring a new state. High enough that the search gives up before the `Meter` does. */
const NEW_STOP = 250;

export function sum(one: PointCost, other: PointCost): PointCost {
  return one.map((amount, i) => add(amount, other[i] ?? 0));
}

export function purchasesOn(route: Route): Purchase[] {
  const purchases: Purchase[] = [];
  for (let { last } = route; last; { last } = last.after) purchases.push(last.purchase);
  return purchases.reverse();
}

/** Every route that no other beats in all budgets. Only the `wanted` fields have to end as they are now. */
export function findRoutes(instance: Instance, start: Stored, wanted: readonly Field[], allowance: Allowance): Route[] {
  const direct = search(instance, start, wanted, 0, allowance);
  return direct.length > 0 ? direct : search(instance, start, wanted, DETOUR, allowance);
}

function search(
  instance: Instance,
  start: Stored,
  wanted: readonly Field[],
  detour: number,
  allowance: Allowance,
): Route[] {
  const { game } = instance.owner;
  const fields = start.map(([field]) => field);
  const numbers = fields.filter(({ type }) => type.kind === "number");
  const read = (): number[] => numbers.map(({ index }) => instance.base(index) as number);
  const [end, goal, highs] = [storedIn(instance, fields), stateOf(instance, wanted), read()];
  restore(instance, start);
  const lows = read();
  const strays = (value: number, i: number): boolean => {
    const [low = 0, high = 0] = [lows[i], highs[i]];
    const slack = wanted.some((field) => field === numbers[i]) ? detour : DETOUR;
    return value < Math.min(low, high) - slack || value > Math.max(low, high) + slack;
  };

  const stops = new Map<string, Stop>();
  const here = (): Stop => {
    const key = stateOf(instance, fields);
    const stop = stops.get(key) ?? {
      stored: storedIn(instance, fields),
      arrived: stateOf(instance, wanted) === goal,
      routes: [],
    };
    stops.set(key, stop);
    return stop;
  };
  const purchases = game.purchases.filter((purchase) => purchase.for === instance.entityType);
  const exitsOf = (stop: Stop): NonNullable<Stop["exits"]> =>
    purchases.flatMap((purchase) => {
      restore(instance, stop.stored);
      if (!isAllowed({ purchase, instance })) return [];
      const { cost } = makePurchase({ purchase, instance });
      return read().some(strays) ? [] : { purchase, cost, to: here() };
    });

  const [first, none] = [here(), { cost: game.budgets.map(() => 0), last: undefined }];
  first.routes = [none];
  const queue: [Stop, Route][] = [[first, none]];
  for (const [stop, route] of queue) {
    if (allowance.left < 0) break;
    if (!stop.routes.includes(route)) continue;
    if (!stop.exits) allowance.left -= NEW_STOP;
    stop.exits ??= exitsOf(stop);
    for (const { purchase, cost, to } of stop.exits) {
      allowance.left -= 1 + to.routes.length;
      const next = { cost: sum(route.cost, cost), last: { purchase, after: route } };
      const kept = withRoute(to.routes, next);
      if (kept !== to.routes) queue.push([to, next]);
      to.routes = kept;
    }
  }
  restore(instance, end);
  return [...stops.values()].flatMap(({ arrived, routes }) => (arrived ? routes : [])).reduce(withRoute, []);
}

/** Of two routes that cost the same, the one found first stays, and that is the shorter. */
function withRoute(routes: Route[], route: Route): Route[] {
  const beats = (one: Route, other: Route): boolean => one.cost.every((amount, i) => amount <= (other.cost[i] ?? 0));
  return routes.some((other) => beats(other, route))
    ? routes
    : [...routes.filter((other) => !beats(route, other)), route];
}
