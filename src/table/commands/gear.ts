import { priceOf, refuseGear } from "../../character/gear.ts";
import { type DataMap, isMap } from "../../game/data.ts";
import type { Field } from "../../game/field.ts";
import { loadHeld } from "../../rules/load.ts";
import type { CommandOf } from "../command.ts";
import type { Draft, Handlers, Outcome } from "../draft.ts";
import { type Edit, patched, valueAt } from "../patch.ts";
import { gameOf } from "../rules.ts";
import { readPartOfSheet } from "../sheet-check.ts";
import { staged } from "../stage.ts";
import { nameOf } from "../state.ts";
import { rewrite } from "./sheets.ts";

export const GEAR: Handlers<"gear.add" | "gear.drop" | "gear.equip" | "gear.give"> = {
  "gear.add"(draft, { actor, list: name, item, paying }) {
    const game = gameOf(draft.state.rules);
    const list = game.vocabulary.character.member(name);
    if (!list?.holds || list.type.kind !== "list") return `A sheet has no list called “${name}”.`;
    const read = readPartOfSheet(game, { [list.key]: [item] });
    if (typeof read === "string") return read;
    const value = valueAt(read, [list.key, "1"]);
    if (!isMap(value)) return "An item needs a name.";
    draft.sayOf(actor, ` ${paying ? "buys" : "gains"} ${itemText(value)}`);
    const refusal = paying ? payFor(draft, actor, list, value) : undefined;
    return refusal ?? edit(draft, actor, { path: nextPath(draft, actor, list.key), value });
  },

  "gear.drop": (draft, command) =>
    holding(draft, command, (item, path) => {
      draft.sayOf(command.actor, ` drops ${itemText(item)}`);
      return edit(draft, command.actor, { path });
    }),

  "gear.equip": (draft, command) =>
    holding(draft, command, (item, path) => {
      const { actor, list, equipped } = command;
      if (!gameOf(draft.state.rules).vocabulary.character.member(list)?.of?.carried) return "That cannot be put away.";
      draft.sayOf(actor, ` ${equipped ? "equips" : "puts away"} ${item.name}`);
      return edit(draft, actor, { path: [...path, "equipped"], value: equipped });
    }),

  "gear.give": (draft, command) =>
    holding(draft, command, (item, path) => {
      const held = quantityOf(item);
      const { actor, list, to, quantity = held } = command;
      if (to === actor) return "Choose someone else to hand it to.";
      if (quantity > held) return `${nameOf(draft.record(actor))} has only ${held} of those.`;
      const given = quantity === held ? item : { ...item, quantity };
      const kept = quantity === held ? { path } : { path: [...path, "quantity"], value: held - quantity };
      draft.say({ actor }, ` hands ${itemText(given)} to `, { actor: to });
      return edit(draft, actor, kept) ?? edit(draft, to, { path: nextPath(draft, to, list), value: given });
    }),
};

function payFor(draft: Draft, id: string, list: Field, item: DataMap): Outcome {
  if (quantityOf(item) !== 1) return "Things are bought one at a time.";
  return staged(draft, (stage) => {
    const actor = stage.actor(id);
    const ware = loadHeld(actor, list, "", item);
    const refusal = refuseGear(ware);
    if (refusal !== undefined) return refusal;
    for (const { payer, track, amount } of priceOf(ware)) {
      stage.scene.change(payer, track, track.goesUp ? amount : -amount, actor);
    }
    return undefined;
  });
}

type Holding = CommandOf<"gear.drop" | "gear.equip" | "gear.give">;

function holding(
  draft: Draft,
  { actor, list, item }: Holding,
  work: (item: DataMap, path: string[]) => Outcome,
): Outcome {
  const record = draft.record(actor);
  const isHeld = gameOf(draft.state.rules).vocabulary.character.member(list)?.holds;
  const found = valueAt(record.data, [list, item]);
  return isHeld && isMap(found) ? work(found, [list, item]) : `${nameOf(record)} no longer has that.`;
}

function edit(draft: Draft, actor: string, change: Edit): Outcome {
  return rewrite(draft, actor, patched(draft.record(actor).data, [change]));
}

/** Numbered keys sort by themselves, so a thing whose dropping is undone goes back to its place in the list. */
function nextPath(draft: Draft, actor: string, list: string): string[] {
  const held = valueAt(draft.record(actor).data, [list]);
  const numbers = Object.keys(isMap(held) ? held : {})
    .map(Number)
    .filter(Number.isSafeInteger);
  return [list, String(Math.max(0, ...numbers) + 1)];
}

function quantityOf({ quantity }: DataMap): number {
  return typeof quantity === "number" ? quantity : 1;
}

function itemText(item: DataMap): string {
  return quantityOf(item) === 1 ? String(item.name) : `${quantityOf(item)} × ${item.name}`;
}
