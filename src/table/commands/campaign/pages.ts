import type { Game } from "../../../game/model/game.ts";
import { creatureData } from "../../fights/creatures.ts";
import { LIMITS } from "../../limits.ts";
import type { Viewer } from "../../log/log.ts";
import {
  hasSecrets,
  LINK,
  linksIn,
  readLink,
  withBracketLinks,
  withoutSecrets,
  writeLink,
} from "../../pages/markup.ts";
import type { Page, Showing } from "../../pages/page.ts";
import { EVERYONE, mayRead, mayWrite, newPage, THE_PARTY, tidyFolder } from "../../pages/page.ts";
import { linkedPage } from "../../pages/reading.ts";
import { writeRecap } from "../../pages/recap.ts";
import type { Command, CommandOf } from "../../protocol/command.ts";
import { gameOf } from "../../rules/rules.ts";
import { mergeText } from "../../sheets/merge-text.ts";
import { find } from "../../state/state.ts";
import type { HandlerResult, Handlers, Transaction } from "../../transaction.ts";
import { NO_SEAT } from "../seats.ts";

export type PageDraft = CommandOf<"page.import">["pages"][number];

/** The refusal for both a page that was not shown and one that does not exist. */
const NO_PAGE = "That page is no longer in the journal.";

export const PAGES: Handlers<Extract<Command["type"], `page.${string}`>> = {
  "page.add"(transaction, { party, ...draft }) {
    const { isGm, sender, state } = transaction;
    if (draft.person && (party || !isGm)) return "Only the GM keeps people.";
    const page = pageFrom(gameOf(state.rules), draft);
    if (typeof page === "string") return page;
    const owner = party ? THE_PARTY : isGm ? null : sender.id;
    const owned = Object.values(state.pages).filter((it) => it.owner === owner);
    if (owner !== null && owned.length >= LIMITS.kept)
      return `${party ? "The party" : "A player"} can keep ${LIMITS.kept} pages. Remove some first.`;
    const id = transaction.create("pages", { ...page, owner, text: "", ...(party && { readers: "all" }) });
    return write(transaction, id, page.text);
  },

  "page.import"(transaction, { pages }) {
    const game = gameOf(transaction.state.rules);
    const added: [string, Page][] = [];
    for (const draft of pages) {
      const page = pageFrom(game, draft);
      if (typeof page === "string") return `${draft.title}: ${page}`;
      added.push([transaction.env.mint(), page]);
    }
    transaction.set(["pages"], { ...transaction.state.pages, ...Object.fromEntries(added) });
    return undefined;
  },

  "page.write": (transaction, { page: id, text, from }) =>
    writing(transaction, id, (page) => write(transaction, id, mergeText(from, page.text, text))),

  "page.set": (transaction, { page: id, title, folder, person }) =>
    writing(transaction, id, (page) => {
      if (title !== undefined && title !== page.title) relink(transaction, id, page, title);
      transaction.assign(["pages", id], { title, folder: folder && tidyFolder(folder) });
      if (!person) return undefined;
      if (!page.person) return "That page is not about a person.";
      const sheet = person.numbers && creatureData(gameOf(transaction.state.rules), person.numbers);
      if (typeof sheet === "string") return sheet;
      const [actor] = Object.entries(transaction.state.actors).find(([, it]) => it.person === id) ?? [];
      if (sheet !== undefined && actor !== undefined) return `${page.title} is at the table. Change their sheet there.`;
      transaction.assign(["pages", id, "person"], { line: person.line, portrait: person.portrait, sheet });
      return undefined;
    }),

  "page.show": (transaction, { page: id, seats }) =>
    writing(transaction, id, ({ title, readers }) => {
      const { state, sender, isGm, env } = transaction;
      const names = seats?.flatMap((seat) => find(state.seats, seat)?.name ?? []);
      if (names?.length !== seats?.length) return NO_SEAT;
      if (seats?.length === 0) return "Choose who sees it.";
      transaction.set(
        ["pages", id, "readers"],
        seats && readers !== "all" ? [...new Set([...readers, ...seats])] : "all",
      );
      const showing: Showing = { page: id, at: env.now };
      if (isGm && seats) for (const seat of seats) transaction.set(["showing", seat], showing);
      else if (isGm) transaction.set(["showing"], { [EVERYONE]: showing });
      if (seats) transaction.marks.readers = [sender.id, ...seats];
      transaction.marks.topic = "shown";
      transaction.say("“", title, `” is shown to ${names?.join(", ") ?? "everyone"}`);
      return undefined;
    }),

  "page.hide": (transaction, { page: id }) =>
    writing(transaction, id, ({ title, owner }) => {
      if (owner === THE_PARTY) return "Every player writes this page, so it cannot be kept from them.";
      transaction.set(["pages", id, "readers"], []);
      transaction.sayToGm(`“${title}” is no longer shown`);
      return undefined;
    }),

  "page.lower"(transaction) {
    transaction.set(["showing"], {});
    return undefined;
  },

  "page.remove"(transaction, { pages: ids }) {
    const { pages } = transaction.state;
    const going = new Set(ids);
    for (const id of going) {
      const refusal = writing(transaction, id, () => undefined);
      if (refusal !== undefined) return refusal;
    }
    transaction.set(["pages"], Object.fromEntries(Object.entries(pages).filter(([id]) => !going.has(id))));
    const what = going.size === 1 ? `The page “${pages[ids[0] ?? ""]?.title}” is` : `${going.size} pages are`;
    transaction.sayToGm(`${what} removed`);
    return undefined;
  },

  "page.recap": (transaction) =>
    writeRecap(transaction) === undefined ? "Tonight has had no fight, treasure, award or shown page yet." : undefined,
};

function writing(transaction: Transaction, id: string, work: (page: Page) => HandlerResult): HandlerResult {
  const page = find(transaction.state.pages, id);
  if (!page || !mayRead(page, transaction.sender)) return NO_PAGE;
  return mayWrite(page, transaction.sender) ? work(page) : "That page is someone else's to change.";
}

function write(transaction: Transaction, id: string, text: string): HandlerResult {
  const { state, isGm, sender } = transaction;
  const page = state.pages[id];
  if (!page) return NO_PAGE;
  if (text.length > LIMITS.notes) return `A page holds up to ${LIMITS.notes.toLocaleString("en-US")} characters.`;
  transaction.set(["pages", id, "text"], text);
  if (!isGm || page.owner === null) return undefined;
  // Those who write a page are sent all of its text.
  if (
    text.length - withoutSecrets(text).length > page.text.length - withoutSecrets(page.text).length &&
    hasSecrets(text)
  )
    return "Players write this page, so it cannot keep a secret from them.";
  const known = new Set(linksIn(withBracketLinks(page.text)).map(({ target }) => target));
  const unshown = linksIn(withBracketLinks(text)).find(({ kind, target }) => {
    const linked = kind === "page" && !known.has(target) && linkedPage(state.pages, page, target, sender);
    return linked && !writersRead(page, state.pages[linked]);
  });
  return (
    unshown && `Players write this page, and would see the link to “${unshown.target}”. Show them that page first.`
  );
}

/** Whether all who write one page may read another. */
function writersRead({ owner }: Page, other: Page | undefined): boolean {
  return owner === null || (other !== undefined && mayRead(other, { id: owner, role: "player" }));
}

/** Points the links to a page at its new title. */
function relink(transaction: Transaction, id: string, renamed: Page, title: string): void {
  const { pages } = transaction.start.state;
  const gm: Viewer = { id: "", role: "gm" };
  for (const [other, page] of Object.entries(pages)) {
    if (!writersRead(page, renamed)) continue;
    const text = page.text.replace(LINK, (whole, inside: string) => {
      const link = readLink(inside);
      const leadsHere = link.kind === "page" && link.target && linkedPage(pages, page, link.target, gm) === id;
      return leadsHere ? writeLink({ ...link, target: title }) : whole;
    });
    if (text !== page.text) transaction.set(["pages", other, "text"], text);
  }
}

/** A page of the GM's, or why its person's numbers cannot be read. */
function pageFrom(game: Game, { title, text, folder = "", person }: PageDraft): Page | string {
  const page = newPage(title, text, tidyFolder(folder));
  if (!person) return page;
  const sheet = person.numbers ? creatureData(game, person.numbers) : null;
  if (typeof sheet === "string") return sheet;
  return { ...page, person: { line: person.line ?? "", portrait: person.portrait ?? null, sheet } };
}
