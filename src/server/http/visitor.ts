import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { normalizeIP } from "@fastify/rate-limit";

/**
 * Whom a tunnel or proxy on this computer says that a request is from. It adds that at the end of `X-Forwarded-For`,
 * after whatever the visitor wrote there. This only tells allowances apart: no address opens anything.
 */
function forwardedVisitor({ socket, headers }: IncomingMessage): string | undefined {
  const last = String(headers["x-forwarded-for"]).split(",").at(-1)?.trim() ?? "";
  return socket.remoteAddress === "127.0.0.1" && isIP(last) ? normalizeIP(last) : undefined;
}

export function visitorOf(request: IncomingMessage): string {
  return forwardedVisitor(request) ?? request.socket.remoteAddress ?? "";
}

/** Counts what each visitor behind a proxy holds at once, so that none can take it all. */
export class Shares {
  private readonly held = new Map<string, number>();

  constructor(private readonly most: number) {}

  /** Gives the way to hand it back, or nothing if the visitor has their share already. */
  take(request: IncomingMessage, of = ""): (() => void) | undefined {
    const visitor = forwardedVisitor(request);
    if (visitor === undefined) return () => {};
    const key = `${visitor} ${of}`;
    const count = this.held.get(key) ?? 0;
    if (count >= this.most) return undefined;
    this.held.set(key, count + 1);
    let isHeld = true;
    return () => {
      if (!isHeld) return;
      isHeld = false;
      const left = (this.held.get(key) ?? 1) - 1;
      if (left > 0) this.held.set(key, left);
      else this.held.delete(key);
    };
  }
}
