import { add } from "../../formula/run/arithmetic.ts";
import type { Budget } from "../../game/model/building.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Actor } from "../../rules/state/actor.ts";
import type { Instance } from "../../rules/state/instance.ts";
import type { Order } from "./history.ts";
import { choosePayment } from "./payment.ts";
import {
  boughtFields,
  hasHeadStart,
  isAllowed,
  makePurchase,
  type PurchaseRecord,
  restore,
  type Stored,
  stateOf,
  storedIn,
} from "./purchase.ts";
import { findRoutes, purchasesOn } from "./routes.ts";

/** How a sheet was paid for. */
export interface Account {
  readonly receipts: PurchaseRecord[];
  /** Things that no purchases bring to where the sheet has them. */
  readonly unreached: Set<Instance>;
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

export function balancesOf(actor: Actor, receipts: readonly PurchaseRecord[]): Balance[] {
  const frame = actor.newFrame();
  return actor.game.budgets.map((budget, i) => {
    const total = budget.total.run(frame);
    const spent = receipts.reduce((all, { cost }) => add(all, cost[i] ?? 0), budget.spent?.run(frame) ?? 0);
    return { budget, total, spent, left: add(total, -spent) };
  });
}

/** Follows the history where it explains the sheet, and searches where it does not. Fills in fields left free. */
export function accountFor(actor: Actor, history: readonly Order[]): Account {
  const things = actor.everything.filter((instance) => fieldsOf(instance).length > 0);
  const sheet = things.map((instance) => [instance, storedIn(instance, fieldsOf(instance))] as const);
  const known = replay(history);
  const explained = new Set(known.map(({ instance }) => instance));
  const rest = things.filter((instance) => !explained.has(instance) && !isAtStart(instance));
  const account = searchFor(actor, rest, known);
  const overspent = balancesOf(actor, account.receipts).some(({ left }) => left < 0);
  const edited = rest.length > 0 || known.length < history.length;
  if (!overspent || !edited || known.length === 0) return account;
  for (const [instance, stored] of sheet) restore(instance, stored);
  return searchFor(actor, [...explained, ...rest], []);
}

/** What a thing has stored before anything is bought for it. */
export function startOf(instance: Instance): Stored {
  const { game } = instance.owner;
  const methods = game.methods.filter((method) => method.for === instance.entityType);
  return fieldsOf(instance).map((field) => {
    if (!hasHeadStart(game, field)) return [field, undefined];
    const caps = field === instance.entityType.main ? methods.map(({ max }) => max ?? Infinity) : [];
    const [value, cap] = [instance.base(field.index) as number, caps.length > 0 ? Math.max(...caps) : Infinity];
    return [field, value > cap ? cap : instance.stored[field.index]];
  });
}

function fieldsOf(instance: Instance): Field[] {
  return boughtFields(instance.owner.game, instance.entityType);
}

function isAtStart(instance: Instance, fields: readonly Field[] = fieldsOf(instance)): boolean {
  const [now, state] = [storedIn(instance, fieldsOf(instance)), stateOf(instance, fields)];
  restore(instance, startOf(instance));
  const same = stateOf(instance, fields) === state;
  restore(instance, now);
  return same;
}

/** Replays the history. Returns the records of the instances whose purchases are all allowed and match the sheet. */
function replay(history: readonly Order[]): PurchaseRecord[] {
  const ends = [...new Set(history.map(({ instance }) => instance))].map((instance) => {
    const fields = fieldsOf(instance);
    return { instance, fields, stored: storedIn(instance, fields), state: stateOf(instance, fields) };
  });
  for (const { instance } of ends) rewind(instance, history);
  const broken = new Set<Instance>();
  const receipts = history.map((order) => {
    if (!isAllowed(order)) broken.add(order.instance);
    return makePurchase(order);
  });
  for (const { instance, fields, state } of ends) if (stateOf(instance, fields) !== state) broken.add(instance);
  for (const { instance, stored } of ends) restore(instance, stored);
  return receipts.filter(({ instance }) => !broken.has(instance));
}

/** Resets an instance to before its purchases. A rolled or awarded number starts at its value less what they added. */
function rewind(instance: Instance, history: readonly Order[]): void {
  const raised = fieldsOf(instance).filter((field) => hasHeadStart(instance.owner.game, field));
  const ends = raised.map(({ index }) => instance.base(index) as number);
  if (raised.length > 0) for (const order of history) if (order.instance === instance) makePurchase(order);
  const starts: Stored = raised.map((field, i) => [field, 2 * (ends[i] ?? 0) - (instance.base(field.index) as number)]);
  restore(instance, [...startOf(instance), ...starts]);
}

function searchFor(actor: Actor, things: readonly Instance[], known: readonly PurchaseRecord[]): Account {
  const allowance = { left: SEARCH };
  const unmarked = new Set(
    [...new Set(things.flatMap(fieldsOf))].filter(
      (field) =>
        field !== field.entityType.main &&
        actor
          .all(field.entityType)
          .every((instance) => instance.stored[field.index] === undefined || isAtStart(instance, [field])),
    ),
  );
  const searched = things.map((instance) => {
    const wanted = fieldsOf(instance).filter(
      (field) => !unmarked.has(field) || instance.stored[field.index] !== undefined,
    );
    const start = startOf(instance);
    return { instance, start, routes: findRoutes(instance, start, wanted, allowance) };
  });
  const reached = searched.filter(({ routes }) => routes.length > 0);
  const left = balancesOf(actor, known).map((balance) => balance.left);
  const choices = reached.map(({ routes }) => routes);
  const payment = choosePayment(choices, left, allowance);
  const found = reached.flatMap(({ instance, start }, i) => {
    const route = payment[i];
    restore(instance, start);
    return route ? purchasesOn(route).map((purchase) => makePurchase({ purchase, instance })) : [];
  });
  return {
    receipts: [...found, ...known],
    unreached: new Set(searched.flatMap(({ instance, routes }) => (routes.length === 0 ? instance : []))),
    certain: allowance.left >= 0,
  };
}
