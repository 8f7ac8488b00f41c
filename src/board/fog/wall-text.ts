// Walls as players are sent them: a letter for the kind and then both ends, measured from the map's corner, which is
// shortest for walls on the grid. They have no ids, which would tell a secret door from the wall around it.

import { HALF } from "../grid.ts";
import type { Place } from "../place.ts";
import { roundedPlace } from "../walls/editing.ts";
import type { Wall } from "../walls/wall.ts";
import { WALL_KINDS } from "../walls/wall.ts";

/** By the block of explored ground that the walls border. */
export type KnownWalls = { readonly [block: string]: string };

const LETTERS = "abcdef";

/** The same walls give the same text, in whatever order they come. */
export function textOfWalls(walls: readonly Wall[]): string {
  const end = ({ x, y }: Place): string => Object.values(roundedPlace({ x: x + HALF, y: y + HALF })).join(" ");
  return walls
    .map(({ kind, from, to }) => `${LETTERS[WALL_KINDS.indexOf(kind)]}${end(from)} ${end(to)}`)
    .sort()
    .join();
}

/** A door on the edge of two blocks is in both, and is kept once. */
export function wallsOfTexts(known: KnownWalls): { [text: string]: Wall } {
  const walls: { [text: string]: Wall } = {};
  for (const text of Object.values(known).flatMap((block) => block.split(","))) {
    const [x = 0, y = 0, toX = 0, toY = 0] = text
      .slice(1)
      .split(" ")
      .map((length) => Number(length) - HALF);
    const kind = WALL_KINDS[LETTERS.indexOf(text.charAt(0))] ?? "wall";
    walls[text] = { kind, from: roundedPlace({ x, y }), to: roundedPlace({ x: toX, y: toY }) };
  }
  return walls;
}
