import type { Balance } from "../../character/account.ts";
import { Ledger } from "../../character/ledger.ts";
import { unpaidGear } from "../../character/purse.ts";
import { review } from "../../character/review.ts";
import type { Actor } from "../../rules/actor.ts";
import { loadActor } from "../../rules/load.ts";
import type { Terms } from "../advance/access.ts";
import { type BuilderChoice, choicesText, choiceText } from "../advance/choice.ts";
import { makeChoice } from "../advance/make-choice.ts";
import type { Draft, Handlers } from "../draft.ts";
import { gameOf } from "../rules.ts";
import { newFaults, readSheet } from "../sheet-check.ts";
import { find, nameOf, newRecord } from "../state.ts";
import { NO_SEAT } from "./seats.ts";
import { rewrite } from "./sheets.ts";

/** How many saved drafts a character remembers. A device that lags by more would have to be away for as many saves. */
const DRAFTS_KEPT = 20;

export const BUILDING: Handlers<"character.add" | "character.advance" | "character.reopen"> = {
  "character.add"(draft, { data, seat: chosen, draft: id }) {
    const seat = draft.isGm ? (chosen ?? null) : draft.sender.id;
    if (seat !== null && !find(draft.state.seats, seat)) return NO_SEAT;
    if (id !== undefined && Object.values(draft.state.actors).some(({ drafts }) => drafts?.includes(id))) {
      return "That character is at the table already.";
    }
    const sheet = readSheet(gameOf(draft.state.rules), data);
    if (typeof sheet === "string") return sheet;
    // It may have been saved in the middle of another table's fight.
    const { fighting: _fighting, initiative: _initiative, ...calm } = sheet;
    const actor = draft.create("actors", { ...newRecord("character", calm), seat, ...(id && { drafts: [id] }) });
    const overridden = Object.keys(sheet.overrides ?? {}).length > 0 || sheet.creature === true;
    draft.say({ actor }, ` comes to the table${overridden ? ", with some values set by hand" : ""}`);
    if (!draft.isGm) tellProblems(draft, actor);
    return undefined;
  },

  "character.advance"(draft, { actor, choices, draft: id }) {
    const record = draft.record(actor);
    const { data: saved, reopened = false, drafts = [] } = record;
    if (id !== undefined && drafts.includes(id)) return "These changes have been saved already.";
    const game = gameOf(draft.state.rules);
    const sheet = loadActor(game, actor, saved);
    if (sheet.isCreature) return `${nameOf(record)} is a creature, and is changed on its sheet.`;
    const made = sheet.meter.run(() => makeAll(sheet, choices, { saved, open: reopened, mayAward: draft.isGm }));
    if (typeof made === "string") return made;
    const { ledger, before, told } = made;
    const name = ledger.actor.name.trim();
    if (name === "") return "Every character needs a name.";
    if (told.length === 0) return "There is nothing to save.";
    const data = { ...ledger.save(), name };
    draft.sayOf(actor, ` ${reopened ? "is rebuilt" : "advances"}: ${choicesText(told)}`);
    for (const text of spending(before, ledger.balances)) draft.sayOf(actor, `: ${text}`);
    draft.set(["actors", actor, "reopened"]);
    if (id !== undefined) draft.set(["actors", actor, "drafts"], [...drafts, id].slice(-DRAFTS_KEPT));
    return newFaults(game, saved, data) ?? rewrite(draft, actor, data);
  },

  "character.reopen"(draft, { actor, reopened }) {
    const record = draft.record(actor);
    if (record.kind !== "character") return `${nameOf(record)} is a creature, and is changed on its sheet.`;
    draft.set(["actors", actor, "reopened"], reopened || undefined);
    draft.sayOf(actor, reopened ? " is reopened: the builder can change what was saved" : " is fixed as saved again");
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
function tellProblems(draft: Draft, actor: string): void {
  const sheet = loadActor(gameOf(draft.state.rules), actor, draft.record(actor).data);
  for (const { message } of [...review(sheet).problems, ...unpaidGear(sheet)]) {
    draft.sayToGm({ actor }, ` needs a look. ${message}`);
  }
}
