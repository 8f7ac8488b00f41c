import { type DataMap, isMap, own } from "../../game/document/data.ts";
import { defined } from "../../game/load/sheet/instance-data.ts";
import { findTarget } from "../../game/load/sheet/targets.ts";
import type { Budget, Purchase } from "../../game/model/building.ts";
import type { Actor } from "../../rules/state/actor.ts";
import type { Instance } from "../../rules/state/instance.ts";
import { loadActor } from "../../rules/state/load.ts";
import { saveActor } from "../../rules/state/save.ts";
import { refuseRequirements } from "../../rules/steps/costs.ts";
import { forgetLocked } from "../choices.ts";
import { type Account, accountFor, type Balance, balancesOf, startOf } from "./account.ts";
import { orderData, readHistory } from "./history.ts";
import { boughtFields, costOf, isAllowed, makePurchase, onOffer, type PurchaseRecord, restore } from "./purchase.ts";

/** A purchase on offer. */
export interface Quote {
  readonly purchase: Purchase;
  /** Empty when it is free. */
  readonly costs: readonly { readonly budget: Budget; readonly amount: number }[];
  readonly refusal: string | undefined;
}

/** A character's purchases in order, with what they cost. It works on a copy, and `save` gives the result. */
export class Ledger {
  /** The copy, free of wounds and effects, which must not change what anything costs. */
  readonly actor: Actor;
  readonly account: Account;
  private readonly setAside: DataMap;

  constructor(original: Actor) {
    const { game, id } = original;
    const data = saveActor(original);
    const { fighting, effects } = game.vocabulary.builtIn;
    const passing = [fighting, effects, game.roles.health].flatMap((field) => field?.key ?? []);
    this.setAside = defined([...passing, "overrides"].map((key) => [key, own(data, key)]));
    const rested = defined(Object.entries(data).filter(([key]) => !passing.includes(key)));
    this.actor = loadActor(game, id, { ...rested, overrides: unboughtOverrides(original) }, original.meter);
    const history = readHistory(this.actor).filter((order) => typeof order !== "string");
    this.account = accountFor(this.actor, history);
  }

  /** A ledger for the same character, with other data. */
  on(data: DataMap): Ledger {
    return new Ledger(loadActor(this.actor.game, this.actor.id, data, this.actor.meter));
  }

  get balances(): Balance[] {
    return balancesOf(this.actor, this.account.receipts);
  }

  quotes(instance: Instance, balances: readonly Balance[] = this.balances): Quote[] {
    return onOffer(instance).map((purchase) => {
      const cost = costOf({ purchase, instance });
      const costs = balances.map((balance, i) => ({ ...balance, amount: cost[i] ?? 0 })).filter(({ amount }) => amount);
      const short = costs.find(({ amount, left }) => amount > Math.max(0, left));
      const refusal =
        refuseRequirements(purchase.requires, instance.newFrame()) ??
        (short && `${short.budget.label}: this takes ${short.amount}, with ${Math.max(0, short.left)} left.`);
      return { purchase, costs, refusal };
    });
  }

  /** Makes a purchase, or changes nothing and gives the refusal. */
  buy(purchase: Purchase, instance: Instance): string | undefined {
    const quote = this.quotes(instance).find((each) => each.purchase === purchase);
    if (!quote) return `${purchase.label} is not on offer for ${instance.name}.`;
    if (quote.refusal !== undefined) return quote.refusal;
    const frame = instance.newFrame();
    const tracks = purchase.sets.filter(({ field }) => field.kind === "track");
    const levels = tracks.map(({ field, to }) => [field, to.run(frame)] as const);
    this.account.receipts.push(makePurchase({ purchase, instance }));
    for (const [field, level] of levels) instance.set(field, level);
    return undefined;
  }

  lastFor(instance: Instance): PurchaseRecord | undefined {
    return this.account.receipts.findLast((receipt) => receipt.instance === instance);
  }

  /** Undoes an instance's latest purchase. If it has no purchases on record, it is reset to its starting values. */
  takeBack(instance: Instance): void {
    const { receipts, unreached } = this.account;
    const last = this.lastFor(instance);
    if (last) receipts.splice(receipts.lastIndexOf(last), 1);
    else unreached.delete(instance);
    restore(instance, last?.before ?? startOf(instance));
    forgetLocked(instance);
  }

  save(): DataMap {
    const { receipts } = this.account;
    const history = receipts.length > 0 ? receipts.map(orderData) : undefined;
    return defined(Object.entries({ ...saveActor(this.actor), overrides: undefined, ...this.setAside, history }));
  }
}

/** Changes what purchases start from, such as a class, and then makes again each one that is still allowed. */
export function rebuilt(actor: Actor, change: (data: DataMap) => DataMap): DataMap {
  const old = new Ledger(actor);
  const receipts = old.account.receipts.splice(0);
  for (const { instance, before } of receipts.toReversed()) restore(instance, before);
  for (const instance of old.actor.everything)
    if (!old.account.unreached.has(instance)) restore(instance, startOf(instance));
  const ledger = old.on(change(old.save()));
  for (const receipt of receipts) {
    const instance = ledger.actor.everything.find(({ path }) => path === receipt.instance.path);
    const order = instance && { purchase: receipt.purchase, instance };
    if (order && isAllowed(order)) ledger.account.receipts.push(makePurchase(order));
  }
  for (const instance of ledger.actor.everything) forgetLocked(instance);
  return ledger.save();
}

/** The GM's overrides, without those on fields that purchases set. An override is never charged to a budget. */
function unboughtOverrides({ game, extra }: Actor): DataMap {
  const overrides = isMap(extra.overrides) ? Object.entries(extra.overrides) : [];
  return defined(
    overrides.filter(([path]) => {
      const target = findTarget(path, game.vocabulary);
      return typeof target === "string" || !boughtFields(game, target.field.entityType).includes(target.field);
    }),
  );
}
