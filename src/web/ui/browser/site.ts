import { META } from "../../../authoring/site/publication.ts";

/** Whether this is a game's published site, where the page is its own host. The build leaves out the other's code. */
export const IS_SITE: boolean = import.meta.env.MODE === "site";

/** The folder that a published site is served from, with its last slash. */
export function siteAddress(): string {
  return new URL(".", location.href).href;
}

export function siteMeta(name: string): string {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content ?? "";
}

/** Many sites can share one host, and so one browser store. This tells them apart. */
export function siteKey(): string {
  return `${new URL(".", location.href).pathname} ${siteMeta(META.game)}`;
}
