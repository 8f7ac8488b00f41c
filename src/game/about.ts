import type { Part } from "./part.ts";

export const ORIGINS = ["written", "ruling", "inherited", "added"] as const;
export type Origin = (typeof ORIGINS)[number];

/** What every rule can say about itself. */
export interface About {
  /** Its name, as written in the file. */
  readonly key: string;
  readonly label: string;
  readonly text: string;
  readonly origin: Origin | undefined;
  /** Kept off sheets and menus. */
  readonly hidden: boolean;
}

export function readAbout(part: Part, key: string = part.key): About {
  return {
    key,
    label: part.get("label").text() ?? labelOf(key),
    text: part.get("text").text() ?? "",
    origin: part.get("origin").choice(ORIGINS),
    hidden: part.get("hidden").flag() ?? false,
  };
}

export function plainAbout(key: string, label: string = labelOf(key)): About {
  return { key, label, text: "", origin: undefined, hidden: true };
}

export function labelOf(key: string): string {
  return key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");
}
