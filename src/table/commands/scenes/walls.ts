import type { Place } from "../../../board/place.ts";
import { samePlace, straight } from "../../../board/place.ts";
import { clippedTo, cutBy } from "../../../board/walls/editing.ts";
import type { Wall } from "../../../board/walls/wall.ts";
import { isPlainDoor, pointAlong } from "../../../board/walls/wall.ts";
import type { GameMap } from "../../protocol/command.ts";
import { isBesideDoor, terrainOf, wallsKnown } from "../../scenes/ground.ts";
import { WALL_NAMES } from "../../scenes/scene.ts";
import { sceneIn } from "../../scenes/travel.ts";
import { mapped } from "../../state/mapped.ts";
import { isFighting, sceneAt } from "../../state/scenes.ts";
import type { ActorRecord, ById } from "../../state/state.ts";
import { find, nameOf } from "../../state/state.ts";
import type { Handlers, Transaction } from "../../transaction.ts";
import { knownWalls } from "../../visibility/scene-view.ts";
import { visibleCondition } from "../../visibility/visible-condition.ts";
import { NO_MAP } from "../fights/map.ts";

const NO_WALL = "That wall has been removed.";
const NO_DOOR = "There is no door there.";
/** Walls that are drawn by hand cut those that they lie along. More than this at once come from a file, and do not. */
const MOST_CUTTING = 20;

export const WALL_HANDLERS: Handlers<"wall.add" | "wall.set" | "wall.remove" | "door.use"> = {
  "wall.add"(transaction, { scene, walls }) {
    const { map } = transaction;
    if (!map) return NO_MAP;
    const added = keyedWalls(transaction, map, walls);
    const [first, ...others] = Object.values(added);
    if (!first) return "A wall needs some length, on the map.";
    const all = { ...sceneIn(transaction).walls };
    for (const wall of others.length < MOST_CUTTING ? [first, ...others] : []) {
      for (const [id, other] of Object.entries(all)) {
        const left = cutBy(other, wall);
        if (!left) continue;
        delete all[id];
        Object.assign(all, keyedWalls(transaction, map, left));
      }
    }
    transaction.set(["scenes", scene, "walls"], { ...all, ...added });
    transaction.sayToGm(
      others.length > 0 ? `${others.length + 1} walls are drawn` : `${WALL_NAMES[first.kind]} is drawn`,
    );
    return undefined;
  },

  "wall.set"(transaction, { scene, wall, kind, from, to }) {
    const { map, walls } = sceneIn(transaction);
    const was = find(walls, wall);
    if (!map || !was) return NO_WALL;
    const changed = clippedTo(map, { kind: kind ?? was.kind, from: from ?? was.from, to: to ?? was.to });
    if (!changed) return "A wall needs some length, on the map.";
    const follow = (end: Place): Place =>
      samePlace(end, was.from) ? changed.from : samePlace(end, was.to) ? changed.to : end;
    const followed = mapped(walls, (other, id) => {
      if (id === wall) return changed;
      const [start, end] = [follow(other.from), follow(other.to)];
      return samePlace(start, other.from) && samePlace(end, other.to)
        ? other
        : clippedTo(map, { ...other, from: start, to: end });
    });
    transaction.set(["scenes", scene, "walls"], followed);
    const deed = changed.kind === was.kind ? "is moved" : `becomes ${WALL_NAMES[changed.kind].toLowerCase()}`;
    transaction.sayToGm(`${WALL_NAMES[was.kind]} ${deed}`);
    return undefined;
  },

  "wall.remove"(transaction, { scene, wall }) {
    const was = find(sceneIn(transaction).walls, wall);
    if (!was) return NO_WALL;
    transaction.set(["scenes", scene, "walls", wall]);
    transaction.sayToGm(`${WALL_NAMES[was.kind]} is removed`);
    return undefined;
  },

  "door.use"(transaction, { at, opens }) {
    const { isGm } = transaction;
    const scene = sceneIn(transaction);
    const isAt = (wall: Wall): boolean => isPlainDoor(wall) && straight(pointAlong(wall, 0.5), at) < 0.01;
    // A double door may have been drawn twice over, and opens as one.
    const doors = Object.entries(scene.walls).filter(([, wall]) => isAt(wall));
    const door = doors[0]?.[1];
    if (!door || (!isGm && !Object.values(wallsKnown(knownWalls(scene))).some(isAt))) return NO_DOOR;
    const opener = isGm ? undefined : whoCanUse(transaction, door);
    if (typeof opener === "string") return opener;
    if (opener && doors.some(([, { kind }]) => kind === "locked")) return "That door is locked.";
    for (const [id] of doors)
      transaction.set(["scenes", transaction.scene, "walls", id, "kind"], opens ? "open" : "shut");
    if (opener) transaction.say(opener, opens ? " opens a door" : " shuts a door");
    else transaction.sayToGm(opens ? "A door is opened" : "A door is shut");
    return undefined;
  },
};

/** Walls under new ids. Those of no length are dropped, and those that leave the map are clipped. */
export function keyedWalls(transaction: Transaction, map: GameMap, walls: readonly Wall[]): ById<Wall> {
  const batch = transaction.replay.mint().slice(-8);
  return Object.fromEntries(
    walls.flatMap((wall) => clippedTo(map, wall) ?? []).map((wall, index) => [`${batch}.${index}`, wall]),
  );
}

/** One of the sender's own who is beside a door and free to use it, or else why none is. */
function whoCanUse(transaction: Transaction, door: Wall): { actor: string } | string {
  const { state, sender, start, fight } = transaction;
  const { map, walls } = sceneIn(transaction);
  const isBeside = ({ place, size }: ActorRecord): boolean => {
    if (!map || !place || !isBesideDoor(map, door, place, size)) return false;
    return !terrainOf(map, walls).solid.crosses({ from: place, to: pointAlong(door, 0.5) });
  };
  const near = Object.entries(sceneAt(state, transaction.scene).actors).filter(
    ([, it]) => it.seat === sender.id && isBeside(it),
  );
  const refusals = near.map(([id, record]) => {
    if (visibleCondition(start.cache, state.rules, id, record.data).condition === "out")
      return `${nameOf(record)} is out of action.`;
    return isFighting(fight, id) && fight?.active !== id ? `It is not ${nameOf(record)}'s turn.` : undefined;
  });
  const [actor] = near[refusals.indexOf(undefined)] ?? [];
  return actor === undefined ? (refusals[0] ?? "Move beside that door first.") : { actor };
}
