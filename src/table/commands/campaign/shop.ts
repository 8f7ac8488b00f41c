import type { Command } from "../../protocol/command.ts";
import { gameOf } from "../../rules/rules.ts";
import { find } from "../../state/state.ts";
import type { HandlerResult, Handlers } from "../../transaction.ts";
import { carriedLists, moneyText, offerFor } from "../../treasure/treasure.ts";
import { GEAR, holding } from "../sheets/gear.ts";
import { partWith, pay, refuseParting } from "./stash.ts";

const NO_SHOP = "The shop has closed.";

export const SHOP: Handlers<Extract<Command["type"], `shop.${string}`>> = {
  "shop.open"(transaction, { name, pays, wares }) {
    const lists = carriedLists(gameOf(transaction.state.rules));
    const stray = wares.find((ware) => !lists.find(({ key }) => key === ware.list)?.of?.entry(ware.name));
    if (stray) return `This game has no “${stray.name}” to sell.`;
    const stocked = Object.fromEntries(wares.map((ware) => [transaction.env.mint(), ware]));
    transaction.set(["shop"], { name, pays, wares: stocked });
    transaction.say(`${name} is open for trade`);
    return undefined;
  },

  "shop.close"(transaction) {
    const { shop } = transaction.state;
    if (!shop) return NO_SHOP;
    transaction.set(["shop"], null);
    transaction.say(`${shop.name} closes`);
    return undefined;
  },

  "shop.buy"(transaction, { actor, ware: id }) {
    const { shop } = transaction.state;
    const ware = shop && find(shop.wares, id);
    if (!ware) return shop ? "That is no longer for sale." : NO_SHOP;
    if (ware.stock === 0) return `${ware.name} is sold out.`;
    if (ware.stock !== undefined) transaction.set(["shop", "wares", id, "stock"], ware.stock - 1);
    transaction.marks.topic = "loot";
    return GEAR["gear.add"](transaction, {
      type: "gear.add",
      actor,
      list: ware.list,
      item: { name: ware.name },
      paying: true,
    });
  },

  "shop.sell": (transaction, command) =>
    holding(transaction, command, (thing, list) => {
      const { shop } = transaction.state;
      if (!shop) return NO_SHOP;
      const offer = offerFor(thing, list, shop);
      if (offer.length === 0) return `${shop.name} does not buy ${thing.name}.`;
      const price = offer.map(({ track, amount }) => moneyText(track, amount)).join(" and ");
      transaction.marks.topic = "loot";
      transaction.sayOf(command.actor, ` sells ${thing.name} for ${price}`);
      let refusal: HandlerResult = refuseParting(transaction, thing, 1) ?? partWith(transaction, thing, list, 1);
      for (const { track, amount } of offer) refusal ??= pay(transaction, command.actor, track, amount);
      return refusal;
    }),
};
