import type { GameMap } from "../protocol/command.ts";
import { isSame } from "../state/patch.ts";
import { isFighting } from "../state/scenes.ts";
import type { TableState } from "../state/state.ts";
import { find, nameOf } from "../state/state.ts";
import type { Transaction } from "../transaction.ts";
import { isInParty, travelers } from "./party.ts";
import type { Scene } from "./scene.ts";
import { newScene } from "./scene.ts";
import { setMap } from "./set-map.ts";

/** The scene that a command is about, which `forbidden` has found to exist. */
export function sceneIn({ state, scene }: Transaction): Scene {
  const found = find(state.scenes, scene);
  if (!found) throw new Error(`There is no scene ${scene}.`);
  return found;
}

/** Moves an actor to the command's scene, and to where it last stood there, if it has been there before. */
export function travel(transaction: Transaction, actor: string): string | undefined {
  const { scene, state } = transaction;
  const record = transaction.record(actor);
  if (record.scene === scene) return undefined;
  if (isFighting(find(state.fights, record.scene) ?? null, actor)) {
    return `${nameOf(record)} is in a fight in another scene. End it, or take them out of it, first.`;
  }
  if (record.place) transaction.set(["scenes", record.scene, "left", actor], record.place);
  transaction.assign(["actors", actor], { scene, place: find(sceneIn(transaction).left, actor) ?? null });
  transaction.set(["scenes", scene, "left", actor]);
  return undefined;
}

/** Puts the command's scene on the table. Characters who wait off the map for a player come along. */
export function putOnTable(transaction: Transaction): void {
  const { state, scene } = transaction;
  transaction.set(["scene"], scene);
  for (const [id, { seat, place, scene: from }] of Object.entries(state.actors)) {
    if (from === state.scene && seat === null && !place && isInParty(state, id)) travel(transaction, id);
  }
}

/** Once the last of the party has left the scene that is on the table, the table follows them. */
export function followTheParty(transaction: Transaction): void {
  const isAnyoneIn = (state: TableState, scene: string): boolean =>
    travelers(state).some((id) => state.actors[id]?.scene === scene);
  const { start, state, scene } = transaction;
  if (isAnyoneIn(start.state, state.scene) && !isAnyoneIn(state, state.scene) && isAnyoneIn(state, scene))
    putOnTable(transaction);
}

/** Adds a scene, which the rest of the command is about and the GM then looks at. */
export function addScene(transaction: Transaction, scene: Scene): string {
  const id = transaction.replay.mint();
  transaction.set(["scenes", id], scene);
  turnTo(transaction, id);
  return id;
}

export function turnTo(transaction: Transaction, scene: string): void {
  transaction.scene = scene;
  transaction.set(["viewing", transaction.sender.id], scene);
}

/** Finds a scene for an encounter's map, so that it never takes the place of another map. */
export function stageOn(transaction: Transaction, map: GameMap, name: string): void {
  const isIts = (other: GameMap | null): boolean =>
    map.picture ? other?.picture?.id === map.picture.id : isSame(map, other);
  // A picture's own scene has its walls and fog, which any other would lack.
  const [known] = Object.entries(transaction.state.scenes).find(([, scene]) => map.picture && isIts(scene.map)) ?? [];
  if (isIts(transaction.map) || (!transaction.map && known === undefined)) setMap(transaction, map);
  else if (known === undefined) addScene(transaction, newScene(name, map));
  else turnTo(transaction, known);
}
