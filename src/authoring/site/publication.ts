// What a published site's pages, its app and its service worker agree on.
import type { Doc } from "../../game/document/doc.ts";
import type { Outline } from "../../table/adventures/outline.ts";
import type { TextFile } from "../../table/pages/files.ts";
import type { GameDetail } from "../../table/protocol/api.ts";

/** The game, as the site's app fetches it. */
export interface Publication {
  readonly game: GameDetail & { readonly doc: Doc };
  /** By each adventure's id, the path of its `PublishedAdventure`. */
  readonly adventures: Readonly<Record<string, string>>;
}

export interface PublishedAdventure {
  readonly outline: Outline;
  readonly pages: readonly TextFile[];
  /** By the path that the adventure knows it by. `file` is its path in the site. */
  readonly pictures: Readonly<Record<string, { readonly file: string; readonly width: number }>>;
}

/** What the service worker keeps for use offline. */
export interface Precache {
  readonly version: string;
  readonly files: readonly string[];
}

export const APP_PAGE = "play.html";
export const BOOK_PAGE = "rulebook/index.html";
export const SERVICE_WORKER = "offline.js";
/** The names of the app page's `meta` tags. */
export const META = { game: "rulewright-game", publication: "rulewright-publication" } as const;
