import { priceOf, quantityOf, refuseGear } from "../../../character/gear.ts";
import { stack } from "../../../character/stacking.ts";
import { type DataMap, isMap } from "../../../game/document/data.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import type { Instance } from "../../../rules/state/instance.ts";
import { loadHeld } from "../../../rules/state/load.ts";
import type { CommandOf } from "../../protocol/command.ts";
import { gameOf } from "../../rules/rules.ts";
import { isUnseen } from "../../scenes/sighting.ts";
import { readPartOfSheet } from "../../sheets/sheet-check.ts";
import { withLoadedActors } from "../../state/loaded-actors.ts";
import { type Edit, isSame, patched, valueAt } from "../../state/patch.ts";
import { nameOf } from "../../state/state.ts";
import type { HandlerResult, Handlers, Transaction } from "../../transaction.ts";
import { thingText } from "../../treasure/treasure.ts";
import { newFraction, rewrite } from "./sheets.ts";

export const GEAR: Handlers<"gear.add" | "gear.drop" | "gear.equip" | "gear.give"> = {
  "gear.add"(transaction, { actor, list: name, item, paying }) {
    const game = gameOf(transaction.state.rules);
    const list = game.vocabulary.character.member(name);
    if (!list?.holds || list.type.kind !== "list") return `A sheet has no list called “${name}”.`;
    const read = readPartOfSheet(game, { [list.key]: [item] });
    if (typeof read === "string") return read;
    const value = valueAt(read, [list.key, "1"]);
    if (!isMap(value)) return "An item needs a name.";
    const ware = loadHeld(transaction.start.cache.actor(game, actor, transaction.record(actor).data), list, "", value);
    transaction.sayOf(actor, ` ${paying ? "buys" : "gains"} ${itemText(ware)}`);
    const refusal = newFraction(game, {}, read) ?? (paying ? payFor(transaction, actor, list, value) : undefined);
    return refusal ?? receive(transaction, actor, list, value);
  },

  "gear.drop": (transaction, command) =>
    holding(transaction, command, (instance, list) => {
      transaction.sayOf(command.actor, ` drops ${itemText(instance)}`);
      return edit(transaction, command.actor, { path: [list.key, instance.id] });
    }),

  "gear.equip": (transaction, command) =>
    holding(transaction, command, (instance, list) => {
      const { actor, equipped } = command;
      if (!instance.entityType.carried) return "That cannot be put away.";
      transaction.sayOf(actor, ` ${equipped ? "equips" : "puts away"} ${instance.name}`);
      return edit(transaction, actor, { path: [list.key, instance.id, "equipped"], value: equipped });
    }),

  "gear.give": (transaction, command) =>
    holding(transaction, command, (instance, list, item) => {
      const held = countOf(instance);
      const { actor, to, quantity = held } = command;
      if (!instance.entityType.carried || instance.innate) return `${instance.name} cannot be handed over.`;
      if (to === actor) return "Choose someone else to hand it to.";
      if (held === 0) return `${instance.owner.name} has none of those left.`;
      if (quantity > held) return `${instance.owner.name} has only ${held} of those.`;
      const path = [list.key, instance.id];
      const kept = quantity === held ? { path } : { path: [...path, "quantity"], value: held - quantity };
      const given = { ...item, ...(quantity !== held && { quantity }), equipped: false };
      const handing = ` hands ${itemText(instance, quantity)} to `;
      transaction.say({ actor }, handing, { actor: to });
      // Players do not see a sentence that names a hidden actor, so they get a second one that says "someone".
      if (isUnseen(transaction.state, actor)) transaction.say(`Someone${handing}`, { actor: to });
      else if (isUnseen(transaction.state, to)) transaction.say({ actor }, `${handing}someone`);
      return edit(transaction, actor, kept) ?? receive(transaction, to, list, given);
    }),
};

function payFor(transaction: Transaction, id: string, list: Field, item: DataMap): HandlerResult {
  if ((item.quantity ?? 1) !== 1) return "Things are bought one at a time.";
  return withLoadedActors(transaction, (loaded) => {
    const actor = loaded.actor(id);
    const [ware, listed] = [loadHeld(actor, list, "", item), loadHeld(actor, list, "", { name: item.name })];
    const [asked, offered] = [listed, ware].map((instance) => priceOf(instance).map(({ amount }) => amount));
    if (!transaction.isGm && ware.entry && !isSame(asked, offered))
      return `Only the GM can change the price of ${ware.name}.`;
    if (!transaction.isGm && offered?.some((amount) => amount < 0) && !ware.entry)
      return "A price cannot be less than 0.";
    const refusal = refuseGear(ware);
    if (refusal !== undefined) return refusal;
    for (const { payer, track, amount } of priceOf(ware)) {
      loaded.context.change(payer, track, track.goesUp ? amount : -amount, actor);
    }
    return undefined;
  });
}

/** Adds an item to a list, stacking it if possible. The caller has logged only its name and quantity. */
export function receive(transaction: Transaction, actor: string, list: Field, item: DataMap): HandlerResult {
  const id = nextId(transaction.record(actor).data, list);
  const refusal = rewrite(
    transaction,
    actor,
    patched(transaction.record(actor).data, [{ path: [list.key, id], value: item }]),
  );
  if (refusal !== undefined) return refusal;
  return withLoadedActors(transaction, (loaded) => {
    const things = loaded.actor(actor).things(list);
    const instance = things.find((it) => it.id === id);
    const line = instance && stack(list, instance);
    const { name, quantity, equipped } = item;
    const arrivesPutAway = ["gear.give", "stash.take"].includes(transaction.command.type);
    const told = { name, quantity, ...(arrivesPutAway && { equipped }) };
    if (line && line !== instance)
      transaction.markTold(actor, { path: [list.key, line.id, "quantity"], value: countOf(line) });
    else transaction.markTold(actor, { path: [list.key, id], value: told });
    return undefined;
  });
}

type Holding = Omit<CommandOf<"gear.drop">, "type">;

export function holding(
  transaction: Transaction,
  { actor, list: key, item: id, named }: Holding,
  work: (instance: Instance, list: Field, item: DataMap) => HandlerResult,
): HandlerResult {
  const record = transaction.record(actor);
  const game = gameOf(transaction.state.rules);
  const list = game.vocabulary.character.member(key);
  const item = list?.holds ? valueAt(record.data, [list.key, id]) : undefined;
  const things = list && isMap(item) ? transaction.start.cache.actor(game, actor, record.data).things(list) : [];
  const instance = things.find((it) => it.id === id && it.name === (named ?? it.name));
  return list && instance && isMap(item) ? work(instance, list, item) : `${nameOf(record)} no longer has that.`;
}

/** For a change that the command's own sentence says in full. */
export function edit(transaction: Transaction, actor: string, change: Edit): HandlerResult {
  transaction.markTold(actor, change);
  return rewrite(transaction, actor, patched(transaction.record(actor).data, [change]));
}

/** Numbered keys sort by themselves, so a thing whose dropping is undone goes back to its place in the list. */
function nextId(data: DataMap, list: Field): string {
  const held = valueAt(data, [list.key]);
  const numbers = Object.keys(isMap(held) ? held : {})
    .map(Number)
    .filter(Number.isSafeInteger);
  return String(Math.max(0, ...numbers) + 1);
}

export function countOf(instance: Instance): number {
  const quantity = quantityOf(instance);
  return quantity ? Number(instance.base(quantity.index)) : 1;
}

function itemText(instance: Instance, count: number = countOf(instance)): string {
  return thingText(instance.name, count);
}
