import { bulkOf } from "../../board/grid.ts";
import type { Place } from "../../board/place.ts";
import { straight } from "../../board/place.ts";
import { memo } from "../memo.ts";
import { isFighting } from "../state/scenes.ts";
import type { ActorRecord, TableState } from "../state/state.ts";
import { find } from "../state/state.ts";
import { regionOf, terrainOf } from "./ground.ts";
import { isInParty, watchedScenes } from "./party.ts";

/** Where the party's tokens stand, by scene. */
export const eyesIn = memo((state: TableState): ReadonlyMap<string, readonly Place[]> => {
  const eyes = new Map<string, Place[]>();
  for (const [id, { scene, place }] of Object.entries(state.actors)) {
    if (place && isInParty(state, id)) eyes.set(scene, [...(eyes.get(scene) ?? []), place]);
  }
  return eyes;
});

/** Whether fog, a wall or its scene keeps an actor from every player. The GM's own hiding is not counted. */
export function isOutOfSight(state: TableState, id: string): boolean {
  const actor = find(state.actors, id);
  if (!actor || isInParty(state, id)) return false;
  return !watchedScenes(state).has(actor.scene) || isInFog(state, id);
}

/** Whether an actor is where the party, if it were in that scene, would not see it. */
export function isInFog(state: TableState, id: string): boolean {
  const actor = find(state.actors, id);
  const scene = actor && find(state.scenes, actor.scene);
  if (!actor || !scene?.map || scene.fog === "none" || isInParty(state, id)) return false;
  const fight = find(state.fights, actor.scene) ?? null;
  if (fight?.placed === false && isFighting(fight, id)) return false;
  if (!actor.place) return actor.unmet === true;

  const explored = regionOf(scene.map, scene.explored);
  const { opaque } = terrainOf(scene.map, scene.walls);
  const eyes = eyesIn(state).get(actor.scene) ?? [];
  const isSeen = (to: Place): boolean =>
    explored.has(to) &&
    (scene.fog === "hand" ||
      eyes.some((from) => straight(from, to) <= (scene.range ?? Infinity) && !opaque.crosses({ from, to })));
  if (isSeen(actor.place)) return false;
  const [from, bulk] = [actor.place, bulkOf(actor.size, scene.map)];
  const rim = (bulk > 0 ? [-bulk, bulk] : []).flatMap((by) => [
    { x: from.x + by, y: from.y },
    { x: from.x, y: from.y + by },
  ]);
  return !rim.some((to) => isSeen(to) && !opaque.crosses({ from, to }));
}

/** Whether no player may know of an actor just now. */
export function isUnseen(state: TableState, id: string): boolean {
  return find(state.actors, id)?.hidden !== false || isOutOfSight(state, id);
}

/** Whether an actor belongs in the view of a scene: it is there, or is someone whose sheet is needed anywhere. */
export function isListedIn(state: TableState, scene: string, id: string): boolean {
  return find(state.actors, id)?.scene === scene || isInParty(state, id);
}

/** Whether players have no reason to think that an actor exists, so that even a pause for its turn would tell them. */
export function isLurking({ hidden, unmet }: ActorRecord): boolean {
  return hidden || unmet === true;
}
