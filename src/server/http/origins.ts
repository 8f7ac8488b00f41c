import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { Rejection } from "./rejection.ts";

function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

export function parseOrigin(text: string): string {
  const url = parseUrl(text);
  if (url && /^https?:$/.test(url.protocol) && url.pathname === "/") return url.origin;
  throw new Error(`"${text}" is not an origin. Write it like https://games.example.com, with no path.`);
}

/**
 * Keeps other sites' pages out. A foreign name that resolves to this computer is how one would get in (DNS
 * rebinding), so only bare addresses, this computer's own names and those that the host declared are served.
 */
export function originGuard(origins: readonly string[]): (headers: IncomingHttpHeaders) => Rejection | undefined {
  const own = hostname().toLowerCase();
  const names = new Set(["localhost", own, `${own.split(".")[0]}.local`]);
  for (const origin of origins) names.add(new URL(origin).hostname);

  return ({ host = "", origin }) => {
    const name = parseUrl(`http://${host}`)?.hostname ?? "";
    if (!names.has(name) && !isIP(name.replace(/^\[|\]$/g, ""))) {
      return new Rejection(403, "This server does not go by that name. Its host can add the address with --origin.");
    }
    if (origin === undefined || origins.includes(origin) || parseUrl(origin)?.host === host) return undefined;
    return new Rejection(403, "Pages from other sites cannot use this server. Its host can add one with --origin.");
  };
}
