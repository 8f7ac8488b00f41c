import { cellsOf } from "../../board/fog/cells.ts";
import type { Blocks } from "../../board/fog/region.ts";
import { Region } from "../../board/fog/region.ts";
import type { KnownWalls } from "../../board/fog/wall-text.ts";
import { wallsOfTexts } from "../../board/fog/wall-text.ts";
import { bulkOf } from "../../board/grid.ts";
import type { Place } from "../../board/place.ts";
import type { Ground } from "../../board/walls/paths.ts";
import { Terrain } from "../../board/walls/terrain.ts";
import type { Wall } from "../../board/walls/wall.ts";
import { distanceFrom } from "../../board/walls/wall.ts";
import { memo } from "../memo.ts";
import type { GameMap } from "../protocol/command.ts";
import type { ById } from "../state/state.ts";

const terrains = memo((map: GameMap) => memo((walls: ById<Wall>) => new Terrain(map, Object.values(walls))));
const regions = memo((map: GameMap) => memo((explored: Blocks) => new Region(cellsOf(map), explored)));

export function terrainOf(map: GameMap, walls: ById<Wall>): Terrain {
  return terrains(map)(walls);
}

export function regionOf(map: GameMap, explored: Blocks): Region {
  return regions(map)(explored);
}

/** Where moves may go on a map, unless that is anywhere. With `explored`, they keep to that ground. */
export function groundOf(map: GameMap, walls: ById<Wall>, explored?: Blocks): Ground | undefined {
  const terrain = terrainOf(map, walls);
  if (terrain.walls.length === 0 && !explored) return undefined;
  return { terrain, isKnown: explored && ((line) => regionOf(map, explored).holds(line)) };
}

/** Whether a token is near enough to a door to use it. */
export function isBesideDoor(grid: GameMap, door: Wall, place: Place, size: number): boolean {
  return distanceFrom(door, place) <= Math.max(1, grid.square) + bulkOf(size, grid);
}

/** The walls that a player has been sent. */
export const wallsKnown = memo((known: KnownWalls): ById<Wall> => wallsOfTexts(known));
