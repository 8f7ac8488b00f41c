import { Board } from "../../board/board.ts";
import type { KnownWalls } from "../../board/fog/wall-text.ts";
import type { Place } from "../../board/place.ts";
import type { Wall } from "../../board/walls/wall.ts";
import type { FightData } from "../../combat/fight-data.ts";
import type { GameMap } from "../protocol/command.ts";
import { groundOf, wallsKnown } from "../scenes/ground.ts";
import type { Scene } from "../scenes/scene.ts";
import { newScene } from "../scenes/scene.ts";
import type { ActorRecord, ById, TableState } from "./state.ts";
import { find } from "./state.ts";

/** What a board is made from. A seat's view is one, and `sceneAt` gives one for a table's state. */
export interface Staging {
  readonly map: GameMap | null;
  readonly fight: FightData | null;
  /** With `known`, it is a player's, whose paths keep to what is explored. */
  readonly scene: Pick<Scene, "walls" | "fog" | "explored"> & { readonly known?: KnownWalls | null };
  readonly actors: ById<{ readonly place: Place | null; readonly size: number }>;
}

/** One scene of a table, with its fight and those who are in it. */
export function sceneAt({ scenes, fights, actors }: TableState, id: string): Staging & { actors: ById<ActorRecord> } {
  const scene = find(scenes, id) ?? newScene("");
  return { scene, map: scene.map, fight: find(fights, id) ?? null, actors: actorsIn(actors, id) };
}

function actorsIn(actors: ById<ActorRecord>, scene: string): ById<ActorRecord> {
  return Object.fromEntries(Object.entries(actors).filter(([, record]) => record.scene === scene));
}

export function wallsOf({ scene }: Pick<Staging, "scene">): ById<Wall> {
  return scene.known ? wallsKnown(scene.known) : scene.walls;
}

export function boardOf({ map, actors, scene }: Staging): Board {
  const explored = scene.known && scene.fog !== "none" ? scene.explored : undefined;
  const board = map ? new Board(map, groundOf(map, wallsOf({ scene }), explored)) : new Board();
  for (const [id, { place, size }] of Object.entries(actors)) if (map && place) board.put(id, place, size);
  return board;
}

/** Whether an actor is in a fight, and has not left it. */
export function isFighting(fight: FightData | null, actor: string): boolean {
  return fight !== null && find(fight.combatants, actor)?.gone === false;
}

/** Whether it matters where on a scene's map someone is put. */
export function hasSecrets({ scene }: Pick<Staging, "scene">): boolean {
  return scene.fog !== "none" || Object.keys(scene.walls).length > 0;
}
