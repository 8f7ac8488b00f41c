import { priceOf, quantityOf, refuseGear } from "../../character/gear.ts";
import { stack } from "../../character/stacking.ts";
import { type DataMap, isMap } from "../../game/data.ts";
import type { Field } from "../../game/field.ts";
import { loadHeld } from "../../rules/load.ts";
import type { Thing } from "../../rules/thing.ts";
import type { CommandOf } from "../command.ts";
import type { Draft, Handlers, Outcome } from "../draft.ts";
import { liveActor } from "../live.ts";
import { type Edit, isSame, patched, valueAt } from "../patch.ts";
import { gameOf } from "../rules.ts";
import { readPartOfSheet } from "../sheet-check.ts";
import { staged } from "../stage.ts";
import { nameOf } from "../state.ts";
import { newFraction, rewrite } from "./sheets.ts";

export const GEAR: Handlers<"gear.add" | "gear.drop" | "gear.equip" | "gear.give"> = {
  "gear.add"(draft, { actor, list: name, item, paying }) {
    const game = gameOf(draft.state.rules);
    const list = game.vocabulary.character.member(name);
    if (!list?.holds || list.type.kind !== "list") return `A sheet has no list called “${name}”.`;
    const read = readPartOfSheet(game, { [list.key]: [item] });
    if (typeof read === "string") return read;
    const value = valueAt(read, [list.key, "1"]);
    if (!isMap(value)) return "An item needs a name.";
    const ware = loadHeld(liveActor(game, actor, draft.record(actor).data), list, "", value);
    draft.sayOf(actor, ` ${paying ? "buys" : "gains"} ${itemText(ware)}`);
    const refusal = newFraction(game, {}, read) ?? (paying ? payFor(draft, actor, list, value) : undefined);
    return refusal ?? receive(draft, actor, list, value);
  },

  "gear.drop": (draft, command) =>
    holding(draft, command, (thing, list) => {
      draft.sayOf(command.actor, ` drops ${itemText(thing)}`);
      return edit(draft, command.actor, { path: [list.key, thing.id] });
    }),

  "gear.equip": (draft, command) =>
    holding(draft, command, (thing, list) => {
      const { actor, equipped } = command;
      if (!thing.shape.carried) return "That cannot be put away.";
      draft.sayOf(actor, ` ${equipped ? "equips" : "puts away"} ${thing.name}`);
      return edit(draft, actor, { path: [list.key, thing.id, "equipped"], value: equipped });
    }),

  "gear.give": (draft, command) =>
    holding(draft, command, (thing, list, item) => {
      const held = countOf(thing);
      const { actor, to, quantity = held } = command;
      if (!thing.shape.carried || thing.innate) return `${thing.name} cannot be handed over.`;
      if (to === actor) return "Choose someone else to hand it to.";
      if (held === 0) return `${thing.owner.name} has none of those left.`;
      if (quantity > held) return `${thing.owner.name} has only ${held} of those.`;
      const path = [list.key, thing.id];
      const kept = quantity === held ? { path } : { path: [...path, "quantity"], value: held - quantity };
      const given = { ...item, ...(quantity !== held && { quantity }), equipped: false };
      const handing = ` hands ${itemText(thing, quantity)} to `;
      draft.say({ actor }, handing, { actor: to });
      // Players get no sentence that names one who is hidden.
      if (draft.record(actor).hidden) draft.say(`Someone${handing}`, { actor: to });
      else if (draft.record(to).hidden) draft.say({ actor }, `${handing}someone`);
      return edit(draft, actor, kept) ?? receive(draft, to, list, given);
    }),
};

function payFor(draft: Draft, id: string, list: Field, item: DataMap): Outcome {
  if ((item.quantity ?? 1) !== 1) return "Things are bought one at a time.";
  return staged(draft, (stage) => {
    const actor = stage.actor(id);
    const [ware, listed] = [loadHeld(actor, list, "", item), loadHeld(actor, list, "", { name: item.name })];
    const [asked, offered] = [listed, ware].map((thing) => priceOf(thing).map(({ amount }) => amount));
    if (!draft.isGm && ware.entry && !isSame(asked, offered))
      return `Only the GM can change the price of ${ware.name}.`;
    if (!draft.isGm && offered?.some((amount) => amount < 0) && !ware.entry) return "A price cannot be less than 0.";
    const refusal = refuseGear(ware);
    if (refusal !== undefined) return refusal;
    for (const { payer, track, amount } of priceOf(ware)) {
      stage.scene.change(payer, track, track.goesUp ? amount : -amount, actor);
    }
    return undefined;
  });
}

/** Adds a thing to a list, on a like one where it can. The log has said its name and how many, and nothing else of it. */
function receive(draft: Draft, actor: string, list: Field, item: DataMap): Outcome {
  const id = nextId(draft.record(actor).data, list);
  const refusal = rewrite(draft, actor, patched(draft.record(actor).data, [{ path: [list.key, id], value: item }]));
  if (refusal !== undefined) return refusal;
  return staged(draft, (stage) => {
    const things = stage.actor(actor).things(list);
    const thing = things.find((it) => it.id === id);
    const line = thing && stack(list, thing);
    const { name, quantity, equipped } = item;
    const told = { name, quantity, ...(draft.command.type === "gear.give" && { equipped }) };
    if (line && line !== thing) draft.markTold(actor, { path: [list.key, line.id, "quantity"], value: countOf(line) });
    else draft.markTold(actor, { path: [list.key, id], value: told });
    return undefined;
  });
}

type Holding = CommandOf<"gear.drop" | "gear.equip" | "gear.give">;

function holding(
  draft: Draft,
  { actor, list: key, item: id, named }: Holding,
  work: (thing: Thing, list: Field, item: DataMap) => Outcome,
): Outcome {
  const record = draft.record(actor);
  const game = gameOf(draft.state.rules);
  const list = game.vocabulary.character.member(key);
  const item = list?.holds ? valueAt(record.data, [list.key, id]) : undefined;
  const things = list && isMap(item) ? liveActor(game, actor, record.data).things(list) : [];
  const thing = things.find((it) => it.id === id && it.name === (named ?? it.name));
  return list && thing && isMap(item) ? work(thing, list, item) : `${nameOf(record)} no longer has that.`;
}

/** For a change that the command's own sentence says in full. */
function edit(draft: Draft, actor: string, change: Edit): Outcome {
  draft.markTold(actor, change);
  return rewrite(draft, actor, patched(draft.record(actor).data, [change]));
}

/** Numbered keys sort by themselves, so a thing whose dropping is undone goes back to its place in the list. */
function nextId(data: DataMap, list: Field): string {
  const held = valueAt(data, [list.key]);
  const numbers = Object.keys(isMap(held) ? held : {})
    .map(Number)
    .filter(Number.isSafeInteger);
  return String(Math.max(0, ...numbers) + 1);
}

function countOf(thing: Thing): number {
  const quantity = quantityOf(thing);
  return quantity ? Number(thing.base(quantity.index)) : 1;
}

function itemText(thing: Thing, count: number = countOf(thing)): string {
  return count === 1 ? thing.name : `${count} × ${thing.name}`;
}
