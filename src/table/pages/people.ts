// A person's numbers are kept on their page. While they are at the table, an actor carries them.

import type { Refusal } from "../protocol/messages.ts";
import { gameOf } from "../rules/rules.ts";
import { readSheet } from "../sheets/sheet-check.ts";
import { isFighting } from "../state/scenes.ts";
import type { TableState } from "../state/state.ts";
import { find, newRecord } from "../state/state.ts";
import type { Transaction } from "../transaction.ts";
import type { Page } from "./page.ts";

/** The person with numbers who has this name. */
export function personNamed({ pages }: TableState, name: unknown): [id: string, page: Page] | undefined {
  if (typeof name !== "string") return undefined;
  return Object.entries(pages).find(([, { title, person }]) => person?.sheet && title === name);
}

/** Brings a person to the transaction's scene, as they last were. Gives their actor's id, or a refusal. */
export function bringPerson(transaction: Transaction, [id, page]: [string, Page], hidden: boolean): string | Refusal {
  const { scene, state } = transaction;
  const [actor, present] = Object.entries(state.actors).find(([, { person }]) => person === id) ?? [];
  if (actor !== undefined) {
    if (present?.scene === scene) return actor;
    if (Object.values(state.fights).some((fight) => isFighting(fight, actor)))
      return { reason: `${page.title} is in a fight in another scene.` };
    transaction.assign(["actors", actor], { scene, place: null });
    return actor;
  }
  const data = readSheet(gameOf(state.rules), { ...page.person?.sheet, name: page.title });
  if (typeof data === "string") return { reason: `${page.title}'s numbers no longer fit the game. ${data}` };
  const portrait = page.person?.portrait ?? null;
  return transaction.create("actors", { ...newRecord("creature", data, scene), hidden, portrait, person: id });
}

/** Keeps the wounds and gear of each person whom a command has taken off the table. */
export function keepPeople(transaction: Transaction): void {
  const { start, state } = transaction;
  if (start.state.actors === state.actors) return;
  for (const [id, { person, data }] of Object.entries(start.state.actors)) {
    if (person === undefined || find(state.actors, id) || !find(state.pages, person)?.person?.sheet) continue;
    transaction.set(["pages", person, "person", "sheet"], data);
  }
}
