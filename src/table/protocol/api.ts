import type { Doc } from "../../game/document/doc.ts";
import type { Files } from "../../game/load/memory-reader.ts";

// What the HTTP routes take and give. `docs/hosting.md` lists the routes themselves.

/** The body of every refusal: a sentence fit to show, and for a faulty game one line for each problem. */
export interface Failure {
  error: string;
  problems?: string[];
}

export interface GameSummary {
  /** A bundled game's id, `folder:<name>` for one followed on disk, or `draft:<id>`. */
  id: string;
  name: string;
  text: string;
  /** A color, as `#rrggbb`. */
  accent?: string;
  source: "bundled" | "folder" | "draft";
  adventures: { id: string; name: string; text: string }[];
  /** Empty when the game can be played. */
  problems: string[];
  /** Changes whenever its files do. */
  version: string;
}

export interface GameDetail extends GameSummary {
  /** Absent while the files cannot be read. */
  doc?: Doc;
}

export interface TableSummary {
  id: string;
  name: string;
  /** The game's name, and the id of the one that it was copied from. */
  game: string;
  source: string;
  players: string[];
  /** When it last changed, in milliseconds since 1970. */
  updated: number;
}

export interface Network {
  /** Whether other devices can connect. */
  open: boolean;
  /** Where they find this server, likeliest first, such as `http://192.168.1.20:4747`. */
  addresses: string[];
  internet?: InternetAddress | undefined;
  /** Why the last tunnel ended, if nobody asked it to. */
  trouble?: string | undefined;
}

export interface InternetAddress {
  address: string;
  /** The server runs the tunnel. Otherwise the host has given the address of their own. */
  isTunnel: boolean;
}

export interface Home {
  tables: TableSummary[];
  games: GameSummary[];
  network: Network;
}

export interface NewTable {
  game: string;
  name?: string;
  options?: Record<string, string>;
  adventure?: string;
}

/** An invite lets someone join; the other two are keys to the GM's seat and to a read-only screen. */
export type LinkKind = "invite" | "gm" | "tv";

export interface Link {
  key: string;
  /** The link without its origin. */
  path: string;
  network: Network;
}

export interface Invitation {
  table: string;
  name: string;
  game: string;
  players: { seat: string; name: string }[];
}

/** A device's way into a seat. */
export interface Ticket {
  table: string;
  seat: string;
  key: string;
}

/** Someone who asks to have a seat back. */
export interface Claim {
  id: string;
  seat: string;
  name: string;
}

export interface ClaimStatus {
  /** A request has lapsed when it ran out, or the server restarted, before the GM answered. */
  status: "waiting" | "approved" | "refused" | "lapsed";
}

export interface Picture {
  id: string;
  type: string;
}

export interface Draft {
  id: string;
  name: string;
  files: Files;
  /** Goes up with each save. A save that names an older one is refused, so two tabs cannot overwrite each other. */
  revision: number;
}

/** The first message on a socket. */
export interface Hello {
  type: "hello";
  table: string;
  key: string;
}

/** Who is connected and, for the GM alone, who is waiting to be let back in. */
export interface Presence {
  type: "presence";
  online: string[];
  claims: Claim[];
}

/** Something that has gone wrong with the server, for the GM. */
export interface Warning {
  type: "warning";
  text: string;
}

/** Close codes after which reconnecting with the same key is pointless. The close reason is a sentence. */
export const turnedAway = { unknownKey: 4401, noTable: 4404 } as const;

export const largestPicture = 30 * 2 ** 20;
