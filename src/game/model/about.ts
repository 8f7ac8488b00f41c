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

export function plainAbout(key: string, label: string = labelOf(key)): About {
  return { key, label, text: "", origin: undefined, hidden: true };
}

export function labelOf(key: string): string {
  return key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");
}
