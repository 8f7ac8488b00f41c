import { add } from "../formula/arithmetic.ts";
import type { Budget } from "../game/building.ts";
import type { Field } from "../game/field.ts";
import type { Actor } from "../rules/actor.ts";
import type { Thing } from "../rules/thing.ts";
import type { Order } from "./history.ts";
import { choosePayment } from "./payment.ts";
import {
  boughtFields,
  hasHeadStart,
  isAllowed,
  makePurchase,
  type Receipt,
  restore,
  type Stored,
  stateOf,
  storedIn,
} from "./purchase.ts";
import { findRoutes, purchasesOn } from "./routes.ts";

/** How a sheet was paid for. */
export interface Account {
  readonly receipts: Receipt[];
  /** Things that no purchases bring to where the sheet has them. */
  readonly unreached: Set<Thing>;
  /** False if the search ran out of steps, so that a better order may exist. */
  readonly certain: boolean;
}

export interface Balance {
  readonly budget: Budget;
  readonly total: number;
  readonly spent: number;
  readonly left: number;
}

/** Steps in the search for one sheet: under a second, and far more than any real sheet needs. */
const SEARCH = 1_000_000;

export function balancesOf(actor: Actor, receipts: readonly Receipt[]): Balance[] {
  const frame = actor.newFrame();
  return actor.game.budgets.map((budget, i) => {
    const total = budget.total.run(frame);
    const spent = receipts.reduce((all, { cost }) => add(all, cost[i] ?? 0), budget.spent?.run(frame) ?? 0);
    return { budget, total, spent, left: add(total, -spent) };
  });
}

/** Follows the history where it explains the sheet, and searches where it does not. Fills in fields left free. */
export function accountFor(actor: Actor, history: readonly Order[]): Account {
  const things = actor.everything.filter((thing) => fieldsOf(thing).length > 0);
  const sheet = things.map((thing) => [thing, storedIn(thing, fieldsOf(thing))] as const);
  const known = replay(history);
  const explained = new Set(known.map(({ thing }) => thing));
  const rest = things.filter((thing) => !explained.has(thing) && !isAtStart(thing));
  const account = searchFor(actor, rest, known);
  const overspent = balancesOf(actor, account.receipts).some(({ left }) => left < 0);
  const edited = rest.length > 0 || known.length < history.length;
  if (!overspent || !edited || known.length === 0) return account;
  for (const [thing, stored] of sheet) restore(thing, stored);
  return searchFor(actor, [...explained, ...rest], []);
}

/** What a thing has stored before anything is bought for it. */
export function startOf(thing: Thing): Stored {
  const { game } = thing.owner;
  const methods = game.methods.filter((method) => method.for === thing.shape);
  return fieldsOf(thing).map((field) => {
    if (!hasHeadStart(game, field)) return [field, undefined];
    const caps = field === thing.shape.main ? methods.map(({ max }) => max ?? Infinity) : [];
    const [value, cap] = [thing.base(field.index) as number, caps.length > 0 ? Math.max(...caps) : Infinity];
    return [field, value > cap ? cap : thing.stored[field.index]];
  });
}

function fieldsOf(thing: Thing): Field[] {
  return boughtFields(thing.owner.game, thing.shape);
}

function isAtStart(thing: Thing, fields: readonly Field[] = fieldsOf(thing)): boolean {
  const [now, state] = [storedIn(thing, fieldsOf(thing)), stateOf(thing, fields)];
  restore(thing, startOf(thing));
  const same = stateOf(thing, fields) === state;
  restore(thing, now);
  return same;
}

/** The receipts of those things whose purchases are allowed in this order, and end where the sheet has them. */
function replay(history: readonly Order[]): Receipt[] {
  const ends = [...new Set(history.map(({ thing }) => thing))].map((thing) => {
    const fields = fieldsOf(thing);
    return { thing, fields, stored: storedIn(thing, fields), state: stateOf(thing, fields) };
  });
  for (const { thing } of ends) rewind(thing, history);
  const broken = new Set<Thing>();
  const receipts = history.map((order) => {
    if (!isAllowed(order)) broken.add(order.thing);
    return makePurchase(order);
  });
  for (const { thing, fields, state } of ends) if (stateOf(thing, fields) !== state) broken.add(thing);
  for (const { thing, stored } of ends) restore(thing, stored);
  return receipts.filter(({ thing }) => !broken.has(thing));
}

/** A number with a head start began as far below its present value as its purchases raise it. */
function rewind(thing: Thing, history: readonly Order[]): void {
  const raised = fieldsOf(thing).filter((field) => hasHeadStart(thing.owner.game, field));
  const ends = raised.map(({ index }) => thing.base(index) as number);
  if (raised.length > 0) for (const order of history) if (order.thing === thing) makePurchase(order);
  const starts: Stored = raised.map((field, i) => [field, 2 * (ends[i] ?? 0) - (thing.base(field.index) as number)]);
  restore(thing, [...startOf(thing), ...starts]);
}

function searchFor(actor: Actor, things: readonly Thing[], known: readonly Receipt[]): Account {
  const allowance = { left: SEARCH };
  const unmarked = new Set(
    [...new Set(things.flatMap(fieldsOf))].filter(
      (field) =>
        field !== field.shape.main &&
        actor.all(field.shape).every((thing) => thing.stored[field.index] === undefined || isAtStart(thing, [field])),
    ),
  );
  const searched = things.map((thing) => {
    const wanted = fieldsOf(thing).filter((field) => !unmarked.has(field) || thing.stored[field.index] !== undefined);
    const start = startOf(thing);
    return { thing, start, routes: findRoutes(thing, start, wanted, allowance) };
  });
  const reached = searched.filter(({ routes }) => routes.length > 0);
  const left = balancesOf(actor, known).map((balance) => balance.left);
  const choices = reached.map(({ routes }) => routes);
  const payment = choosePayment(choices, left, allowance);
  const found = reached.flatMap(({ thing, start }, i) => {
    const route = payment[i];
    restore(thing, start);
    return route ? purchasesOn(route).map((purchase) => makePurchase({ purchase, thing })) : [];
  });
  return {
    receipts: [...found, ...known],
    unreached: new Set(searched.flatMap(({ thing, routes }) => (routes.length === 0 ? thing : []))),
    certain: allowance.left >= 0,
  };
}
