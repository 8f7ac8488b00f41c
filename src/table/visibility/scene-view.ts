import { cellsOf } from "../../board/fog/cells.ts";
import { WallSurvey } from "../../board/fog/known-walls.ts";
import type { Blocks } from "../../board/fog/region.ts";
import { painted } from "../../board/fog/region.ts";
import { cellsInside } from "../../board/fog/shapes.ts";
import type { KnownWalls } from "../../board/fog/wall-text.ts";
import type { Terrain } from "../../board/walls/terrain.ts";
import { memo } from "../memo.ts";
import type { GameMap } from "../protocol/command.ts";
import { regionOf, terrainOf } from "../scenes/ground.ts";
import { watchedScenes } from "../scenes/party.ts";
import type { Scene } from "../scenes/scene.ts";
import { isInFog, isListedIn } from "../scenes/sighting.ts";
import { mapped } from "../state/mapped.ts";
import type { ActorRecord, ById, TableState } from "../state/state.ts";
import { find, gmOf } from "../state/state.ts";

/** The scene that a seat is looking at, apart from its map, its fight and its tokens. */
export type SceneView = Pick<Scene, "isPicture" | "fog" | "range" | "explored" | "drawings"> & {
  readonly id: string;
  /** All of them for the GM, and none for anyone else. */
  readonly walls: Scene["walls"];
  /** For anyone else, the walls that border explored ground. */
  readonly known: KnownWalls | null;
};

/** A line of the GM's list of scenes. `isWatched` says that a player or the shared screen can see it. */
export type SceneSummary = Pick<Scene, "name" | "notes" | "entrance"> & {
  readonly isOnTable: boolean;
  readonly isWatched: boolean;
  readonly left: readonly string[];
  /** The id of its map's picture, by which an encounter knows its scene. */
  readonly picture: string | null;
};

/** An actor as one scene's view has it. One that is `away` is in that other scene, which only the GM is told. */
export type Sighted = ActorRecord & { readonly away?: string; readonly unseen?: true };

const NO_WALLS = {};

export function sceneView(state: TableState, id: string, isGm: boolean): SceneView {
  const scene = find(state.scenes, id) as Scene;
  const { isPicture, fog, range, walls, drawings } = scene;
  const shared = { id, isPicture, fog, range, explored: scene.explored };
  if (isGm) return { ...shared, walls, known: null, drawings };
  return { ...shared, walls: NO_WALLS, known: knownWalls(scene), drawings: playersDrawings(scene, gmOf(state)) };
}

const surveyOf = memo((_map: GameMap) => new WallSurvey());
const everywhere = memo((map: GameMap) => painted({}, cellsInside(cellsOf(map), { kind: "all", points: [] }), true));
const surveyed = memo((terrain: Terrain) =>
  memo((explored: Blocks, map: GameMap) => surveyOf(map).knownWalls(terrain, explored)),
);

export function knownWalls({
  map,
  walls,
  fog,
  explored,
}: Pick<Scene, "map" | "walls" | "fog" | "explored">): KnownWalls {
  const terrain = map && terrainOf(map, walls);
  if (!map || !terrain?.walls.length) return NO_WALLS;
  return surveyed(terrain)(fog === "none" ? everywhere(map) : explored, map);
}

/** What the GM has drawn or written is kept back until all of it is on explored ground. */
export const playersDrawings = memo(
  (
    { map, fog, explored, drawings }: Pick<Scene, "map" | "fog" | "explored" | "drawings">,
    gm: string,
  ): Scene["drawings"] => {
    if (!map || fog === "none") return drawings;
    const region = regionOf(map, explored);
    return mapped(drawings, (drawing) => {
      const isSecret = drawing.seat === gm && (drawing.kind === "pen" || drawing.kind === "text");
      return isSecret && !drawing.points.every((point) => region.has(point)) ? undefined : drawing;
    });
  },
);

export function sceneSummaries(state: TableState): ById<SceneSummary> {
  return mapped(state.scenes, ({ name, notes, entrance, left }, id) => ({
    entrance,
    name,
    notes,
    isOnTable: id === state.scene,
    isWatched: watchedScenes(state).has(id),
    left: Object.keys(left),
    picture: state.scenes[id]?.map?.picture?.id ?? null,
  }));
}

const elsewhere = memo((record: ActorRecord): Sighted => ({ ...record, place: null, away: record.scene }));
const elsewhereUntold = memo((record: ActorRecord): Sighted => ({ ...record, place: null, away: "" }));
const outOfSight = memo((record: ActorRecord): Sighted => ({ ...record, unseen: true }));
const sightings = memo((_state: TableState) => new Map<string, ById<Sighted>>());

/** The actors in the view of a scene: those in it, but for a player only those in sight, and the party wherever it is. */
export function actorsSeen(state: TableState, scene: string, isGm: boolean): ById<Sighted> {
  const key = `${isGm} ${scene}`;
  const actors =
    sightings(state).get(key) ??
    mapped(state.actors, (record, id): Sighted | undefined => {
      if (!isListedIn(state, scene, id) && !(isGm && record.kind !== "creature")) return undefined;
      if (record.scene !== scene) return (isGm ? elsewhere : elsewhereUntold)(record);
      if (!isInFog(state, id)) return record;
      return isGm ? outOfSight(record) : undefined;
    });
  sightings(state).set(key, actors);
  return actors;
}
