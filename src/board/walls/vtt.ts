// Universal VTT files, which have no specification. Their lengths are in squares, from `map_origin`.
import type { Grid } from "../grid.ts";
import { HALF } from "../grid.ts";
import type { Place } from "../place.ts";
import { clippedTo } from "./editing.ts";
import type { Wall, WallKind } from "./wall.ts";

export const VTT_NAME = /\.(dd2vtt|uvtt|df2vtt)$/i;

export const MAP_LIMITS = {
  /** A Universal VTT file, in bytes. Its picture takes a third more there than it does alone. */
  file: 45 * 2 ** 20,
  /** Each way. */
  squares: 2000,
  walls: 20_000,
} as const;

export interface VttMap {
  readonly grid: Grid;
  readonly walls: readonly Wall[];
  /** A PNG, JPEG or WebP file in base 64, which covers the grid from its top left corner. */
  readonly image: string | undefined;
  readonly warnings: readonly string[];
}

class Unreadable extends Error {}

type Fields = { readonly [key: string]: unknown };

/** How a PNG, a JPEG and a WebP begin in base 64. */
const PICTURE_START = /^(iVBORw0KGgo|\/9j\/|UklGR)/;

/** The map in a file's text, with squares of `square` units, or else why it cannot be read. */
export function readVtt(text: string, square = 1): VttMap | string {
  try {
    return mapIn(parsedVtt(text), square);
  } catch (error) {
    if (error instanceof Unreadable) return error.message;
    throw error;
  }
}

/** Why a file of so many bytes is not worth opening. */
export function refuseVttSize(bytes: number): string | undefined {
  return bytes > MAP_LIMITS.file ? `The map is larger than the limit of ${MAP_LIMITS.file / 2 ** 20} MB.` : undefined;
}

function parsedVtt(text: string): Fields {
  const trimmed = text.trim();
  if (trimmed === "") throw new Unreadable("The file is empty.");
  if (!trimmed.startsWith("{")) throw new Unreadable("This is not a Universal VTT map.");
  try {
    return JSON.parse(trimmed);
  } catch {
    const isCut = trimmed.split("{").length > trimmed.split("}").length;
    throw new Unreadable(`The file is ${isCut ? "cut short" : "damaged"}. Download or export it again.`);
  }
}

function mapIn(file: Fields, square: number): VttMap {
  const resolution: Fields = Object(file.resolution);
  const size = pointIn(resolution.map_size, "The map's size (resolution.map_size)");
  const origin = pointIn(resolution.map_origin ?? { x: 0, y: 0 }, "The map's corner (resolution.map_origin)");
  if (Math.min(size.x, size.y) <= 0 || Math.max(size.x, size.y) > MAP_LIMITS.squares) {
    throw new Unreadable(`The map is ${size.x} by ${size.y} squares. A side can be from 1 to ${MAP_LIMITS.squares}.`);
  }
  const grid = { width: size.x * square, height: size.y * square, square };
  const walls: Wall[] = [];
  const add = (kind: WallKind, points: unknown, name: string): void => {
    const places = listIn(points, name).map((point, index) => {
      const { x, y } = pointIn(point, `${name}, point ${index + 1},`);
      return { x: (x - origin.x) * square - HALF, y: (y - origin.y) * square - HALF };
    });
    for (const [index, to] of places.slice(1).entries()) {
      const wall = clippedTo(grid, { kind, from: places[index] as Place, to });
      if (wall && walls.push(wall) > MAP_LIMITS.walls)
        throw new Unreadable(`The map has more than the limit of ${MAP_LIMITS.walls} walls.`);
    }
  };

  for (const key of ["line_of_sight", "objects_line_of_sight"]) {
    for (const [index, points] of listIn(file[key] ?? [], key).entries())
      add("wall", points, `Wall ${index + 1} of ${key}`);
  }
  for (const [index, portal] of listIn(file.portals ?? [], "portals").entries()) {
    const { bounds, closed }: Fields = Object(portal);
    add(closed === false ? "open" : "shut", bounds, `Portal ${index + 1}`);
  }
  return { grid, walls, ...imageIn(file.image) };
}

function imageIn(value: unknown): Pick<VttMap, "image" | "warnings"> {
  const image = typeof value === "string" ? value.replace(/^data:[\w/]+;base64,/, "").trim() : "";
  if (PICTURE_START.test(image)) return { image, warnings: [] };
  const isPath = /\.\w{2,5}$/.test(image.slice(-6));
  if (image !== "" && !isPath) throw new Unreadable("The map's picture is not a PNG, JPEG or WebP.");
  const lack = isPath
    ? "The map has no picture, only the name of one, which is not opened."
    : "The map has no picture.";
  return { image: undefined, warnings: [`${lack} Its walls and doors are on a bare grid.`] };
}

function listIn(value: unknown, name: string): readonly unknown[] {
  if (Array.isArray(value)) return value;
  throw new Unreadable(`${name} should be a list.`);
}

function pointIn(value: unknown, name: string): Place {
  const { x, y }: Fields = Object(value);
  const [across, down] = [x, y].map((part) => (typeof part === "string" && part.trim() !== "" ? Number(part) : part));
  if (typeof across === "number" && typeof down === "number" && Math.abs(across) + Math.abs(down) < 1e9)
    return { x: across, y: down };
  throw new Unreadable(`${name} needs a number for x and for y.`);
}
