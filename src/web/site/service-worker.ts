// Keeps a published site's files, so that it works offline. Publishing puts `PRECACHE` in front of this script.
import type { Precache } from "../../authoring/site/publication.ts";

declare const PRECACHE: Precache;

/** The parts of a service worker's scope that are used here, since its types cannot be loaded beside a page's. */
interface Scope {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "install" | "activate",
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
  addEventListener(
    type: "fetch",
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
}

const PATIENCE_MS = 3000;
const worker = self as unknown as Scope;
const { scope } = worker.registration;
/** Caches are shared by every site on a host. */
const family = `rulewright ${scope} `;
const name = family + PRECACHE.version;
const files = new Set(PRECACHE.files.map((path) => new URL(path, scope).href));

worker.addEventListener("install", (event) => {
  // Only an asset's name changes with its content.
  const requests = [...files].map(
    (url) => new Request(url, { cache: url.startsWith(`${scope}assets/`) ? "default" : "reload" }),
  );
  event.waitUntil(
    caches
      .open(name)
      .then((cache) => cache.addAll(requests))
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (event) => {
  const clear = (names: string[]): Promise<unknown> =>
    Promise.all(names.filter((it) => it.startsWith(family) && it !== name).map((it) => caches.delete(it)));
  event.waitUntil(
    caches
      .keys()
      .then(clear)
      .then(() => worker.clients.claim()),
  );
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  // Some hosts serve a page without its `.html`.
  const url = ["", "index.html", ".html"].map((ending) => origin + pathname + ending).find((it) => files.has(it));
  if (url === undefined || request.method !== "GET") return;
  event.respondWith(request.mode === "navigate" ? newest(request, url) : kept(request, url));
});

async function kept(request: Request, url: string): Promise<Response> {
  const found = await caches.match(url, { cacheName: name, ignoreVary: true });
  // A browser will not show a page from a response that was redirected, so it gets a copy.
  return found ? (found.redirected ? new Response(found.body, found) : found) : fetch(request);
}

/** A page comes from the network if that answers, so that a newer publication shows at once. */
async function newest(request: Request, url: string): Promise<Response> {
  const late = new Promise<undefined>((give) => setTimeout(give, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => undefined), late]);
  return fresh && fresh.status < 400 ? fresh : kept(request, url);
}
