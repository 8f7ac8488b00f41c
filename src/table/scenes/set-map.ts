import { cellsOf } from "../../board/fog/cells.ts";
import { painted } from "../../board/fog/region.ts";
import { whollyInside } from "../../board/fog/shapes.ts";
import { HALF, snapped } from "../../board/grid.ts";
import type { Place } from "../../board/place.ts";
import { freePlace } from "../../board/placement.ts";
import { clippedTo, roundedPlace } from "../../board/walls/editing.ts";
import type { GameMap } from "../protocol/command.ts";
import { mapped } from "../state/mapped.ts";
import { isSame } from "../state/patch.ts";
import { sceneAt } from "../state/scenes.ts";
import type { Transaction } from "../transaction.ts";
import { regionOf, terrainOf } from "./ground.ts";
import { sceneIn } from "./travel.ts";

/** Changes the map of the command's scene. What is on the map stays on the same part of its picture. */
export function setMap(transaction: Transaction, map: GameMap | null): void {
  const { scene: id } = transaction;
  const scene = sceneIn(transaction);
  if (isSame(scene.map, map)) return;
  const { actors } = sceneAt(transaction.state, id);
  if (!map) {
    transaction.assign(["scenes", id], { map, walls: {}, explored: {}, drawings: {}, entrance: null, left: {} });
    for (const actor of Object.keys(actors)) transaction.set(["actors", actor, "place"], null);
    if (transaction.fight) transaction.set(["fights", id, "placed"], false);
    return;
  }
  transaction.set(["scenes", id, "map"], map);
  if (!scene.map) return;

  const shift = shiftBetween(scene.map, map);
  const moved = (place: Place): Place => roundedPlace(shifted(shift, place));
  const { corner } = shiftBack(shift);
  const cells = cellsOf(map);
  const explored = whollyInside(regionOf(scene.map, scene.explored), { ...cells, size: cells.size / shift.by, corner });
  transaction.assign(["scenes", id], {
    walls: mapped(scene.walls, ({ kind, from, to }) => clippedTo(map, { kind, from: moved(from), to: moved(to) })),
    explored: painted({}, explored, true),
    drawings: mapped(scene.drawings, (drawing) => ({ ...drawing, points: drawing.points.map(moved) })),
    range: scene.range && (scene.range * map.square) / scene.map.square,
    entrance: scene.entrance && snapped(moved(scene.entrance), map),
    left: mapped(scene.left, (place) => snapped(moved(place), map)),
  });

  const terrain = terrainOf(map, sceneIn(transaction).walls);
  // Without walls or fog, tokens belong to the grid and not to the picture.
  const isTied = (scene.fog !== "none" || Object.keys(scene.walls).length > 0) && !isSame(shift, NO_SHIFT);
  const taken = Object.values(actors).flatMap(({ place }) => (place && !isTied ? place : []));
  for (const [actor, { place, size }] of Object.entries(actors)) {
    if (!place || (!isTied && place.x < map.width - HALF && place.y < map.height - HALF)) continue;
    const to = freePlace(snapped(isTied ? moved(place) : place, map, size), map, taken, terrain);
    taken.push(to);
    transaction.set(["actors", actor, "place"], to);
  }
}

/** Lengths are multiplied `by` this, and the old map's corner goes to `corner`. */
type Shift = { readonly by: number; readonly corner: Place };

const NO_SHIFT: Shift = { by: 1, corner: { x: -HALF, y: -HALF } };

function shiftBetween({ picture: was, square }: GameMap, { picture: is, square: next }: GameMap): Shift {
  if (!was || was.id !== is?.id) return { ...NO_SHIFT, by: next / square };
  const by = was.scale / is.scale;
  return { by, corner: { x: is.x - was.x * by - HALF, y: is.y - was.y * by - HALF } };
}

function shiftBack({ by, corner }: Shift): Shift {
  return { by: 1 / by, corner: { x: -(corner.x + HALF) / by - HALF, y: -(corner.y + HALF) / by - HALF } };
}

function shifted({ by, corner }: Shift, { x, y }: Place): Place {
  return { x: corner.x + (x + HALF) * by, y: corner.y + (y + HALF) * by };
}
