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
export function originGuard(
  declared: () => readonly string[],
): (headers: IncomingHttpHeaders) => Rejection | undefined {
  const own = hostname().toLowerCase();
  const names = new Set(["localhost", own, `${own.split(".")[0]}.local`]);

  return ({ host = "", origin }) => {
    const name = parseUrl(`http://${host}`)?.hostname ?? "";
    const origins = declared();
    const isDeclared = origins.some((it) => new URL(it).hostname === name);
    if (!names.has(name) && !isDeclared && !isIP(name.replace(/^\[|\]$/g, ""))) {
      return new Rejection(
        403,
        "This server does not go by that name. Its host can add the address in an invite, or with --origin.",
      );
    }
    if (origin === undefined || origins.includes(origin) || parseUrl(origin)?.host === host) return undefined;
    return new Rejection(403, "Pages from other sites cannot use this server. Its host can add one with --origin.");
  };
}

/** An address as the host types it into an invite, where `https://` may be left out. */
export function typedOrigin(text: string): string {
  try {
    return parseOrigin(text.includes("://") ? text : `https://${text}`);
  } catch {
    throw new Rejection(400, "Write the address like https://games.example.com, with nothing after the name.");
  }
}
