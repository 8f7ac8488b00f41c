import type { Balance } from "../../../character/points/account.ts";
import { Ledger } from "../../../character/points/ledger.ts";
import { unpaidGear } from "../../../character/purse.ts";
import { review } from "../../../character/review.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import { loadActor } from "../../../rules/state/load.ts";
import { gameOf } from "../../rules/rules.ts";
import type { Terms } from "../../sheets/advance/access.ts";
import { type BuilderChoice, choicesText, choiceText } from "../../sheets/advance/choice.ts";
import { makeChoice } from "../../sheets/advance/make-choice.ts";
import { newFaults, readSheet } from "../../sheets/sheet-check.ts";
import { afterArrival } from "../../sheets/travel/passport.ts";
import { find, nameOf, newRecord } from "../../state/state.ts";
import type { Handlers, Transaction } from "../../transaction.ts";
import { NO_SEAT } from "../seats.ts";
import { rewrite } from "./sheets.ts";
import { bringBack, knownTraveler } from "./travel.ts";

/** How many saved drafts a character remembers. A device that lags by more would have to be away for as many saves. */
const DRAFTS_KEPT = 20;

export const BUILDING: Handlers<"character.add" | "character.advance" | "character.reopen"> = {
  "character.add"(transaction, { data, seat: chosen, draft: id, traveler }) {
    const seat = transaction.isGm ? (chosen ?? null) : transaction.sender.id;
    if (seat !== null && !find(transaction.state.seats, seat)) return NO_SEAT;
    if (id !== undefined && Object.values(transaction.state.actors).some(({ drafts }) => drafts?.includes(id))) {
      return "That character is at the table already.";
    }
    const sheet = readSheet(gameOf(transaction.state.rules), data);
    if (typeof sheet === "string") return sheet;
    // It may have been saved in the middle of another table's fight.
    const { fighting: _fighting, initiative: _initiative, ...calm } = sheet;
    const known = traveler && knownTraveler(transaction, traveler.passport);
    if (traveler && known) return bringBack(transaction, known, traveler.table, traveler.passport, calm);
    const actor = transaction.create("actors", {
      ...newRecord("character", calm, transaction.isGm ? transaction.state.scene : transaction.scene),
      seat,
      ...(id && { drafts: [id] }),
      ...(traveler && { travel: afterArrival(undefined, traveler.passport, calm) }),
    });
    const overridden = Object.keys(sheet.overrides ?? {}).length > 0 || sheet.creature === true;
    transaction.say({ actor }, ` comes to the table${overridden ? ", with some values set by hand" : ""}`);
    if (!transaction.isGm) tellProblems(transaction, actor);
    return undefined;
  },

  "character.advance"(transaction, { actor, choices, draft: id }) {
    const record = transaction.record(actor);
    const { data: saved, reopened = false, drafts = [] } = record;
    if (id !== undefined && drafts.includes(id)) return "These changes have been saved already.";
    const game = gameOf(transaction.state.rules);
    const sheet = loadActor(game, actor, saved);
    if (sheet.isCreature) return `${nameOf(record)} is a creature, and is changed on its sheet.`;
    const made = sheet.meter.run(() => makeAll(sheet, choices, { saved, open: reopened, mayAward: transaction.isGm }));
    if (typeof made === "string") return made;
    const { ledger, before, told } = made;
    const name = ledger.actor.name.trim();
    if (name === "") return "Every character needs a name.";
    if (told.length === 0) return "There is nothing to save.";
    const data = { ...ledger.save(), name };
    transaction.sayOf(actor, ` ${reopened ? "is rebuilt" : "advances"}: ${choicesText(told)}`);
    for (const text of spending(before, ledger.balances)) transaction.sayOf(actor, `: ${text}`);
    transaction.set(["actors", actor, "reopened"]);
    if (id !== undefined) transaction.set(["actors", actor, "drafts"], [...drafts, id].slice(-DRAFTS_KEPT));
    return newFaults(game, saved, data) ?? rewrite(transaction, actor, data);
  },

  "character.reopen"(transaction, { actor, reopened }) {
    const record = transaction.record(actor);
    if (record.kind !== "character") return `${nameOf(record)} is a creature, and is changed on its sheet.`;
    transaction.set(["actors", actor, "reopened"], reopened || undefined);
    transaction.sayOf(
      actor,
      reopened ? " is reopened: the builder can change what was saved" : " is fixed as saved again",
    );
    return undefined;
  },
};

/** Makes every choice and puts each into words, or gives the first refusal. */
function makeAll(
  sheet: Actor,
  choices: readonly BuilderChoice[],
  terms: Terms,
): { ledger: Ledger; before: Balance[]; told: string[] } | string {
  let ledger = new Ledger(sheet);
  const before = ledger.balances;
  const told: string[] = [];
  for (const choice of choices) {
    const text = choiceText(choice, ledger.actor);
    const made = makeChoice(ledger, choice, terms);
    if (typeof made === "string") return `Nothing was saved, because of “${text}”. ${made}`;
    told.push(text);
    ledger = made;
  }
  return { ledger, before, told };
}

function spending(before: readonly Balance[], after: readonly Balance[]): string[] {
  return after.flatMap(({ budget, left }, i) =>
    left === before[i]?.left ? [] : `${budget.label} left ${before[i]?.left} → ${left}`,
  );
}

/** A player's new character is let in whatever it holds, so the GM reads what the rules have against it. */
function tellProblems(transaction: Transaction, actor: string): void {
  const sheet = loadActor(gameOf(transaction.state.rules), actor, transaction.record(actor).data);
  for (const { message } of [...review(sheet).problems, ...unpaidGear(sheet)]) {
    transaction.sayToGm({ actor }, ` needs a look. ${message}`);
  }
}
