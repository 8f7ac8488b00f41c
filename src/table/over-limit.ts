import { MAP_LIMITS } from "../board/walls/vtt.ts";
import { isData, LIMITS } from "./limits.ts";
import { memo } from "./memo.ts";
import type { Page } from "./pages/page.ts";
import type { ById } from "./state/state.ts";
import { find, nameOf } from "./state/state.ts";
import type { Transaction } from "./transaction.ts";

const COUNTED = [
  ["seats", LIMITS.seats, "seats"],
  ["actors", LIMITS.actors, "characters and creatures"],
  ["pages", LIMITS.pages, "pages"],
  ["scenes", LIMITS.scenes, "scenes"],
  ["encounters", LIMITS.kept, "prepared encounters"],
  ["calls", LIMITS.kept, "open calls for a roll"],
] as const;

const countOf = memo((items: object) => Object.keys(items).length);

/** Which limit a command would take the table past, if any. */
export function overLimit({ start: { state: before }, state: after, notes }: Transaction): string | undefined {
  if (partsLeft(notes, LIMITS.working) < 0) return "The working of that roll is too long to keep in the log.";
  for (const [list, most, words] of COUNTED) {
    if (before[list] !== after[list] && Object.keys(after[list]).length > most) {
      return `A table holds up to ${most} ${words}. Remove some first.`;
    }
  }
  if (before.pages !== after.pages && lengthOf(after.pages) > Math.max(LIMITS.journal, lengthOf(before.pages)))
    return `A journal holds up to ${LIMITS.journal / 1e6} million characters. Remove some pages first.`;
  if (before.stash !== after.stash && Object.keys(after.stash.things).length > LIMITS.stash)
    return `The stash holds up to ${LIMITS.stash} kinds of thing. Take some out first.`;
  if (before.scenes !== after.scenes) {
    const counts = Object.values(after.scenes).map(({ walls }) => countOf(walls));
    if (Math.max(...counts) > MAP_LIMITS.walls || counts.reduce((sum, count) => sum + count) > LIMITS.walls) {
      return `A scene holds up to ${MAP_LIMITS.walls} walls, and a table ${LIMITS.walls}. Remove some first.`;
    }
  }
  if (before.actors === after.actors) return undefined;
  const grown = Object.entries(after.actors).find(
    ([id, { data }]) => data !== find(before.actors, id)?.data && !isData(data),
  );
  return grown && `${nameOf(grown[1])}'s sheet would pass ${LIMITS.sheet} characters or ${LIMITS.depth} levels.`;
}

function lengthOf(pages: ById<Page>): number {
  return Object.values(pages).reduce((sum, { text }) => sum + text.length, 0);
}

/** A working may use one part many times over, so it is counted no further than the limit. */
function partsLeft(part: unknown, budget: number): number {
  if (typeof part !== "object" || part === null || budget < 0) return budget;
  return Object.values(part).reduce<number>((left, inner) => partsLeft(inner, left), budget - 1);
}
