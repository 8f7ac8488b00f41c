import { holdingFields } from "../../character/gear.ts";
import { readHistory } from "../../character/history.ts";
import { Ledger } from "../../character/ledger.ts";
import { type DataMap, isMap } from "../../game/data.ts";
import type { Game } from "../../game/game.ts";
import { loadActor } from "../../rules/load.ts";
import type { BuilderChoice } from "../../table/advance/choice.ts";
import { type Edit, patched, valueAt } from "../../table/patch.ts";

/**
 * The purchases and new gear in a draft that version 0.1.0 left on a device, as edits of the sheet.
 * Its other edits are results, such as the money that was left, and would overwrite what has happened since.
 */
export function choicesIn(edits: readonly Edit[], game: Game, saved: DataMap): BuilderChoice[] {
  const { actor, account } = new Ledger(loadActor(game, "", saved));
  const made = account.receipts.map(({ purchase, thing }) => `${purchase.key}/${thing.path}`);
  const bought = readHistory(loadActor(game, "", patched(saved, edits))).flatMap((order): BuilderChoice[] => {
    if (typeof order === "string") return [];
    const { purchase, thing } = order;
    const index = made.indexOf(`${purchase.key}/${thing.path}`);
    if (index >= 0) {
      made.splice(index, 1);
      return [];
    }
    const isNew = thing.shape.kind === "group" && !actor.find(thing.shape, thing.name);
    const buy = { kind: "buy", thing: thing.path, purchase: purchase.key } as const;
    return isNew ? [{ kind: "addEntry", group: thing.shape.key, name: thing.name }, buy] : [buy];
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
