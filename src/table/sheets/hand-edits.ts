// What may be done to links, cards and private fields by hand. Working from the sheets before and after covers every command.
import type { Data } from "../../game/document/data.ts";
import { isMap, own } from "../../game/document/data.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { isPresent, NOBODY } from "../rights.ts";
import { gameOf } from "../rules/rules.ts";
import { isSame, valueAt } from "../state/patch.ts";
import { find, nameOf } from "../state/state.ts";
import type { Transaction } from "../transaction.ts";
import { sheetKindOf } from "./sheet-kinds.ts";

const BY_HAND = /^(actor|gear|stash|shop|money)\./;

/** Refuses a command's changes, or else keeps its line from other players if it touches something private. */
export function vetHandEdits(transaction: Transaction): string | undefined {
  const { start, state, command, sender, isGm, marks } = transaction;
  if (start.state.actors === state.actors || !BY_HAND.test(command.type)) return undefined;
  const game = gameOf(state.rules);
  for (const [id, record] of Object.entries(state.actors)) {
    const before = find(start.state.actors, id)?.data;
    if (!before || before === record.data) continue;
    if (game.vocabulary.sheets.length > 0 && before.sheet !== record.data.sheet)
      return "A sheet cannot change its kind.";
    const kind = sheetKindOf(game, before);
    for (const field of game.vocabulary.character.storable) {
      const [was, is] = [own(before, field.key), own(record.data, field.key)];
      if (isSame(was, is)) continue;
      const isForeign = kind ? !kind.fields.has(field) : field.sheet !== undefined;
      if (isForeign && is !== undefined) return `${nameOf(record)} has no ${field.label.toLowerCase()}.`;
      if (field.isPrivate && !isGm && record.seat !== sender.id) return `${field.label} is not yours to change.`;
      if (field.of?.deck && !isGm && gainsCards(was, is))
        return "Cards come from the deck, by the rules or from the GM.";
      const refusal =
        field.link !== undefined && typeof is === "string" ? refuseLink(transaction, id, field, is) : undefined;
      if (refusal !== undefined) return refusal;
      if (field.isPrivate) marks.readers = [...(marks.readers ?? []), record.seat ?? sender.id];
    }
  }
  return undefined;
}

function gainsCards(was: Data | undefined, is: Data | undefined): boolean {
  if (!isMap(is)) return is !== undefined;
  const isOne = typeof is.name === "string";
  return isOne || Object.keys(is).some((id) => !isMap(was) || valueAt(is, [id, "name"]) !== valueAt(was, [id, "name"]));
}

function refuseLink({ state, sender, isGm }: Transaction, id: string, field: Field, to: string): string | undefined {
  const game = gameOf(state.rules);
  const other = find(state.actors, to);
  if (!other || !isPresent(state, sender, to)) return NOBODY;
  if (!isGm && !other.open) return `${nameOf(other)}'s numbers are the GM's secret.`;
  if (sheetKindOf(game, other.data) !== game.vocabulary.sheet(field.link ?? ""))
    return `${nameOf(other)} is no ${field.link}.`;
  return to === id ? "A sheet cannot link to itself." : undefined;
}
