// The same sheet at two prices, by the order of its purchases, and purchases that give something for nothing.

import type { Order } from "../../character/points/history.ts";
import type { PointCost, Stored } from "../../character/points/purchase.ts";
import { boughtFields, isAllowed, makePurchase, restore, stateOf, storedIn } from "../../character/points/purchase.ts";
import { sum } from "../../character/points/routes.ts";
import { feeds, isCounted } from "../../character/points/sources.ts";
import { breach } from "../../character/review.ts";
import type { Node } from "../../formula/check/tree.ts";
import { shown as traced } from "../../formula/explain/trace.ts";
import { nameKey } from "../../formula/suggest.ts";
import type { Purchase } from "../../game/model/building.ts";
import type { Game } from "../../game/model/game.ts";
import type { EntityType } from "../../game/model/sheet/entity-type.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { fieldsRead } from "../../game/model/sheet/field.ts";
import { shown } from "../../rulebook/format.ts";
import type { Actor } from "../../rules/state/actor.ts";
import type { Instance } from "../../rules/state/instance.ts";
import { loadActor } from "../../rules/state/load.ts";
import type { Audit } from "../audit.ts";
import type { Bar, Examined, Flaw } from "../finding.ts";
import { allFields, formulasIn, namesSpelled, nodesOf } from "../search/formulas.ts";
import { orSkip, SearchLimit } from "../search/search-limit.ts";
import { allOf } from "../words.ts";

/** How many purchases may be tried for one group, and how many sheets are followed from one start. */
const MOST_TRIED = 60_000;
const MOST_SHEETS = 80;
/** A free purchase that can be made this many times running is taken to have no end. */
const ENDLESS = 25;

/** A sheet that some purchases lead to. */
interface Visit {
  readonly orders: readonly Order[];
  readonly cost: PointCost;
  readonly stored: readonly Stored[];
  readonly key: string;
  readonly from: Visit | undefined;
}

export function findOrders(audit: Audit): Examined {
  const { game } = audit;
  const skipped: string[] = [];
  const found = new Map<string, Flaw>();
  for (const type of new Set(game.purchases.map((purchase) => purchase.for))) {
    const limit = new SearchLimit(MOST_TRIED);
    orSkip(`The purchases for ${type.about.label.toLowerCase()}`, skipped, () => {
      for (const actor of shoppers(game))
        for (const things of basketsOf(actor, type)) new Walk(audit, things, limit, found).run();
      return [];
    });
  }
  return { flaws: [...found.values()], skipped };
}

/** A new character, and then ones whom the GM has awarded more, since a level may be what allows a purchase. */
function shoppers(game: Game): Actor[] {
  const awards = game.vocabulary.character.fields.filter(({ award, type }) => award && type.kind === "number");
  return (awards.length > 0 ? [0, 20] : [0]).map((more) => {
    const actor = loadActor(game, "", {});
    for (const field of awards) actor.set(field, actor.number(field) + more);
    return actor;
  });
}

/** Each entry that starts unlike the others, alone and then with each other thing whose purchases may change its prices. */
function basketsOf(actor: Actor, type: EntityType): Instance[][] {
  const { purchases } = actor.game;
  const own = purchases.filter((purchase) => purchase.for === type);
  const prices = own.flatMap(({ costs }) => costs.map(({ amount }) => amount));
  const named = namesSpelled(
    nodesOf([...formulasIn(own), ...allFields(actor.game).flatMap((field) => field.formula?.node ?? [])]),
  );
  const unlike = (things: readonly Instance[]): Instance[] => {
    const keyOf = (thing: Instance): string =>
      named.has(nameKey(thing.name))
        ? thing.name
        : stateOf(
            thing,
            thing.entityType.fields.filter(({ kind, index }) => kind === "field" && index > 0),
          );
    return things.filter((thing, index) => things.findIndex((other) => keyOf(other) === keyOf(thing)) === index);
  };
  const looksAround = nodesOf(formulasIn(prices)).some((node) => node.kind === "field" && node.of.kind === "self");
  const movers = new Set(
    purchases
      .filter(({ sets }) => sets.some(({ field }) => prices.some((price) => feeds(price)(field))))
      .map((it) => it.for),
  );
  const firsts = unlike(actor.all(type).slice(0, 200));
  const pairs = firsts.flatMap((first) =>
    [...(looksAround ? movers : [])].flatMap((other) =>
      unlike(
        actor
          .all(other)
          .filter((it) => it !== first)
          .slice(0, 200),
      ).map((second) => [first, second]),
    ),
  );
  return [...firsts.map((first) => [first]), ...pairs];
}

/** Follows the purchases for one or two things, shortest first, and tries each two in both orders. */
class Walk {
  private readonly fields: readonly Field[][];
  private readonly orders: readonly Order[];

  constructor(
    private readonly audit: Audit,
    private readonly things: readonly Instance[],
    private readonly limit: SearchLimit,
    /** By the purchases that each is about. */
    private readonly found: Map<string, Flaw>,
  ) {
    const { game } = audit;
    this.fields = things.map(({ entityType }) => boughtFields(game, entityType));
    this.orders = things.flatMap((instance) =>
      game.purchases.filter((it) => it.for === instance.entityType).map((purchase) => ({ purchase, instance })),
    );
  }

  run(): void {
    const start = this.visit(
      [],
      this.audit.game.budgets.map(() => 0),
      undefined,
    );
    const [visits, seen] = [[start], new Set([start.key])];
    for (const here of visits) {
      const steps = this.orders.flatMap((order) => this.buy(here, order) ?? []);
      for (const [index, next] of steps.entries()) {
        this.checkFree(here, next);
        for (const other of steps.slice(index + 1)) this.checkSwap(next, other);
        if (!seen.has(next.key) && visits.length < MOST_SHEETS) visits.push(next);
        seen.add(next.key);
      }
    }
    this.goTo(start);
  }

  private visit(orders: readonly Order[], cost: PointCost, from: Visit | undefined): Visit {
    const stored = this.things.map((thing, index) => storedIn(thing, this.fields[index] ?? []));
    return {
      orders,
      cost,
      stored,
      from,
      key: this.things.map((thing, index) => stateOf(thing, this.fields[index] ?? [])).join(),
    };
  }

  private goTo({ stored }: Visit): void {
    for (const [index, thing] of this.things.entries()) restore(thing, stored[index] ?? []);
  }

  private buy(from: Visit, order: Order): Visit | undefined {
    this.limit.spend();
    this.goTo(from);
    if (!isAllowed(order)) return undefined;
    const { instance } = order;
    const faults = (): number =>
      this.audit.game.rules
        .filter((rule) => !rule.warn && rule.for === instance.entityType)
        .flatMap((rule) => breach(rule, instance)).length + outOfBounds(instance);
    const before = faults();
    const { cost } = makePurchase(order);
    return faults() > before ? undefined : this.visit([...from.orders, order], sum(from.cost, cost), from);
  }

  private checkSwap(one: Visit, other: Visit): void {
    const [first, second] = [lastOrder(one), lastOrder(other)];
    const [a, b] = [this.buy(one, second), this.buy(other, first)];
    if (!a || !b || a.key !== b.key) return;
    const [cheap, dear] = isCheaper(a.cost, b.cost) ? [a, b] : [b, a];
    if (!isCheaper(cheap.cost, dear.cost)) return;
    const swapped = cheap.orders.slice(-2).map(({ purchase }) => purchase);
    this.note("swap", [...swapped, ...cheap.orders.map(({ purchase }) => purchase)], 2, () => {
      const extra = dear.cost.map((amount, index) => amount - (cheap.cost[index] ?? 0));
      const isShared = cheap.cost.some((amount, index) => amount !== 0 && !extra[index]);
      const [low, high] = [cheap, dear].map(({ cost }) => this.price(cost, extra));
      const bars = [cheap, dear].map((visit): Bar => {
        const value = visit.cost.reduce((all, amount, index) => all + (extra[index] ? amount : 0), 0);
        return { label: this.route(visit), value, text: shown(value), isMarked: visit === dear };
      });
      const text = `${this.change(cheap)} for ${low} in one order (${this.route(cheap)}) and for ${high} in another (${this.route(dear)})${isShared ? ", besides what both spend from other budgets" : ""}.`;
      return { text, size: 0.9, chart: { title: "The price of the same sheet", bars } };
    });
  }

  private checkFree(here: Visit, next: Visit): void {
    const { purchase, instance } = lastOrder(next);
    const earlier = ancestorsOf(next).find(({ key }) => key === next.key);
    if (earlier && isCheaper(next.cost, earlier.cost)) {
      const loop = next.orders.slice(earlier.orders.length).map((order) => order.purchase);
      const gain = earlier.cost.map((amount, index) => amount - (next.cost[index] ?? 0));
      const text = `Buying ${loop.map(({ label }) => `“${label}”`).join(" and then ")} leaves the sheet as it was and gives back ${this.price(gain, gain)}, as often as anyone likes.`;
      this.note("loop", loop, loop.length, () => ({ text, size: 1 }));
    }
    if (earlier || next.cost.some((amount, index) => amount > (here.cost[index] ?? 0))) return;
    if (this.isEndless(next)) {
      this.note("free", [purchase], 1, () => ({
        text: `“${purchase.label}” costs nothing and can be bought without end: ${ENDLESS} times over, it still costs 0.`,
        size: 1,
      }));
    } else if (isFreeByAccident(purchase) && next.cost.every((amount, index) => amount === here.cost[index])) {
      this.goTo(here);
      const read = [...new Set(purchase.costs.flatMap(({ amount }) => fieldsRead(amount.node)))].filter(
        (field) => field.entityType === instance.entityType && field.kind !== "inner",
      );
      const state = allOf(read.map((field) => `${field.label.toLowerCase()} is ${shown(traced(instance.get(field)))}`));
      const formula = purchase.costs.map(({ amount }) => amount.text).join(", ");
      this.note("free", [purchase], 1, () => ({
        text: `“${purchase.label}” gives something for nothing: its cost, ${formula}, comes to 0${state ? ` while ${state}` : ""}.`,
        size: 0.4,
      }));
    }
  }

  private isEndless(from: Visit): boolean {
    let here = from;
    for (let times = 1; times < ENDLESS; times++) {
      const next = this.buy(here, lastOrder(from));
      const isPaidFor = this.fields.flat().some((field) => isCounted(this.audit.game, field));
      if (
        !next ||
        isPaidFor ||
        next.key === here.key ||
        next.cost.some((amount, index) => amount > (here.cost[index] ?? 0))
      )
        return false;
      here = next;
    }
    return true;
  }

  /** Keeps the first, and so the shortest, example of each flaw. The first `count` purchases are the ones at fault. */
  private note(
    what: string,
    purchases: readonly Purchase[],
    count: number,
    describe: () => Pick<Flaw, "text" | "size" | "chart">,
  ): void {
    const names = purchases.map(({ key }) => key);
    const key = `${what} ${names.slice(0, count).sort()}`;
    if (this.found.has(key)) return;
    const { audit } = this;
    const place = audit.place("purchases", names[0] ?? "", "cost");
    this.found.set(key, {
      kind: "order",
      subjects: [...new Set(names)],
      place,
      command: audit.again("order"),
      ...describe(),
    });
  }

  /** "One skill goes from rank 0 to rank 1" */
  private change(end: Visit): string {
    const start = ancestorsOf(end).at(-1) ?? end;
    const read = (visit: Visit, thing: Instance, field: Field): string => {
      this.goTo(visit);
      return `${field.label.toLowerCase()} ${shown(traced(thing.base(field.index)))}`;
    };
    const changes = this.things.flatMap((thing, index) => {
      const changed =
        this.fields[index]?.filter((field) => read(start, thing, field) !== read(end, thing, field)) ?? [];
      const [before, after] = [start, end].map((visit) => allOf(changed.map((field) => read(visit, thing, field))));
      const who =
        thing === thing.owner ? "The character" : this.things.length > 1 ? thing.name : `One ${thing.entityType.one}`;
      return changed.length > 0 ? `${who} goes from ${before} to ${after}` : [];
    });
    return changes.length > 0 ? changes.join(", and ").replace(", and The", ", and the") : "The same sheet can be had";
  }

  private route({ orders }: Visit): string {
    const names = orders.map(({ purchase, instance }) =>
      this.things.length > 1 && instance !== instance.owner ? `${purchase.label} ${instance.name}` : purchase.label,
    );
    const runs = names.flatMap((name, index) => {
      const length = names.slice(index).findIndex((other) => other !== name);
      const times = length < 0 ? names.length - index : length;
      return name === names[index - 1] ? [] : times > 1 ? `${name} ${times} times` : name;
    });
    return runs.join(", then ");
  }

  /** An amount in each of the budgets that `among` uses. */
  private price(cost: PointCost, among: PointCost): string {
    return allOf(
      this.audit.game.budgets.flatMap(({ label }, index) =>
        among[index] ? `${shown(cost[index] ?? 0)} ${label.toLowerCase()}` : [],
      ),
    );
  }
}

function lastOrder({ orders }: Visit): Order {
  return orders.at(-1) as Order;
}

function ancestorsOf({ from }: Visit): Visit[] {
  return from ? [from, ...ancestorsOf(from)] : [];
}

export function isCheaper(one: PointCost, other: PointCost): boolean {
  return (
    one.every((amount, index) => amount <= (other[index] ?? 0)) &&
    one.some((amount, index) => amount < (other[index] ?? 0))
  );
}

function outOfBounds(instance: Instance): number {
  return instance.entityType.fields.filter(({ kind, index, min, max }) => {
    const value = kind === "field" && (min || max) ? (instance.base(index) as number) : undefined;
    return value !== undefined && ((min && value < instance.number(min)) || (max && value > instance.number(max)));
  }).length;
}

/** A purchase with no cost, or with a 0 written in it, is meant to be free. */
function isFreeByAccident({ costs }: Purchase): boolean {
  const saysFree = (node: Node): boolean =>
    node.kind === "if" ? saysFree(node.yes) || saysFree(node.no) : node.kind === "constant" && node.value === 0;
  return costs.some(({ amount }) => !saysFree(amount.node));
}
