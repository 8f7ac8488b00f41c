import { Ledger } from "../../src/character/points/ledger.ts";
import { review } from "../../src/character/review.ts";
import { loadActor } from "../../src/rules/state/load.ts";
import { bundled } from "../support/games.ts";

export const dinosaurs = bundled("death-and-dinosaurs");
export const alea = bundled("alea-iacta-est");

export const problemsOf = (actor) => review(actor).problems.map(({ message }) => message);
export const warningsOf = (actor) => review(actor).warnings.map(({ message }) => message);
export const spentBy = (actor) =>
  Object.fromEntries(review(actor).balances.map(({ budget, spent }) => [budget.key, spent]));

export const entryOf = (ledger, name) => ledger.actor.everything.find((thing) => thing.name === name);

/** Makes purchases written as "Raise rank: Stealth". Gives the character as saved and loaded, or the first refusal. */
export function buying(actor, ...orders) {
  const ledger = new Ledger(actor);
  for (const order of orders) {
    const [key, name] = order.split(": ");
    const purchase = actor.game.purchases.find((each) => each.key === key);
    const refusal = ledger.buy(purchase, name ? entryOf(ledger, name) : ledger.actor);
    if (refusal) return refusal;
  }
  return loadActor(actor.game, actor.id, ledger.save());
}
