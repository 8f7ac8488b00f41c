import type { Node } from "../../formula/check/tree.ts";
import { walk } from "../../formula/check/walk.ts";
import type { Budget, Purchase } from "../../game/model/building.ts";
import type { GameFormula } from "../../game/model/formula.ts";
import type { Game } from "../../game/model/game.ts";
import type { Requirement } from "../../game/model/play/cost.ts";
import type { EntityType } from "../../game/model/sheet/entity-type.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Possible } from "./possible.ts";
import { ANYTHING, canBe, union } from "./possible.ts";
import type { Reckoner } from "./reckoner.ts";
import type { SearchLimit } from "./search-limit.ts";

/** Past this many states of one entry, its purchases are taken to go on without end. */
const MOST_STATES = 150;

/** What the purchases for one group, or for the character, can come to. */
export interface Shopping {
  /** By bought field. One that is missing may be anything. */
  readonly values: ReadonlyMap<Field, Possible>;
  /** Each purchase that can never be made, with the furthest that anyone gets toward it. */
  readonly barred: ReadonlyMap<Purchase, Barrier>;
}

export type Barrier =
  | { readonly kind: "offer" }
  | { readonly kind: "requirement"; readonly requirement: Requirement }
  | { readonly kind: "price"; readonly budget: Budget; readonly price: number; readonly most: number };

const PROGRESS = ["offer", "requirement", "price"];

interface State {
  readonly pinned: ReadonlyMap<Field, Possible>;
  /** The least that has been paid to get here, by budget. */
  readonly paid: readonly number[];
}

/** Makes every purchase that any character might, in every order, on one entry. */
export function shop(
  game: Game,
  type: EntityType,
  starts: ReadonlyMap<Field, Possible>,
  reckoner: Reckoner,
  limit: SearchLimit,
): Shopping {
  const purchases = game.purchases.filter((purchase) => purchase.for === type);
  const totals = game.budgets.map(({ total }) => reckoner.of(total.node, game.vocabulary.character).high);
  // A purchase that gives points back can pay for any other.
  const isRefunded = game.budgets.map((budget) =>
    game.purchases.some((it) => it.costs.some((cost) => cost.budget === budget && isRefund(cost.amount.node))),
  );
  const barred = new Map<Purchase, Barrier>(purchases.map((purchase) => [purchase, { kind: "offer" }]));

  const buy = (purchase: Purchase, { pinned, paid }: State): State[] => {
    limit.spend();
    const reckon = ({ node }: GameFormula): Possible => reckoner.of(node, type, { pinned });
    const stop = (barrier: Barrier): State[] => {
      const known = barred.get(purchase);
      if (known && PROGRESS.indexOf(barrier.kind) > PROGRESS.indexOf(known.kind)) barred.set(purchase, barrier);
      return [];
    };
    if (purchase.when && !canBe(reckon(purchase.when), true)) return [];
    const requirement = purchase.requires.find(({ test }) => !canBe(reckon(test), true));
    if (requirement) return stop({ kind: "requirement", requirement });
    const after = game.budgets.map((budget, index) => {
      const cost = purchase.costs.find((each) => each.budget === budget);
      return (paid[index] ?? 0) + (cost && !isRefunded[index] ? Math.max(0, reckon(cost.amount).low) : 0);
    });
    const short = after.findIndex((price, index) => price > Math.max(0, totals[index] ?? 0));
    const budget = game.budgets[short];
    if (budget) return stop({ kind: "price", budget, price: after[short] ?? 0, most: totals[short] ?? 0 });
    barred.delete(purchase);
    const set = purchase.sets.flatMap(({ field, to }) => (starts.has(field) ? [[field, reckon(to)] as const] : []));
    return [{ pinned: new Map([...pinned, ...set]), paid: after }];
  };

  const free = game.budgets.map(() => 0);
  const states: State[] = [{ pinned: starts, paid: free }];
  const cheapest = new Map([[keyOf(starts), free]]);
  for (const state of states) {
    if (states.length > MOST_STATES) {
      for (const purchase of purchases) buy(purchase, { pinned: new Map(), paid: free });
      return { values: new Map(), barred };
    }
    for (const { pinned, paid } of purchases.flatMap((purchase) => buy(purchase, state))) {
      const known = cheapest.get(keyOf(pinned));
      const least = paid.map((price, index) => Math.min(price, known?.[index] ?? price));
      if (known?.every((price, index) => price === least[index])) continue;
      cheapest.set(keyOf(pinned), least);
      states.push({ pinned, paid: least });
    }
  }
  const valuesOf = (field: Field): Possible => union(states.map(({ pinned }) => pinned.get(field) ?? ANYTHING));
  return { values: new Map([...starts.keys()].map((field) => [field, valuesOf(field)])), barred };
}

function keyOf(pinned: State["pinned"]): string {
  return [...pinned.values()]
    .map(({ values, low, high }) => values?.toSorted().join() ?? `${low} to ${high}`)
    .join("|");
}

function isRefund(cost: Node): boolean {
  return walk(cost).some(
    (node) => (node.kind === "unary" && node.op === "-") || (node.kind === "constant" && Number(node.value) < 0),
  );
}
