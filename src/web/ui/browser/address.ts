import { useSyncExternalStore } from "react";
import { takeSpare } from "./back-button.ts";
import { IS_SITE } from "./site.ts";

/** Goes to another screen of the app without loading the page again. */
export function navigate(path: string, { replace = false } = {}): void {
  const href = hrefOf(path);
  if (takeSpare() || replace) history.replaceState(null, "", href);
  else history.pushState(null, "", href);
  dispatchEvent(new PopStateEvent("popstate"));
  if (!replace) scrollTo(0, 0);
}

/** The parts of the address's path, decoded. */
export function usePath(): readonly string[] {
  const path = useSyncExternalStore(subscribe, currentPath);
  return path.split("/").filter(Boolean).map(decode);
}

/** A static host has no page for a screen, so on a published site its path goes after the `?`. */
export function hrefOf(path: string): string {
  return IS_SITE ? `${location.pathname}?${path}` : path;
}

/** Sites that pass a link on may add parameters of their own to it. */
export function currentPath(): string {
  return IS_SITE ? (/^\?(\/[^&=]*)/.exec(location.search)?.[1] ?? "/") : location.pathname;
}

function subscribe(changed: () => void): () => void {
  addEventListener("popstate", changed);
  return () => removeEventListener("popstate", changed);
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
