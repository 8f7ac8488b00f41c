import { recall, remember } from "./storage.ts";

export function hostKey(): string | undefined {
  return recall("host");
}

/** The seat that this device holds at a table. The host holds the GM's at every table. */
export function tableKey(table: string): string | undefined {
  return recall(`table/${table}`) ?? hostKey();
}

export function keepTableKey(table: string, key: string | undefined): void {
  remember(`table/${table}`, key);
  remember("joined", key && table);
}

/** Stores the key that a link came with, and takes it out of the address bar, where anyone could read it. */
export function takeKeyFromAddress(): void {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const host = fragment.get("host");
  const seat = fragment.get("key");
  const table = /^\/table\/([^/]+)/.exec(location.pathname)?.[1];
  if (host) remember("host", host);
  else if (seat && table) keepTableKey(table, seat);
  else return;
  history.replaceState(null, "", location.pathname + location.search);
}

/** The table that this device last joined, so that the front page can lead back to it. */
export function lastJoined(): string | undefined {
  return recall("joined");
}
