import type { Place } from "../../../board/place.ts";
import { straight } from "../../../board/place.ts";
import type { GameMap } from "../../../table/protocol/command.ts";

export const BLANK_MAP: GameMap = { width: 30, height: 20, square: 1, picture: null };

/** A drag across the map. A tap is one that ends where it began. */
export interface Stroke {
  readonly from: Place;
  readonly to: Place;
}

/** A circle. One around a large token starts at its edge, which is `bulk` farther out. */
export interface Round {
  readonly center: Place;
  readonly radius: number;
  readonly bulk?: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function lengthOf({ from, to }: Stroke): number {
  return straight(from, to);
}
