import { SERVICE_WORKER } from "../../authoring/site/publication.ts";

/** Has the browser keep the whole site, once the page itself has loaded. `top` leads to the site's top folder. */
export function keepForOffline(top: string): void {
  // Plain HTTP has no service worker, and a browser may refuse one. The site then only needs the network.
  addEventListener("load", () => navigator.serviceWorker?.register(top + SERVICE_WORKER).catch(() => {}));
}
