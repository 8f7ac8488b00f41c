/** Whether this is a game's published site, where the page is its own host. The build leaves out the other's code. */
export const IS_SITE: boolean = import.meta.env.MODE === "site";

/** The folder that a published site is served from, with its last slash. */
export function siteAddress(): string {
  return new URL(".", location.href).href;
}
