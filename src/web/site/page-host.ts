import { transfer } from "comlink";
import type { Publication } from "../../authoring/site/publication.ts";
import { META } from "../../authoring/site/publication.ts";
import type { Transport, TransportEvents } from "../../client/transport.ts";
import { turnedAway } from "../../table/protocol/api.ts";
import { siteAddress, siteKey, siteMeta } from "../ui/browser/site.ts";
import { Thread } from "../ui/browser/thread.ts";
import type { Delivery, PageHost } from "./host/worker.ts";

const AGAIN_MS = 50;
const NOT_LOADED = "This page could not load all of itself. Go online, and load it again.";

let publication: Promise<Publication> | undefined;
let host: Promise<Thread<PageHost>> | undefined;

function published(): Promise<Publication> {
  publication ??= fetch(siteMeta(META.publication)).then((response) => response.json());
  return publication;
}

/** It starts when it is first needed, which making a character does not wait for. */
function started(): Promise<Thread<PageHost>> {
  host ??= (async () => {
    const thread = new Thread<PageHost>(new Worker(new URL("./host/worker.ts", import.meta.url), { type: "module" }));
    const site = { publication: await published(), address: siteAddress() };
    await thread.ask((api) => api.start(`rulewright ${siteKey()}`, site));
    return thread;
  })();
  return host;
}

/** Answers a request as a server would. */
export async function askPage(path: string, { method = "GET", headers, body }: RequestInit): Promise<Response> {
  const json = (value: object, status = 200): Response => new Response(JSON.stringify(value), { status });
  try {
    if (path.startsWith("/games/")) return json((await published()).game);
    // Some browsers ask the reader, so this waits until there is something to keep.
    if (method === "POST") void navigator.storage?.persist?.();
    const key = new Headers(headers).get("authorization")?.replace("Bearer ", "") ?? "";
    const asked = { method, path, key, body: body as Blob | string | undefined };
    const { status, value } = await (await started()).ask((api) => api.answer(asked));
    return value instanceof Blob ? new Response(value) : json(value, status);
  } catch {
    return json({ error: NOT_LOADED }, 503);
  }
}

/** A link to a room in this page. Like a socket, it comes back by itself when the room drops it. */
export function connectToPage(events: TransportEvents): Transport {
  let port: MessagePort | undefined;
  let isClosed = false;

  function drop(): void {
    port?.postMessage(null);
    port?.close();
    port = undefined;
  }

  function open(): void {
    drop();
    if (isClosed) return;
    const { port1: near, port2: far } = new MessageChannel();
    port = near;
    near.onmessage = ({ data }) => {
      const delivery: Delivery = JSON.parse(data);
      if ("message" in delivery) return events.heard(delivery.message);
      drop();
      events.closed(delivery.code, delivery.reason);
      setTimeout(open, AGAIN_MS);
    };
    started()
      .then((thread) => thread.ask((api) => api.connect(transfer(far, [far]))))
      .then(
        () => port === near && events.opened(),
        () => events.closed(turnedAway.noTable, NOT_LOADED),
      );
  }

  open();
  return {
    send: (message) => port?.postMessage(JSON.stringify(message)),
    restart: open,
    close() {
      isClosed = true;
      drop();
    },
  };
}
