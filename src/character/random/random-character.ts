import type { Dice } from "../../formula/run/frame.ts";
import type { DataMap } from "../../game/document/data.ts";
import type { Budget, Method } from "../../game/model/building.ts";
import type { Game } from "../../game/model/game.ts";
import { RunContext } from "../../rules/run-context.ts";
import type { Actor } from "../../rules/state/actor.ts";
import type { Instance } from "../../rules/state/instance.ts";
import { loadActor } from "../../rules/state/load.ts";
import { unmadeChoices } from "../choices.ts";
import { buyGear, holdingFields, wares } from "../gear.ts";
import { givesScores, isScored, rollMethod } from "../methods.ts";
import { balancesOf } from "../points/account.ts";
import { Ledger, type Quote } from "../points/ledger.ts";
import { isCounted, sourcesOf } from "../points/sources.ts";
import { brokenRules, reviewLedger } from "../review.ts";
import { Chance } from "./chance.ts";
import { arm, equip, isSkilled, wieldedWith } from "./outfit.ts";
import { mendRules, spendCounted } from "./round-out.ts";

const ATTEMPTS = 30;
/** A game may offer a purchase for nothing, and without end. */
const MOST_PURCHASES = 2_000;
/** Steps taken on what the budgets count directly, before purchases can use up the same points. */
const COUNTED_FIRST = 4;
const FIRST_NAMES =
  "Ada Bram Cleo Dov Esme Faro Gwen Hugo Ines Juno Kit Lev Mara Nico Oda Pia Quill Rafe Suri Teo Uma Vik Wren Yara Zed";
const LAST_NAMES =
  "Ash Baptiste Crow Dunn Eze Flint Garza Holt Ito Jarvis Kade Lund Moss Novak Okoro Pike Reyes Sato Thorn Vance";

/** A random character, legal wherever the rules allow one. It keeps what `start` gives, such as a name or a level. */
export function randomCharacter(game: Game, dice: Dice, start: DataMap = {}): DataMap {
  const chance = new Chance(dice);
  const name = start.name || [FIRST_NAMES, LAST_NAMES].map((names) => chance.pick(names.split(" "))).join(" ");
  let best = { data: start, faults: Infinity };
  for (let attempt = 0; attempt < ATTEMPTS && best.faults > 0; attempt++) {
    const ledger = new Ledger(loadActor(game, "", { ...start, name }));
    const fit = build(ledger, chance);
    const { problems, warnings } = reviewLedger(ledger);
    const faults = 100 * problems.length + warnings.length + Number(!fit);
    if (faults < best.faults) best = { data: ledger.save(), faults };
  }
  return best.data;
}

/** Says whether the character came out skilled with its weapon. */
function build(ledger: Ledger, chance: Chance): boolean {
  const { actor } = ledger;
  const { methods, vocabulary, roles } = actor.game;
  for (const group of vocabulary.groups) {
    const method = methods.find((each) => each.for === group);
    if (method && !isScored(actor, group)) followMethod(actor, method, chance);
  }
  for (const field of holdingFields(actor)) {
    if (field.type.kind === "list" || actor.get(field) !== null) continue;
    chance.shuffled(wares(actor, field)).some((ware) => buyGear(field, ware) === undefined);
  }
  choose(actor, chance);
  const isDemanded = mendRules(ledger, chance);
  const weapon = arm(actor, chance);
  const skill = weapon && wieldedWith(weapon);
  spendCounted(ledger, chance, COUNTED_FIRST);
  spend(ledger, skill, chance);
  spendCounted(ledger, chance, MOST_PURCHASES);
  // Does not shop in a list that the rules made the character pick from, such as classes.
  equip(actor, chance, (field) => !isCounted(actor.game, field) && (field.of?.carried || !isDemanded(field)));
  choose(actor, chance);
  mendRules(ledger, chance);
  return !skill || !roles.check?.unskilled || isSkilled(skill);
}

function followMethod(actor: Actor, method: Method, chance: Chance): void {
  rollMethod(new RunContext(chance.dice), actor, method);
  const { main } = method.for;
  if (method.array && main) {
    const left = [...method.array];
    for (const instance of actor.all(method.for))
      instance.set(main, left.splice(chance.dice.draw(left.length, null, "") - 1, 1)[0]);
  }
  if (givesScores(method) || !main) return;
  const things = actor.all(method.for);
  const least = (instance: Instance): number => method.min ?? (instance.base(main.index) as number);
  for (const instance of things) instance.set(main, least(instance));
  const most = method.max ?? Math.max(...things.map(least)) + 10;
  const spent = (): string =>
    balancesOf(actor, [])
      .map((balance) => balance.spent)
      .join();
  const [unspent, broken] = [spent(), brokenRules(actor, false).length];
  const middle = things.reduce((all, instance) => all + (most - least(instance)) / 2, 0);
  // If a budget also pays for other things, scores get half of it now, and whatever is left over later.
  const isShared = (budget: Budget): boolean =>
    sourcesOf(budget.spent, actor.game).includes(method.for) &&
    (actor.game.purchases.some(({ costs }) => costs.some((cost) => cost.budget === budget)) ||
      sourcesOf(budget.spent, actor.game).some(
        (entityType) => entityType !== method.for && entityType !== actor.entityType,
      ));
  let open = [...things];
  // Where no budget counts these numbers, they stop at the middle of their range on average.
  for (let raises = 0; raises < MOST_PURCHASES && (raises < middle || spent() !== unspent); raises++) {
    const instance = chance.pick(open);
    if (!instance) break;
    const score = instance.base(main.index) as number;
    instance.set(main, score + 1);
    const overspent = balancesOf(actor, []).some(
      ({ budget, total, left }) => left < (isShared(budget) ? total / 2 : 0),
    );
    if (score < most && !overspent && brokenRules(actor, false).length <= broken) continue;
    instance.set(main, score);
    open = open.filter((other) => other !== instance);
  }
}

/** Spends on a handful of favorites, and takes on more only when those can use nothing that is left. */
function spend(ledger: Ledger, first: Instance | undefined, chance: Chance): void {
  const { actor } = ledger;
  const shapes = [...new Set(actor.game.purchases.map((purchase) => purchase.for))];
  const queues = shapes.map((entityType) => {
    const things = chance.shuffled(
      actor.all(entityType).filter((instance) => instance !== first && !instance.entry?.hidden),
    );
    return things.sort((a, b) => Number(isSkilled(b)) - Number(isSkilled(a)));
  });
  // A group in which only some entries are active holds rare abilities, so just one is taken from it at a time.
  const more = (count: number): Instance[] =>
    queues.flatMap((queue, i) => queue.splice(0, shapes[i]?.active ? 1 : count));
  for (let i = 0; first && i < 3; i++) improve(ledger, first);
  const bought = (instance?: Instance): number =>
    ledger.account.receipts.filter((receipt) => receipt.instance === instance).length;
  let favorites = [...(first ? [first] : []), ...more(9)];
  for (let made = 0; made < MOST_PURCHASES; made++) {
    if (favorites.length === 0) favorites = more(4);
    // Of two picks the less advanced wins, so that the points are spread.
    const [instance] = [chance.favor(favorites), chance.favor(favorites)].sort((a, b) => bought(a) - bought(b));
    if (!instance) return;
    if (!improve(ledger, instance)) favorites = favorites.filter((other) => other !== instance);
  }
}

/** Makes one purchase for an instance. Those that raise its main number go last, which is usually the cheaper order. */
function improve(ledger: Ledger, instance: Instance, free = 0): boolean {
  const raises = ({ purchase }: Quote): number =>
    Number(purchase.sets.some(({ field }) => field === instance.entityType.main));
  const [quote] = ledger
    .quotes(instance)
    .filter(({ refusal, costs }) => refusal === undefined && costs.every(({ amount }) => amount > 0))
    .sort((a, b) => raises(a) - raises(b));
  if (!quote) return false;
  const broken = brokenRules(ledger.actor, false).length;
  ledger.buy(quote.purchase, instance);
  // A free purchase is taken only on the way to one that costs something.
  const legal = brokenRules(ledger.actor, false).length <= broken;
  if (legal && (quote.costs.length > 0 || (free < 3 && improve(ledger, instance, free + 1)))) return true;
  ledger.takeBack(instance);
  return false;
}

function choose(actor: Actor, chance: Chance): void {
  for (const instance of actor.everything) {
    for (const field of unmadeChoices(instance)) {
      const choice = field.of ? chance.pick(actor.all(field.of)) : chance.pick(field.choices)?.key;
      instance.set(field, choice ?? (field.type.kind === "text" ? "To be discovered in play" : undefined));
    }
  }
}
