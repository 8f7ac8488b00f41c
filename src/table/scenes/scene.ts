import type { Blocks } from "../../board/fog/region.ts";
import type { Place } from "../../board/place.ts";
import type { Wall, WallKind } from "../../board/walls/wall.ts";
import type { GameMap } from "../protocol/command.ts";
import type { ById } from "../state/state.ts";

/** How a scene is kept from the players: not at all, by what the GM reveals, or also by what the party's tokens see. */
export const FOGS = ["none", "hand", "sight"] as const;
export type Fog = (typeof FOGS)[number];

export const DRAWING_KINDS = ["pen", "text", "ruler", "circle"] as const;

/** A ruler has its two ends, and a circle its center and a point on it. */
export type Drawing = {
  readonly kind: (typeof DRAWING_KINDS)[number];
  readonly points: readonly Place[];
  readonly text: string;
  /** The seat that drew it. */
  readonly seat: string;
};

/** Somewhere that characters can be. A table always has at least one. */
export type Scene = {
  readonly name: string;
  /** For the GM alone. */
  readonly notes: string;
  readonly map: GameMap | null;
  /** Its map is shown without a grid or tokens. */
  readonly isPicture: boolean;
  readonly walls: ById<Wall>;
  readonly fog: Fog;
  /** How far the party sees, in the game's unit. `null` is as far as the walls allow. */
  readonly range: number | null;
  /** Where the party first arrives. */
  readonly entrance: Place | null;
  readonly explored: Blocks;
  readonly drawings: ById<Drawing>;
  /** Where each actor stood when it left, which is where it comes back. */
  readonly left: ById<Place>;
};

export function newScene(name: string, map: GameMap | null = null): Scene {
  return {
    name,
    notes: "",
    map,
    isPicture: false,
    walls: {},
    fog: "none",
    range: null,
    entrance: null,
    explored: {},
    drawings: {},
    left: {},
  };
}

export const WALL_NAMES: Record<WallKind, string> = {
  wall: "A wall",
  window: "A window",
  open: "An open door",
  shut: "A shut door",
  locked: "A locked door",
  secret: "A secret door",
};
