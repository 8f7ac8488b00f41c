import { priceOf } from "../../../character/gear.ts";
import { add } from "../../../formula/run/arithmetic.ts";
import { sameName } from "../../../formula/suggest.ts";
import type { DataMap } from "../../../game/document/data.ts";
import { isMap } from "../../../game/document/data.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import type { Instance } from "../../../rules/state/instance.ts";
import { loadActor } from "../../../rules/state/load.ts";
import type { Command } from "../../protocol/command.ts";
import { gameOf } from "../../rules/rules.ts";
import { isLurking } from "../../scenes/sighting.ts";
import { refuseAmount } from "../../sheets/amounts.ts";
import { readPartOfSheet } from "../../sheets/sheet-check.ts";
import { withLoadedActors } from "../../state/loaded-actors.ts";
import { isSame, valueAt } from "../../state/patch.ts";
import { sceneAt } from "../../state/scenes.ts";
import { find } from "../../state/state.ts";
import type { HandlerResult, Handlers, Transaction } from "../../transaction.ts";
import { carriedLists, moneyText, moneyTracks, thingText } from "../../treasure/treasure.ts";
import { visibleCondition } from "../../visibility/visible-condition.ts";
import { redactRefusal } from "../rolls/rolls.ts";
import { countOf, edit, holding, receive } from "../sheets/gear.ts";

const GONE = "That is no longer in the stash.";

export const STASH: Handlers<Extract<Command["type"], `stash.${string}` | `money.${string}`>> = {
  "stash.search"(transaction) {
    const { rules } = transaction.state;
    const game = gameOf(rules);
    const fallen = Object.entries(sceneAt(transaction.state, transaction.scene).actors).filter(
      ([id, { kind, seat, data }]) =>
        kind === "creature" &&
        seat === null &&
        !isLurking(transaction.record(id)) &&
        visibleCondition(transaction.start.cache, rules, id, data).condition === "out",
    );
    if (fallen.length === 0) return "Nobody here has fallen.";
    const [things, money] = [new Map<string, number>(), new Map<Field, number>()];
    for (const [id, { data }] of fallen) {
      const actor = loadActor(game, id, data);
      for (const list of carriedLists(game)) {
        for (const thing of actor.things(list)) {
          const item = valueAt(data, [list.key, thing.id]);
          // A hidden entry, such as fists, and a creature's own attack with no price are parts of its body.
          const isGear = thing.entry ? !thing.entry.hidden : priceOf(thing).some(({ amount }) => amount > 0);
          if (thing.innate || !isGear || !isMap(item) || countOf(thing) === 0) continue;
          stow(transaction, list, item, countOf(thing));
          transaction.set(["actors", id, "data", list.key, thing.id]);
          transaction.markTold(id, { path: [list.key, thing.id] });
          things.set(thing.name, (things.get(thing.name) ?? 0) + countOf(thing));
        }
      }
      for (const track of moneyTracks(game)) {
        const amount = actor.number(track);
        if (amount <= 0) continue;
        fund(transaction, track, amount);
        transaction.set(["actors", id, "data", track.key], 0);
        transaction.markTold(id, { path: [track.key], value: 0 });
        money.set(track, add(money.get(track) ?? 0, amount));
      }
    }
    const found = [...[...things].map((it) => thingText(...it)), ...[...money].map((it) => moneyText(...it))];
    if (found.length === 0) return "The fallen carry nothing worth taking.";
    return loot(transaction, `Found on the fallen: ${found.join(", ")}`);
  },

  "stash.add"(transaction, { things }) {
    const game = gameOf(transaction.state.rules);
    const lists = carriedLists(game);
    const found: string[] = [];
    for (const typed of things) {
      const isListed = lists.some(({ of }) => of?.entry(typed));
      const [, digits = "1", name = typed] =
        (!isListed && /^(\d{1,9}(?:\.\d\d?)?)(?: ?[x×])? +(.+)$/.exec(typed)) || [];
      const count = Number(digits);
      const track = moneyTracks(game).find(({ key, label }) => sameName(key, name) || sameName(label, name));
      if (count === 0 || (!track && !Number.isInteger(count))) return `“${typed}” needs a whole number, 1 or more.`;
      if (track) {
        fund(transaction, track, count);
        found.push(moneyText(track, count));
        continue;
      }
      const list = lists.find(({ of }) => of?.entry(name)) ?? lists[0];
      if (!list) return "This game has nothing that is carried.";
      const read = readPartOfSheet(game, { [list.key]: [{ name }] });
      if (typeof read === "string") return read;
      const item = valueAt(read, [list.key, "1"]);
      if (!isMap(item)) return "An item needs a name.";
      stow(transaction, list, item, count);
      found.push(thingText(item.name, count));
    }
    return loot(transaction, `The party finds ${found.join(", ")}`);
  },

  "stash.put": (transaction, command) =>
    holding(transaction, command, (thing, list, item) => {
      const { actor, quantity = countOf(thing) } = command;
      const refusal = refuseParting(transaction, thing, quantity);
      if (refusal !== undefined) return refusal;
      stow(transaction, list, item, quantity);
      transaction.say({ actor }, ` puts ${thingText(thing.name, quantity)} in the stash`);
      return partWith(transaction, thing, list, quantity);
    }),

  "stash.take"(transaction, { actor, thing: id, quantity = 1 }) {
    const thing = find(transaction.state.stash.things, id);
    if (!thing) return GONE;
    if (quantity > thing.count) return `The stash has only ${thing.count} of those.`;
    const list = carriedLists(gameOf(transaction.state.rules)).find(({ key }) => key === thing.list);
    if (!list) return "The rules have changed, and a sheet has no place for that.";
    const left = thing.count - quantity;
    transaction.set(["stash", "things", id], left > 0 ? { ...thing, count: left } : undefined);
    transaction.say({ actor }, ` takes ${thingText(thing.item.name, quantity)} from the stash, unequipped`);
    return receive(transaction, actor, list, { ...thing.item, ...(quantity > 1 && { quantity }), equipped: false });
  },

  "stash.remove"(transaction, { thing: id }) {
    const thing = find(transaction.state.stash.things, id);
    if (!thing) return GONE;
    transaction.set(["stash", "things", id]);
    transaction.say(`${thingText(thing.item.name, thing.count)} is left behind`);
    return undefined;
  },

  "money.give"(transaction, { actor, to, track: name, amount }) {
    const track = moneyTracks(gameOf(transaction.state.rules)).find(({ key }) => sameName(key, name));
    if (!track) return `This game has no money called “${name}”.`;
    if (actor === to) return "Choose someone else to give it to.";
    const sum = moneyText(track, amount);
    const taker = to === undefined ? "the stash" : { actor: to };
    if (actor !== undefined) transaction.say({ actor }, ` gives ${sum} to `, taker);
    else transaction.say(taker, ` gets ${sum} from the stash`);
    return pay(transaction, actor, track, -amount) ?? pay(transaction, to, track, amount);
  },

  "money.split"(transaction, { actors, track: name }) {
    const track = moneyTracks(gameOf(transaction.state.rules)).find(({ key }) => sameName(key, name));
    if (!track) return `This game has no money called “${name}”.`;
    const takers = [...new Set(actors)];
    if (takers.length === 0) return "Choose who shares it.";
    const share = Math.floor((find(transaction.state.stash.money, track.key) ?? 0) / takers.length);
    if (share === 0) return "The stash has too little to go round.";
    loot(transaction, `The stash is shared out, at ${moneyText(track, share)} each`);
    for (const actor of takers) {
      const refusal = pay(transaction, undefined, track, -share) ?? pay(transaction, actor, track, share);
      if (refusal !== undefined) return refusal;
    }
    return undefined;
  },
};

function loot(transaction: Transaction, sentence: string): undefined {
  transaction.marks.topic = "loot";
  transaction.say(sentence);
}

function stow(transaction: Transaction, list: Field, held: DataMap, count: number): void {
  const { quantity: _quantity, equipped: _equipped, ...item } = held;
  const things = Object.entries(transaction.state.stash.things);
  const [id, like] = things.find(([, it]) => it.list === list.key && isSame(it.item, item)) ?? [transaction.env.mint()];
  transaction.set(["stash", "things", id], { list: list.key, item, count: (like?.count ?? 0) + count });
}

function fund(transaction: Transaction, { key }: Field, amount: number): void {
  transaction.set(["stash", "money", key], add(find(transaction.state.stash.money, key) ?? 0, amount));
}

/** Adds to an actor's money, or the stash's. It is all or nothing, so that no coin is made or lost at a track's bounds. */
export function pay(transaction: Transaction, id: string | undefined, track: Field, amount: number): HandlerResult {
  if (id === undefined) {
    const held = find(transaction.state.stash.money, track.key) ?? 0;
    if (held < -amount) return `The stash has only ${moneyText(track, held)}.`;
    return void fund(transaction, track, amount);
  }
  return withLoadedActors(transaction, (loaded) => {
    const actor = loaded.actor(id);
    const held = actor.base(track.index) as number;
    if (amount < 0 && held < -amount) return `${actor.name} has only ${moneyText(track, held)}.`;
    const refusal = refuseAmount(actor, track, amount);
    if (refusal !== undefined) return redactRefusal(loaded, refusal, () => refuseAmount(actor, track, amount));
    loaded.context.change(actor, track, amount, actor);
    return actor.base(track.index) === add(held, amount) ? undefined : `That would take ${actor.name} past a limit.`;
  });
}

export function refuseParting(transaction: Transaction, thing: Instance, quantity: number): string | undefined {
  if (!thing.entityType.carried || thing.innate) return `${thing.name} cannot be handed over.`;
  if (isLurking(transaction.record(thing.owner.id))) return `${thing.owner.name} is hidden. Reveal them first.`;
  if (countOf(thing) === 0) return `${thing.owner.name} has none of those left.`;
  return quantity > countOf(thing) ? `${thing.owner.name} has only ${countOf(thing)} of those.` : undefined;
}

export function partWith(transaction: Transaction, thing: Instance, list: Field, quantity: number): HandlerResult {
  const [path, left] = [[list.key, thing.id], countOf(thing) - quantity];
  return edit(transaction, thing.owner.id, left === 0 ? { path } : { path: [...path, "quantity"], value: left });
}
