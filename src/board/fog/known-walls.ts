import type { Place } from "../place.ts";
import { joinedUp, partOf } from "../walls/editing.ts";
import type { Terrain } from "../walls/terrain.ts";
import type { Wall } from "../walls/wall.ts";
import { isPlainDoor, pointAlong, TINY } from "../walls/wall.ts";
import { BLOCK, rowsOfBlock } from "./block-text.ts";
import { cellsOf, inCells, inUnits } from "./cells.ts";
import type { Blocks } from "./region.ts";
import { blockCorner } from "./region.ts";
import type { Spans } from "./spans.ts";
import { eachSpan, hasCell, NO_SPANS, withSpan } from "./spans.ts";
import type { KnownWalls } from "./wall-text.ts";
import { textOfWalls } from "./wall-text.ts";

interface Surveyed {
  text: string;
  terrain: Terrain;
  near: readonly Wall[];
  known: string;
}

/** Works out what players know of a map's walls. It remembers each block, so a step costs only the blocks that it changes. */
export class WallSurvey {
  private readonly blocks = new Map<string, Surveyed>();

  knownWalls(terrain: Terrain, explored: Blocks): KnownWalls {
    const result: Record<string, string> = {};
    for (const key in terrain.walls.length > 0 ? explored : {}) {
      const known = this.knownIn(terrain, key, explored[key] as string);
      if (known.length > 0) result[key] = known;
    }
    return result;
  }

  private knownIn(terrain: Terrain, key: string, text: string): string {
    const last = this.blocks.get(key);
    if (last?.text === text && last.terrain === terrain) return last.known;
    const cells = cellsOf(terrain.grid);
    const { x, y } = blockCorner(key);
    const near = terrain.all.within(
      inUnits(cells, { x: x - 2, y: y - 2 }),
      inUnits(cells, { x: x + BLOCK + 2, y: y + BLOCK + 2 }),
    );
    const isSame =
      last?.text === text && last.near.length === near.length && near.every((wall, index) => wall === last.near[index]);
    const known = isSame ? last.known : bordering(terrain, near, { x, y }, rowsOfBlock(text));
    this.blocks.set(key, { text, terrain, near, known });
    return known;
  }
}

/** The doors, and the stretches of wall, that border one block's explored cells. */
function bordering(terrain: Terrain, near: readonly Wall[], corner: Place, rows: readonly Spans[]): string {
  const doors = near
    .filter(isPlainDoor)
    .map((door): Wall => (door.kind === "locked" ? { ...door, kind: "shut" } : door));
  const others = near
    .filter((wall) => !isPlainDoor(wall))
    .map((wall): Wall => (wall.kind === "secret" ? { ...wall, kind: "wall" } : wall));
  const stretches = (wall: Wall): Wall[] => stretchesBeside(terrain, wall, corner, rows);
  return textOfWalls([...doors.filter((door) => stretches(door).length > 0), ...joinedUp(others).flatMap(stretches)]);
}

/**
 * The stretches of a wall that have an explored cell beside them, with no other wall between. They are cut at the
 * cells' edges, so that they come out the same however the wall goes on under the fog.
 */
function stretchesBeside(terrain: Terrain, drawn: Wall, corner: Place, rows: readonly Spans[]): Wall[] {
  const cells = cellsOf(terrain.grid);
  const axis = Math.abs(drawn.to.x - drawn.from.x) >= Math.abs(drawn.to.y - drawn.from.y) ? "x" : "y";
  const wall = drawn.from[axis] < drawn.to[axis] ? drawn : { ...drawn, from: drawn.to, to: drawn.from };
  const line = { from: inCells(cells, wall.from), to: inCells(cells, wall.to) };
  const [across, down] = [line.to.x - line.from.x, line.to.y - line.from.y];
  // A cell that the wall runs through is never seen whole, so this steps aside just far enough to leave it.
  const aside = (0.999 * (Math.abs(across) + Math.abs(down))) / (across ** 2 + down ** 2);
  const isExplored = (at: Place, side: number): boolean => {
    const beside = { x: at.x + side * aside * down, y: at.y - side * aside * across };
    if (!hasCell(rows[Math.floor(beside.y) - corner.y], Math.floor(beside.x) - corner.x)) return false;
    return !terrain.opaque.crosses({
      from: inUnits(cells, pointAlong({ from: at, to: beside }, 0.05)),
      to: inUnits(cells, beside),
    });
  };

  const [start, end] = [line.from[axis], line.to[axis]];
  const shareAt = (edge: number): number => Math.max(0, Math.min(1, (edge - start) / (end - start)));
  let known = NO_SPANS;
  const last = Math.min(end - TINY, corner[axis] + BLOCK + 1);
  for (let cell = Math.max(Math.floor(start + TINY), corner[axis] - 1); cell < last; cell++) {
    const middle = pointAlong(line, (shareAt(cell) + shareAt(cell + 1)) / 2);
    if (isExplored(middle, 1) || isExplored(middle, -1)) known = withSpan(known, cell, cell + 1);
  }
  const stretches: Wall[] = [];
  eachSpan(known, (first, next) => {
    const part = partOf(wall, shareAt(first), shareAt(next));
    if (part) stretches.push(part);
  });
  return stretches;
}
