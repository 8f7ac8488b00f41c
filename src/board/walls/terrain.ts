import type { Grid } from "../grid.ts";
import type { Place } from "../place.ts";
import { straight } from "../place.ts";
import type { Segment, Wall } from "./wall.ts";
import { distanceFrom, stopsMoves, stopsSight, TINY } from "./wall.ts";
import { WallIndex } from "./wall-index.ts";

/** How near a move may come to a wall's end, in squares. It keeps tokens out of the cracks that drawn walls have. */
const CLEARANCE = 0.1;

/** A map's walls, ready to be asked about. Each index is built when it is first needed. */
export class Terrain {
  readonly clearance: number;
  private readonly indexes = new Map<(wall: Wall) => boolean, WallIndex>();

  constructor(
    readonly grid: Grid,
    readonly walls: readonly Wall[],
  ) {
    this.clearance = CLEARANCE * grid.square;
  }

  /** The walls that stop sight, shots and areas. */
  get opaque(): WallIndex {
    return this.indexOf(stopsSight);
  }

  /** The walls that stop moves. */
  get solid(): WallIndex {
    return this.indexOf(stopsMoves);
  }

  get all(): WallIndex {
    return this.indexOf(isAny);
  }

  /** Whether a token can go along a straight line. One that stands close to a wall's end may go, but no closer. */
  isWalkable(line: Segment): boolean {
    const { from, to } = line;
    const grazes = (end: Place): boolean => {
      const distance = distanceFrom(line, end) + TINY;
      return distance < this.clearance && distance < straight(from, end) && distance < straight(to, end);
    };
    return (
      !this.solid.crosses(line) &&
      !this.solid.some(line, (wall) => grazes(wall.from) || grazes(wall.to) || distanceFrom(wall, to) < TINY)
    );
  }

  private indexOf(test: (wall: Wall) => boolean): WallIndex {
    const index = this.indexes.get(test) ?? new WallIndex(this.walls.filter(test), this.grid, this.clearance);
    this.indexes.set(test, index);
    return index;
  }
}

function isAny(): boolean {
  return true;
}
