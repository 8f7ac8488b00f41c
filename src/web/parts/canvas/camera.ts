import { HALF } from "../../../board/grid.ts";
import type { Place } from "../../../board/place.ts";
import type { GameMap } from "../../../table/protocol/command.ts";
import type { Size } from "./geometry.ts";

/** The place in the middle of the board, and how many pixels make one unit. */
export interface Camera extends Place {
  readonly zoom: number;
}

/** In pixels, from the middle of the board. */
export type Offset = Place;

/** The width of one square, in pixels. */
const SQUARE = { most: 240, framed: 64, readable: 26 };
const MARGIN = 3;

export function placeAt({ x, y, zoom }: Camera, offset: Offset): Place {
  return { x: x + offset.x / zoom, y: y + offset.y / zoom };
}

export function panned(camera: Camera, by: Offset): Camera {
  return { ...placeAt(camera, { x: -by.x, y: -by.y }), zoom: camera.zoom };
}

/** What is under `about` stays there. */
export function zoomed(camera: Camera, factor: number, about: Offset, map: GameMap, board: Size): Camera {
  const least = Math.min(camera.zoom, wholeMap(map, board).zoom / 2);
  const zoom = Math.max(least, Math.min(SQUARE.most / map.square, camera.zoom * factor));
  return panned({ ...placeAt(camera, about), zoom }, about);
}

/** The map cannot be dragged out of sight. */
export function bounded({ x, y, zoom }: Camera, { width, height }: GameMap): Camera {
  return { x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(height, y)), zoom };
}

export function wholeMap({ width, height }: GameMap, board: Size): Camera {
  const zoom = 0.97 * Math.min(board.width / width, board.height / height);
  return { x: width / 2 - HALF, y: height / 2 - HALF, zoom };
}

/** The whole map where its squares would be large enough, and otherwise the part that has tokens. */
export function framing(map: GameMap, places: readonly Place[], board: Size): Camera {
  const whole = wholeMap(map, board);
  if (places.length === 0 || whole.zoom * map.square >= SQUARE.readable) return whole;
  const span = (values: readonly number[]): { middle: number; length: number } => {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, length: high - low + 2 * MARGIN * map.square };
  };
  const [across, down] = [span(places.map(({ x }) => x)), span(places.map(({ y }) => y))];
  const zoom = Math.min(SQUARE.framed / map.square, board.width / across.length, board.height / down.length);
  return zoom <= whole.zoom ? whole : { x: across.middle, y: down.middle, zoom };
}

/** Moves as little as it can to bring a place into sight. A board that has no size yet shows everything. */
export function showing(camera: Camera, place: Place, board: Size): Camera {
  const near = (at: number, wanted: number, pixels: number): number => {
    const slack = pixels > 1 ? Math.max(0, pixels / 2 / camera.zoom - HALF) : Infinity;
    return Math.max(wanted - slack, Math.min(wanted + slack, at));
  };
  return { x: near(camera.x, place.x, board.width), y: near(camera.y, place.y, board.height), zoom: camera.zoom };
}

/** The part of the map that is on the screen. */
export interface Viewport {
  readonly least: Place;
  readonly most: Place;
  readonly zoom: number;
}

export function viewportOf(camera: Camera, { width, height }: Size): Viewport {
  const corner = (side: number): Place => placeAt(camera, { x: (side * width) / 2, y: (side * height) / 2 });
  return { least: corner(-1), most: corner(1), zoom: camera.zoom };
}
