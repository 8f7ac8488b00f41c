import type { DataMap } from "../../game/document/data.ts";
import type { Viewer } from "../log/log.ts";
import type { TableState } from "../state/state.ts";
import { find } from "../state/state.ts";

/** The `owner` of a page that every player may write. */
export const THE_PARTY = "*";

/** One page of the journal, in Markdown. The GM reads and writes every page. */
export type Page = {
  readonly title: string;
  /** Names with slashes between them, or empty. */
  readonly folder: string;
  readonly text: string;
  /** The seat of the player who writes it, `THE_PARTY`, or `null` for the GM's own. */
  readonly owner: string | null;
  /** The seats that it has been shown to. */
  readonly readers: "all" | readonly string[];
  /** With this, the page is about someone, and its whole text is the GM's private notes. */
  readonly person?: Person;
  /** The game night that it is the recap of, and the recap as it was before the GM edited it. */
  readonly night?: { readonly number: number; readonly text: string };
};

export type Person = {
  /** What players are told of them. */
  readonly line: string;
  readonly portrait: string | null;
  /** Their numbers, as they were when they last left the table. */
  readonly sheet: DataMap | null;
};

/** A page that was put on screens, and when. */
export type Showing = { readonly page: string; readonly at: number };

export function newPage(title: string, text = "", folder = ""): Page {
  return { title, folder, text, owner: null, readers: [] };
}

export function mayWrite({ owner }: Page, { id, role }: Viewer): boolean {
  return role === "gm" || (role === "player" && (owner === id || owner === THE_PARTY));
}

export function mayRead(page: Page, viewer: Viewer): boolean {
  return page.readers === "all" || page.readers.includes(viewer.id) || mayWrite(page, viewer);
}

/** The key in a table's `showing` for what is on every screen. */
export const EVERYONE = "*";

/** The page that was last put on a seat's screen, if the seat may still read it. */
export function showingFor({ showing, pages }: TableState, viewer: Viewer): Showing | null {
  const shown = find(showing, viewer.id) ?? find(showing, EVERYONE);
  const page = shown && find(pages, shown.page);
  return page && mayRead(page, viewer) ? shown : null;
}

export function tidyFolder(folder: string): string {
  return folder
    .split("/")
    .map((name) => name.trim())
    .filter(Boolean)
    .join("/");
}
