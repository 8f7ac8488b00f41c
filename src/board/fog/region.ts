import type { Place } from "../place.ts";
import { straight } from "../place.ts";
import type { Segment } from "../walls/wall.ts";
import { pointAlong, TINY } from "../walls/wall.ts";
import { BLOCK, FULL_BLOCK, rowsOfBlock, textOfBlock } from "./block-text.ts";
import type { Cells } from "./cells.ts";
import { inCells } from "./cells.ts";
import type { CellRows, Spans } from "./spans.ts";
import { coversSpan, eachSpan, hasCell, NO_SPANS, withoutSpan, withSpan } from "./spans.ts";

/**
 * An area as it is stored and sent: a short text for each block of cells that has any of it, by `"column row"`.
 * A change touches only its own blocks, and no amount of play makes a block's text longer than its cells do.
 */
export type Blocks = { readonly [key: string]: string };

export function blockKey(column: number, row: number): string {
  return `${column} ${row}`;
}

/** A block's top left corner, in cells. */
export function blockCorner(key: string): Place {
  const [column = 0, row = 0] = key.split(" ").map(Number);
  return { x: column * BLOCK, y: row * BLOCK };
}

/** The blocks with an area added or taken away. It is the same object if nothing changes. */
export function painted(blocks: Blocks, area: CellRows, isAdded: boolean): Blocks {
  const read = new Map<string, Spans[]>();
  const touched = new Map<string, Spans[]>();
  for (let y = 0; y < area.length; y++) {
    eachSpan(area[y], (start, end) => {
      for (let left = start - (start % BLOCK); left < end; left += BLOCK) {
        const key = blockKey(left / BLOCK, Math.floor(y / BLOCK));
        if (blocks[key] === (isAdded ? FULL_BLOCK : undefined)) continue;
        const rows = read.get(key) ?? rowsOfBlock(blocks[key]);
        read.set(key, rows);
        const was = rows[y % BLOCK] ?? NO_SPANS;
        const [from, to] = [Math.max(0, start - left), Math.min(BLOCK, end - left)];
        if (isAdded && coversSpan(was, from, to)) continue;
        rows[y % BLOCK] = (isAdded ? withSpan : withoutSpan)(was, from, to);
        touched.set(key, rows);
      }
    });
  }
  let result: Record<string, string> | undefined;
  for (const [key, rows] of touched) {
    const text = textOfBlock(rows);
    if (text === blocks[key]) continue;
    result ??= { ...blocks };
    if (text === undefined) delete result[key];
    else result[key] = text;
  }
  return result ?? blocks;
}

/** Stored blocks, ready to be asked about. Each is read when it is first needed. */
export class Region {
  private readonly read = new Map<number, readonly Spans[]>();

  constructor(
    readonly cells: Cells,
    readonly blocks: Blocks,
  ) {}

  has(place: Place): boolean {
    const { x, y } = inCells(this.cells, place);
    const [column, row] = [Math.floor(x + TINY), Math.floor(y + TINY)];
    return column >= 0 && row >= 0 && hasCell(this.spansAt(column, row), column % BLOCK);
  }

  /** Whether all of a line is in it. */
  holds(line: Segment): boolean {
    const steps = Math.ceil(straight(line.from, line.to) / this.cells.size) || 1;
    for (let step = steps; step >= 0; step--) if (!this.has(pointAlong(line, step / steps))) return false;
    return true;
  }

  /** One row of cells, from one side of the map to the other. */
  row(row: number): Spans {
    let whole = NO_SPANS;
    for (let left = 0; row >= 0 && left < this.cells.columns; left += BLOCK) {
      eachSpan(this.spansAt(left, row), (start, end) => {
        whole = withSpan(whole, left + start, left + end);
      });
    }
    return whole;
  }

  private spansAt(column: number, row: number): Spans | undefined {
    const [across, down] = [Math.floor(column / BLOCK), Math.floor(row / BLOCK)];
    const index = down * this.cells.columns + across;
    const rows = this.read.get(index) ?? rowsOfBlock(this.blocks[blockKey(across, down)]);
    this.read.set(index, rows);
    return rows[row % BLOCK];
  }
}
