import { keysOf, sameName, unknown } from "../formula/suggest.ts";
import type { Purchase } from "../game/building.ts";
import { type Data, isMap } from "../game/data.ts";
import type { Actor } from "../rules/actor.ts";
import type { Thing } from "../rules/thing.ts";

/** One purchase, for one entry or for the character. */
export interface Order {
  readonly purchase: Purchase;
  readonly thing: Thing;
}

/** Each line of a character's history in turn, or why it means nothing in this game. */
export function readHistory(actor: Actor): (Order | string)[] {
  const { history } = actor.extra;
  return Array.isArray(history) ? history.map((line) => readOrder(line, actor)) : [];
}

export function orderData({ purchase, thing }: Order): Data {
  return thing === thing.owner ? purchase.key : { [purchase.key]: thing.name };
}

function readOrder(line: Data, actor: Actor): Order | string {
  const [[key, name] = [], ...more] = isMap(line) ? Object.entries(line) : [[line, ""]];
  if (typeof key !== "string" || typeof name !== "string" || more.length > 0) {
    return "each line is one purchase, written as 'purchase: what it was for'";
  }
  const { purchases } = actor.game;
  const purchase = purchases.find((each) => sameName(each.key, key));
  if (!purchase) return unknown("purchase", key, keysOf(purchases));
  const thing = purchase.for === actor.shape ? actor : actor.find(purchase.for, name);
  return thing ? { purchase, thing } : unknown(purchase.for.one, name, purchase.for.entryNames());
}
