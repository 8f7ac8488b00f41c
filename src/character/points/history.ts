import { keysOf, sameName, unknown } from "../../formula/suggest.ts";
import { type Data, isMap } from "../../game/document/data.ts";
import type { Purchase } from "../../game/model/building.ts";
import type { Actor } from "../../rules/state/actor.ts";
import type { Instance } from "../../rules/state/instance.ts";

/** One purchase, for one entry or for the character. */
export interface Order {
  readonly purchase: Purchase;
  readonly instance: Instance;
}

/** Each line of a character's history in turn, or why it means nothing in this game. */
export function readHistory(actor: Actor): (Order | string)[] {
  const { history } = actor.extra;
  return Array.isArray(history) ? history.map((line) => readOrder(line, actor)) : [];
}

export function orderData({ purchase, instance }: Order): Data {
  return instance === instance.owner ? purchase.key : { [purchase.key]: instance.name };
}

function readOrder(line: Data, actor: Actor): Order | string {
  const [[key, name] = [], ...more] = isMap(line) ? Object.entries(line) : [[line, ""]];
  if (typeof key !== "string" || typeof name !== "string" || more.length > 0) {
    return "each line is one purchase, written as 'purchase: what it was for'";
  }
  const { purchases } = actor.game;
  const purchase = purchases.find((each) => sameName(each.key, key));
  if (!purchase) return unknown("purchase", key, keysOf(purchases));
  const instance = purchase.for === actor.entityType ? actor : actor.find(purchase.for, name);
  return instance ? { purchase, instance } : unknown(purchase.for.one, name, purchase.for.entryNames());
}
