import type { Budget, Purchase } from "../game/building.ts";
import { type DataMap, isMap, own } from "../game/data.ts";
import { findTarget } from "../game/targets.ts";
import { defined } from "../game/thing-data.ts";
import type { Actor } from "../rules/actor.ts";
import { refuseRequirements } from "../rules/costs.ts";
import { loadActor } from "../rules/load.ts";
import { saveActor } from "../rules/save.ts";
import type { Thing } from "../rules/thing.ts";
import { type Account, accountFor, type Balance, balancesOf, startOf } from "./account.ts";
import { forgetLocked } from "./choices.ts";
import { orderData, readHistory } from "./history.ts";
import { boughtFields, costOf, isAllowed, makePurchase, onOffer, type Receipt, restore } from "./purchase.ts";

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

  quotes(thing: Thing, balances: readonly Balance[] = this.balances): Quote[] {
    return onOffer(thing).map((purchase) => {
      const cost = costOf({ purchase, thing });
      const costs = balances.map((balance, i) => ({ ...balance, amount: cost[i] ?? 0 })).filter(({ amount }) => amount);
      const short = costs.find(({ amount, left }) => amount > Math.max(0, left));
      const refusal =
        refuseRequirements(purchase.requires, thing.newFrame()) ??
        (short && `${short.budget.label}: this takes ${short.amount}, with ${Math.max(0, short.left)} left.`);
      return { purchase, costs, refusal };
    });
  }

  /** Makes a purchase, or changes nothing and gives the refusal. */
  buy(purchase: Purchase, thing: Thing): string | undefined {
    const quote = this.quotes(thing).find((each) => each.purchase === purchase);
    if (!quote) return `${purchase.label} is not on offer for ${thing.name}.`;
    if (quote.refusal !== undefined) return quote.refusal;
    const frame = thing.newFrame();
    const tracks = purchase.sets.filter(({ field }) => field.kind === "track");
    const levels = tracks.map(({ field, to }) => [field, to.run(frame)] as const);
    this.account.receipts.push(makePurchase({ purchase, thing }));
    for (const [field, level] of levels) thing.set(field, level);
    return undefined;
  }

  lastFor(thing: Thing): Receipt | undefined {
    return this.account.receipts.findLast((receipt) => receipt.thing === thing);
  }

  /** Undoes a thing's latest purchase. One that no purchases explain goes back to its start. */
  takeBack(thing: Thing): void {
    const { receipts, unreached } = this.account;
    const last = this.lastFor(thing);
    if (last) receipts.splice(receipts.lastIndexOf(last), 1);
    else unreached.delete(thing);
    restore(thing, last?.before ?? startOf(thing));
    forgetLocked(thing);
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
  for (const { thing, before } of receipts.toReversed()) restore(thing, before);
  for (const thing of old.actor.everything) if (!old.account.unreached.has(thing)) restore(thing, startOf(thing));
  const ledger = old.on(change(old.save()));
  for (const receipt of receipts) {
    const thing = ledger.actor.everything.find(({ path }) => path === receipt.thing.path);
    const order = thing && { purchase: receipt.purchase, thing };
    if (order && isAllowed(order)) ledger.account.receipts.push(makePurchase(order));
  }
  for (const thing of ledger.actor.everything) forgetLocked(thing);
  return ledger.save();
}

/** What the GM overrides is a gift, which no budget pays for. */
function unboughtOverrides({ game, extra }: Actor): DataMap {
  const overrides = isMap(extra.overrides) ? Object.entries(extra.overrides) : [];
  return defined(
    overrides.filter(([path]) => {
      const target = findTarget(path, game.vocabulary);
      return typeof target === "string" || !boughtFields(game, target.field.shape).includes(target.field);
    }),
  );
}
