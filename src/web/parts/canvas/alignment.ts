import { HALF } from "../../../board/grid.ts";
import type { GameMap } from "../../../table/protocol/command.ts";
import type { Size, Stroke } from "./geometry.ts";

export type Backdrop = NonNullable<GameMap["picture"]>;

/** A sliver of picture this thin, in squares, is not worth another row. */
const SLIVER = 0.1;

/** The map that just holds a picture of so many pixels. */
export function holding(map: GameMap, picture: Backdrop, pixels: Size): GameMap {
  const { square } = map;
  const extent = (start: number, length: number): number =>
    Math.max(1, Math.ceil((start + length / picture.scale) / square - SLIVER)) * square;
  return { square, picture, width: extent(picture.x, pixels.width), height: extent(picture.y, pixels.height) };
}

/** Shifts the picture so that a grid line falls on this pixel of it, with none of it cut off. */
function offsetFor(pixel: number, scale: number, square: number): number {
  const past = (pixel / scale / square) % 1;
  return past < SLIVER ? -past * square || 0 : (1 - past) * square;
}

/** Fits the grid to a box drawn over `squares` of the picture's own squares, each way. */
export function alignedTo({ from, to }: Stroke, squares: number, picture: Backdrop, square: number): Backdrop {
  const side = (Math.abs(to.x - from.x) + Math.abs(to.y - from.y)) / 2;
  const scale = (side * picture.scale) / (squares * square);
  const offset = (axis: "x" | "y"): number =>
    offsetFor((Math.min(from[axis], to[axis]) + HALF - picture[axis]) * picture.scale, scale, square);
  return { id: picture.id, scale, x: offset("x"), y: offset("y") };
}

/** A size in a name that would make squares smaller than this is the picture's size in pixels, or was before scaling. */
const LEAST_PIXELS_TO_A_SQUARE = 12;

/** Maps are often sold with their squares in the name, as in `cave 30x20.jpg`. */
export function squaresAcross(fileName: string, { width, height }: Size): number | undefined {
  const sizes = [...fileName.matchAll(/(?<!\d)(\d{1,3})\s*[x×]\s*(\d{1,3})(?!\d|[\s_-]*(?:px|pixel))/gi)];
  const fits = (across: number, down: number): boolean =>
    across > 0 && width / across >= LEAST_PIXELS_TO_A_SQUARE && Math.abs((across * height) / width - down) < 1;
  const found = sizes.find(([, across, down]) => fits(Number(across), Number(down)));
  return found && Number(found[1]);
}
