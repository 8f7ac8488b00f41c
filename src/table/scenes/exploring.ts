import { painted } from "../../board/fog/region.ts";
import { sightFrom } from "../../board/fog/sight.ts";
import type { Place } from "../../board/place.ts";
import { samePlace } from "../../board/place.ts";
import type { Route } from "../../board/walls/paths.ts";
import { alongRoute } from "../../board/walls/paths.ts";
import { reveal } from "../fights/creatures.ts";
import { find } from "../state/state.ts";
import type { Transaction } from "../transaction.ts";
import { terrainOf } from "./ground.ts";
import { carryRiders } from "./mounts.ts";
import { isInParty, watchedScenes } from "./party.ts";
import { eyesIn, isUnseen } from "./sighting.ts";

/** A long move is looked around from at most this many places on the way. */
const MOST_GLANCES = 8;
/** In squares. */
const BETWEEN_GLANCES = 2;

/** What follows every command: the party explores what has come into sight, and meets whoever is there. */
export function lookAround(transaction: Transaction): void {
  const { start, command } = transaction;
  // An undo puts back what was explored along with everything else.
  if (command.type === "undo" || command.type === "redo") return;
  carryRiders(transaction);
  const [before, state] = [start.state, transaction.state];
  if ((["actors", "scenes", "scene", "fights"] as const).every((key) => before[key] === state[key])) return;

  for (const [id, eyes] of eyesIn(state)) {
    const [was, is] = [find(before.scenes, id), find(state.scenes, id)];
    // What the party has in sight cannot be covered, so covering everything makes them forget only the rest.
    const isAsItWas =
      command.type !== "fog.paint" &&
      (["walls", "map", "fog", "range"] as const).every((key) => was?.[key] === is?.[key]);
    const known = (isAsItWas && eyesIn(before).get(id)) || [];
    explore(
      transaction,
      id,
      eyes.filter((eye) => !known.some((other) => samePlace(eye, other))),
    );
  }
  const now = transaction.state;
  const met = Object.keys(now.actors).filter((id) => now.actors[id]?.unmet && !isUnseen(now, id));
  for (const id of met) meet(transaction, id);
  if (met.length > 0) transaction.say("In sight: ", ...met.flatMap((actor) => [", ", { actor }]).slice(1));
}

/** Lets the players know that an actor exists, unless the GM hides it or they are in another scene. */
export function meet(transaction: Transaction, id: string): void {
  const { unmet, hidden, scene } = transaction.record(id);
  if (!unmet || hidden || !watchedScenes(transaction.state).has(scene)) return;
  transaction.set(["actors", id, "unmet"]);
  reveal(transaction, id);
}

/** Explores what a member of the party sees on its way. */
export function glanceAlong(transaction: Transaction, actor: string, route: Route): void {
  if (!transaction.map || !isInParty(transaction.state, actor)) return;
  const count = Math.min(MOST_GLANCES, Math.ceil(route.length / transaction.map.square / BETWEEN_GLANCES) - 1);
  const places = Array.from({ length: count }, (_, index) =>
    alongRoute(route, (route.length * (index + 1)) / (count + 1)),
  );
  explore(transaction, transaction.scene, places);
}

function explore(transaction: Transaction, id: string, eyes: readonly Place[]): void {
  const scene = find(transaction.state.scenes, id);
  if (!scene?.map || scene.fog !== "sight") return;
  const terrain = terrainOf(scene.map, scene.walls);
  const range = Math.min(scene.range ?? Infinity, scene.map.width + scene.map.height);
  const explored = eyes.reduce((blocks, eye) => painted(blocks, sightFrom(terrain, eye, range), true), scene.explored);
  if (explored !== scene.explored) transaction.set(["scenes", id, "explored"], explored);
}
