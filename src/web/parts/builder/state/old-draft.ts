import { holdingFields } from "../../../../character/gear.ts";
import { readHistory } from "../../../../character/points/history.ts";
import { Ledger } from "../../../../character/points/ledger.ts";
import { type DataMap, isMap } from "../../../../game/document/data.ts";
import type { Game } from "../../../../game/model/game.ts";
import { loadActor } from "../../../../rules/state/load.ts";
import type { BuilderChoice } from "../../../../table/sheets/advance/choice.ts";
import { type Edit, patched, valueAt } from "../../../../table/state/patch.ts";

/**
 * The purchases and new gear in a draft that version 0.1.0 left on a device, as edits of the sheet.
 * Its other edits are results, such as the money that was left, and would overwrite what has happened since.
 */
export function choicesIn(edits: readonly Edit[], game: Game, saved: DataMap): BuilderChoice[] {
  const { actor, account } = new Ledger(loadActor(game, "", saved));
  const made = account.receipts.map(({ purchase, instance }) => `${purchase.key}/${instance.path}`);
  const bought = readHistory(loadActor(game, "", patched(saved, edits))).flatMap((order): BuilderChoice[] => {
    if (typeof order === "string") return [];
    const { purchase, instance } = order;
    const index = made.indexOf(`${purchase.key}/${instance.path}`);
    if (index >= 0) {
      made.splice(index, 1);
      return [];
    }
    const isNew = instance.entityType.kind === "group" && !actor.find(instance.entityType, instance.name);
    const buy = { kind: "buy", thing: instance.path, purchase: purchase.key } as const;
    return isNew ? [{ kind: "addEntry", group: instance.entityType.key, name: instance.name }, buy] : [buy];
  });
  const lists = holdingFields(actor).filter(({ type }) => type.kind === "list");
  const taken = lists.flatMap(({ key: field }) => {
    const added = valueAt(patched({}, edits), [field]);
    return Object.values(isMap(added) ? added : {}).flatMap((thing): BuilderChoice[] => {
      if (!isMap(thing) || typeof thing.name !== "string") return [];
      return Array(Math.ceil(Number(thing.quantity ?? 1))).fill({ kind: "take", field, name: thing.name });
    });
  });
  return [...bought, ...taken.map((choice) => ({ ...choice }))];
}
