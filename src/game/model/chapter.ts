import type { About } from "./about.ts";

export const PLACES = ["front", "back"] as const;

/** A chapter of the rulebook that the author has written, in Markdown. */
export interface AuthorsChapter extends About {
  /** Before the rules, or after them. */
  readonly place: (typeof PLACES)[number];
  /** Players never receive it. */
  readonly gm: boolean;
}

/** The chapters of rules that every rulebook has. */
export const PARTS = ["roll", "character", "play", "fights"] as const;
export type Part = (typeof PARTS)[number];
