import type { Grid } from "../grid.ts";
import { HALF } from "../grid.ts";
import type { Place } from "../place.ts";
import type { Segment, Wall } from "./wall.ts";
import { crossing, TINY } from "./wall.ts";

/** A map is divided into at most this many buckets each way. */
const MOST_BUCKETS = 128;

/** Walls sorted into square buckets, so that a line is tested only against those near it. */
export class WallIndex {
  private readonly buckets: Wall[][] = [];
  private readonly size: number;

  /** A wall is found by any line that comes within `margin` of it. */
  constructor(
    readonly walls: readonly Wall[],
    { width, height, square }: Grid,
    margin: number,
  ) {
    this.size = Math.max(2 * square, Math.max(width, height) / (MOST_BUCKETS - 1));
    for (const wall of walls) {
      this.visit(wall, margin, (index) => {
        const bucket = this.buckets[index] ?? [];
        this.buckets[index] = bucket;
        bucket.push(wall);
        return false;
      });
    }
  }

  /** Whether any wall near a line passes the test. Those near the line's start are tried first. */
  some(line: Segment, test: (wall: Wall) => boolean): boolean {
    return this.visit(line, TINY, (index) => this.buckets[index]?.some(test) ?? false);
  }

  crosses(line: Segment): boolean {
    return this.some(line, (wall) => crossing(line, wall) !== undefined);
  }

  /** The walls in a rectangle, and some that are near it. */
  within(least: Place, most: Place): Wall[] {
    const found = new Set<Wall>();
    for (let column = this.bucketOf(least.x); column <= this.bucketOf(most.x); column++) {
      for (let row = this.bucketOf(least.y); row <= this.bucketOf(most.y); row++) {
        for (const wall of this.buckets[column * MOST_BUCKETS + row] ?? []) found.add(wall);
      }
    }
    return [...found];
  }

  private bucketOf(coordinate: number): number {
    return Math.max(0, Math.min(MOST_BUCKETS - 1, Math.floor((coordinate + HALF) / this.size)));
  }

  /** Goes through the buckets along a line, until `found` says to stop. */
  private visit({ from, to }: Segment, margin: number, found: (index: number) => boolean): boolean {
    const right = to.x < from.x ? -1 : 1;
    const down = to.y < from.y ? -1 : 1;
    const across = to.x - from.x;
    const lastColumn = this.bucketOf(to.x + right * margin);
    for (let column = this.bucketOf(from.x - right * margin); column * right <= lastColumn * right; column += right) {
      const middle = (column + 0.5) * this.size - HALF - from.x;
      const reach = right * (this.size / 2 + margin);
      const enters = across === 0 ? 0 : Math.max(0, Math.min(1, (middle - reach) / across));
      const leaves = across === 0 ? 1 : Math.max(0, Math.min(1, (middle + reach) / across));
      const lastRow = this.bucketOf(from.y + (to.y - from.y) * leaves + down * margin);
      let row = this.bucketOf(from.y + (to.y - from.y) * enters - down * margin);
      for (; row * down <= lastRow * down; row += down) if (found(column * MOST_BUCKETS + row)) return true;
    }
    return false;
  }
}
