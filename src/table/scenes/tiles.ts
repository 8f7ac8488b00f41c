import type { Overlay } from "../../board/fog/shapes.ts";
import { whollyInside } from "../../board/fog/shapes.ts";
import type { CellRows } from "../../board/fog/spans.ts";
import { HALF } from "../../board/grid.ts";
import type { GameMap } from "../protocol/command.ts";
import type { TableState } from "../state/state.ts";
import { find } from "../state/state.ts";
import { regionOf } from "./ground.ts";
import { scenesOpenTo } from "./party.ts";

/** A tile's width, in its own pixels. */
export const TILE = 512;
/** The level at which the largest picture is one tile. */
export const TOP_LEVEL = 5;

/** Level 0 is the picture at full size, and each next level half as wide. */
export type TileAddress = { readonly level: number; readonly column: number; readonly row: number };

/** What a room asks its host for. Each of a tile's pixels must be made from its own square of the picture alone. */
export interface TileOrder extends TileAddress {
  readonly picture: string;
  /** The pixels that may be sent. Without this, all may. */
  readonly shown?: CellRows;
}

/** Where a tile's pixels lie on the map. */
export function overlayOf(
  { x, y, scale }: NonNullable<GameMap["picture"]>,
  { level, column, row }: TileAddress,
): Overlay {
  const size = 2 ** level / scale;
  return {
    size,
    columns: TILE,
    rows: TILE,
    corner: { x: x - HALF + column * TILE * size, y: y - HALF + row * TILE * size },
  };
}

/** What a seat may have of a tile. A pixel is shown only if every full-size pixel that it stands for is explored. */
export function tileFor(state: TableState, seat: string, id: string, address: TileAddress): TileOrder | undefined {
  const scene = scenesOpenTo(state, seat).includes(id) ? find(state.scenes, id) : undefined;
  if (!scene?.map?.picture) return undefined;
  const { map, fog, explored } = scene;
  const order = { ...address, picture: scene.map.picture.id };
  if (fog === "none" || find(state.seats, seat)?.role === "gm") return order;
  return { ...order, shown: whollyInside(regionOf(map, explored), overlayOf(scene.map.picture, address)) };
}
