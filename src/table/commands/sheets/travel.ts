import type { DataMap } from "../../../game/document/data.ts";
import { isPresent } from "../../rights.ts";
import { gameOf } from "../../rules/rules.ts";
import { newFaults } from "../../sheets/sheet-check.ts";
import { reportOn } from "../../sheets/travel/homecoming.ts";
import { mergeSheets } from "../../sheets/travel/merge-sheets.ts";
import type { Passport } from "../../sheets/travel/passport.ts";
import { afterArrival, commonSheet, placeOf } from "../../sheets/travel/passport.ts";
import { find, nameOf, newRecord } from "../../state/state.ts";
import type { HandlerResult, Handlers, Transaction } from "../../transaction.ts";

const SETTLED = "Those changes are no longer waiting. They were answered, or newer ones have come.";

export const TRAVEL: Handlers<"character.settle"> = {
  "character.settle"(transaction, { actor, homecoming: id, answer }) {
    const { homecoming, data: here } = transaction.record(actor);
    if (homecoming?.id !== id) return SETTLED;
    transaction.set(["actors", actor, "homecoming"]);
    if (answer === "decline") return void transaction.say({ actor }, " stays as they were here");
    if (answer === "separate") {
      const seat = find(transaction.state.seats, homecoming.seat)?.role === "player" ? homecoming.seat : null;
      const other = transaction.create("actors", {
        ...newRecord("character", homecoming.data, transaction.scene),
        seat,
      });
      return void transaction.say({ actor: other }, " comes to the table");
    }
    const game = gameOf(transaction.state.rules);
    const { data } = mergeSheets(game, homecoming.base, here, homecoming.data);
    transaction.say({ actor }, " has the changes that were made elsewhere");
    transaction.assign(["actors", actor], { data, travel: homecoming.travel });
    return newFaults(game, here, data);
  },
};

/** The character at this table of whom a passport is a copy. */
export function knownTraveler(transaction: Transaction, { identity }: Passport): string | undefined {
  const { state, sender } = transaction;
  return Object.entries(state.actors).find(
    ([id, { kind, travel, open }]) =>
      kind === "character" &&
      (travel?.identity ?? id) === identity &&
      isPresent(state, sender, id) &&
      (open || transaction.isGm),
  )?.[0];
}

/** Puts a copy before the GM. It changes nothing of the character until the GM accepts. */
export function bringBack(
  transaction: Transaction,
  actor: string,
  table: string,
  passport: Passport,
  data: DataMap,
): HandlerResult {
  const { sender, state, isGm } = transaction;
  const record = transaction.record(actor);
  if (!isGm && record.seat !== null && record.seat !== sender.id)
    return `${nameOf(record)} is at the table already, and someone else plays them.`;
  const base = commonSheet(placeOf(table, actor), record.travel, passport) ?? record.data;
  const { changes, clashes } = reportOn(gameOf(state.rules), record.data, { base, data });
  if (changes.length + clashes.length === 0)
    return `${nameOf(record)} is at the table already, and this copy has nothing new.`;
  const travel = afterArrival(record.travel, passport, data);
  transaction.set(["actors", actor, "homecoming"], { id: transaction.env.mint(), seat: sender.id, data, base, travel });
  transaction.created.push(actor);
  transaction.say({ actor }, " is brought back, with changes for the GM to look over");
  return undefined;
}
