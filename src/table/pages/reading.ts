// All that a seat may know of the journal. Pages are no part of a view: a device asks for them when it needs them.

import { sameName } from "../../formula/suggest.ts";
import type { DataMap } from "../../game/document/data.ts";
import type { Viewer } from "../log/log.ts";
import { memo } from "../memo.ts";
import { isLurking } from "../scenes/sighting.ts";
import type { JournalEntry } from "../state/journal-entry.ts";
import type { ById, TableState } from "../state/state.ts";
import { find, nameOf } from "../state/state.ts";
import type { PageLink } from "./markup.ts";
import {
  LINK,
  linksIn,
  localPath,
  MARKDOWN_LINK,
  picturesInText,
  readLink,
  withBracketLinks,
  withoutSecrets,
  writeLink,
} from "./markup.ts";
import type { Page, Person } from "./page.ts";
import { mayRead, mayWrite } from "./page.ts";

/** A page in a list. */
export interface PageSummary extends Pick<Page, "title" | "folder" | "owner"> {
  readonly id: string;
  /** Only for those who may write it. */
  readonly readers?: Page["readers"];
  readonly person?: Omit<Person, "sheet">;
  /** In a search, the words around the match. */
  readonly excerpt?: string;
}

export interface PageView extends PageSummary {
  readonly text: string;
  /** The page that each link's target leads to. A target that is missing here is a broken link. */
  readonly links: ById<string>;
  /** A person's numbers, for the GM. */
  readonly sheet?: DataMap;
}

const NOT_SHOWN = "(not shown)";
const MOST_FOUND = 50;

export function listPages({ pages }: TableState, viewer: Viewer): PageSummary[] {
  return Object.entries(pages).flatMap(([id, page]) => (mayRead(page, viewer) ? summaryOf(id, page, viewer) : []));
}

export function readPage(state: TableState, id: string, viewer: Viewer): PageView | undefined {
  const page = find(state.pages, id);
  if (!page || !mayRead(page, viewer)) return undefined;
  const links = new Map<string, string>();
  const text = textFor(state, page, viewer, links);
  const sheet = viewer.role === "gm" ? page.person?.sheet : undefined;
  if (mayWrite(page, viewer)) {
    for (const { kind, target } of linksIn(withBracketLinks(text))) {
      const linked = kind === "page" ? linkedPage(state.pages, page, target, viewer) : undefined;
      if (linked !== undefined) links.set(target, linked);
    }
  }
  return { ...summaryOf(id, page, viewer), text, links: Object.fromEntries(links), ...(sheet && { sheet }) };
}

function summaryOf(id: string, page: Page, viewer: Viewer): PageSummary {
  const { title, folder, owner, readers, person } = page;
  const about = { id, title, owner, ...(person && { person: { line: person.line, portrait: person.portrait } }) };
  // The name of a folder, such as "Traitors", can give a page away.
  return mayWrite(page, viewer) ? { ...about, folder, readers } : { ...about, folder: "" };
}

const openText = memo(({ text, person }: Page): string =>
  person
    ? ""
    : withBracketLinks(withoutSecrets(text))
        // A picture that was never brought in, and a link by reference, would show the name of their file.
        .replace(MARKDOWN_LINK, (whole, _, __, address: string) => (localPath(address) === undefined ? whole : ""))
        .replace(/^ {0,3}\[[^[\]\n]+\]: *(?!https?:)\S.*\.md\b.*$/gm, ""),
);

/** For one who only reads the page, a link to what they may not see is replaced by its label. */
function textFor(state: TableState, page: Page, viewer: Viewer, links = new Map<string, string>()): string {
  if (mayWrite(page, viewer)) return page.text;
  return openText(page).replace(LINK, (whole, inside: string) => {
    const link = readLink(inside);
    const [label] = link.parts;
    if (link.kind === "call" || link.kind === "treasure") return "";
    if (link.kind !== "page") return isPublic(state, link) ? whole : (label ?? NOT_SHOWN);
    const id = linkedPage(state.pages, page, link.target, viewer);
    const target = id === undefined ? undefined : state.pages[id]?.title;
    if (id === undefined || target === undefined) return label ?? NOT_SHOWN;
    links.set(target, id);
    return writeLink({ ...link, target });
  });
}

function isPublic({ actors }: TableState, { kind, target }: PageLink): boolean {
  if (kind === "sheet") return Object.values(actors).some((it) => !isLurking(it) && sameName(nameOf(it), target));
  return kind === "roll" || kind === "rule";
}

const byTitle = memo((pages: ById<Page>) => {
  const titles = new Map<string, string[]>();
  for (const [id, { title }] of Object.entries(pages)) {
    const ids = titles.get(title.toLowerCase());
    if (ids) ids.push(id);
    else titles.set(title.toLowerCase(), [id]);
  }
  return titles;
});

/** The id of the page that a link in `from` leads to, among those that the viewer may read. */
export function linkedPage(pages: ById<Page>, from: Page, target: string, viewer: Viewer): string | undefined {
  const path = (target || from.title).toLowerCase();
  const titles = byTitle(pages);
  const ids = titles.get(path) ?? titles.get(path.slice(path.lastIndexOf("/") + 1)) ?? [];
  const readable = ids.flatMap((id) => {
    const page = pages[id];
    return page && mayRead(page, viewer) ? { id, page } : [];
  });
  // A player's link must not find out which folder a page of the GM's is in.
  const own = readable.filter(({ page }) => page.owner === from.owner);
  const atPath = own.find(
    ({ page }) => path.includes("/") && `/${page.folder}/${page.title}`.toLowerCase().endsWith(`/${path}`),
  );
  return (atPath ?? own.find(({ page }) => page.folder === from.folder) ?? own[0] ?? readable[0])?.id;
}

const allWords = memo(({ title, text, person }: Page) => `${title}\n${person?.line ?? ""}\n${text}`.toLowerCase());

const openWords = memo((page: Page) => `${page.title}\n${page.person?.line ?? ""}\n${openText(page)}`.toLowerCase());
const titled = memo((pages: ById<Page>) =>
  Object.entries(pages).map(([id, page]) => ({ id, page, title: page.title.toLowerCase() })),
);

/** The pages that have every word, those that have them in their title first. Only what the viewer may read counts. */
export function searchPages(state: TableState, viewer: Viewer, query: string): PageSummary[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const has = (text: string): boolean => words.every((word) => text.includes(word));
  const readable = titled(state.pages).filter(({ page }) => mayRead(page, viewer));
  const found: PageSummary[] = [];
  for (const { id, page } of [
    ...readable.filter(({ title }) => has(title)),
    ...readable.filter(({ title }) => !has(title)),
  ]) {
    if (found.length === MOST_FOUND) break;
    // These two are quick, and rule out nearly every page before its links are worked out.
    if (!has(allWords(page)) || !(mayWrite(page, viewer) || has(openWords(page)))) continue;
    const text = `${page.person?.line ?? ""}\n${textFor(state, page, viewer)}`;
    if (has(`${page.title}\n${text}`.toLowerCase()))
      found.push({ ...summaryOf(id, page, viewer), excerpt: excerpt(text, words[0] ?? "") });
  }
  return found;
}

function excerpt(text: string, word: string): string {
  const near = Math.max(0, text.toLowerCase().indexOf(word) - 200);
  const plain = text
    .slice(near, near + 600)
    .replace(MARKDOWN_LINK, "$2")
    .replace(/\[!\w+\]|[[\]#*_>`\\]|%%/g, "")
    .replace(/\s+/g, " ")
    .trim();
  const start = Math.max(0, plain.toLowerCase().indexOf(word) - 30);
  const rest = start > 0 ? plain.slice(start).replace(/^(?:\S{0,20} )?/, "…") : plain;
  return rest.length > 110 ? rest.slice(0, 110).replace(/(?: \S{0,20})?$/, "…") : rest;
}

/** The pictures in what a seat may read. */
export function picturesInPages(state: TableState, viewer: Viewer): string[] {
  // A player could write a map's id into a page of their own, to be sent the whole of it.
  const maps = JSON.stringify([state.scenes, state.encounters]);
  return Object.values(state.pages).flatMap((page) => {
    if (!mayRead(page, viewer)) return [];
    const ids = picturesInText(mayWrite(page, viewer) ? page.text : openText(page));
    return [...ids.filter((id) => page.owner === null || !maps.includes(id)), page.person?.portrait ?? []].flat();
  });
}

/** Whether an entry has changed any page as a seat reads it. */
export function changesPagesOf(viewer: Viewer, before: TableState, after: TableState, entry: JournalEntry): boolean {
  const ids = new Set(entry.changes.flatMap(({ path: [list, id] }) => (list === "pages" && id) || []));
  const read = (state: TableState, id: string): string => JSON.stringify(readPage(state, id, viewer));
  return [...ids].some((id) => read(before, id) !== read(after, id));
}
