import type { Role } from "../../../table/state/state.ts";
import { currentPath } from "../../ui/browser/address.ts";
import { IS_SITE } from "../../ui/browser/site.ts";
import { recall, remember } from "../../ui/browser/storage.ts";

// A tab has a seat of its own, so that the GM can open the shared screen, or try an invite, and still be the GM.

export function hostKey(): string | undefined {
  return IS_SITE ? "host" : recall("host");
}

/** The tab's seat, or else the device's. The host holds the GM's at every table. */
export function tableKey(table: string): string | undefined {
  const own = recall("table", "tab") === table ? recall("key", "tab") : undefined;
  return own ?? recall(`table/${table}`) ?? hostKey();
}

export function sitInTab(table: string, key: string): void {
  remember("table", table, "tab");
  remember("key", key, "tab");
}

export function leaveTabSeat(): void {
  remember("table", undefined, "tab");
}

/** Makes a seat the one that this device comes back to. */
export function keepSeat(table: string, key: string, role: Role): void {
  if (hostKey() || (role === "tv" && recall(`table/${table}`))) return;
  remember(`table/${table}`, key);
  remember("joined", table);
}

/** The table that this device last sat at, so that the front page can lead back to it. */
export function lastJoined(): string | undefined {
  return recall("joined");
}

/** Stores the key that a link came with, if any, and takes it out of the address bar, where anyone could read it. */
export function takeKeyFromAddress(): boolean {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const host = fragment.get("host");
  const seat = fragment.get("key");
  const table = /^\/table\/([^/]+)/.exec(currentPath())?.[1];
  if (host) remember("host", host);
  else if (seat && table) sitInTab(table, seat);
  else return false;
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}
