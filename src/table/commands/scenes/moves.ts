import { isOn } from "../../../board/grid.ts";
import type { Place } from "../../../board/place.ts";
import { samePlace } from "../../../board/place.ts";
import type { Route } from "../../../board/walls/paths.ts";
import { endOf, planRoute, straightRoute, untilWall } from "../../../board/walls/paths.ts";
import type { Combatant } from "../../../combat/combatant.ts";
import type { Fight } from "../../../combat/fight.ts";
import { costOfMove, move, reachOf } from "../../../combat/movement.ts";
import type { GameMap } from "../../protocol/command.ts";
import { glanceAlong } from "../../scenes/exploring.ts";
import { groundOf, regionOf, terrainOf, wallsKnown } from "../../scenes/ground.ts";
import { sceneIn } from "../../scenes/travel.ts";
import type { HandlerResult, Transaction } from "../../transaction.ts";
import { knownWalls } from "../../visibility/scene-view.ts";
import { NO_MAP } from "../fights/map.ts";

const WALL_IN_THE_WAY = "A wall or a door is in the way.";

/** A move as it was meant, and as far as it gets. Neither exists where walls leave no way. */
interface PlannedMove {
  readonly meant: Route | undefined;
  readonly made: Route | undefined;
}

/** A player's way is chosen from what they know, so that it says nothing of the rest. */
function planMove(transaction: Transaction, map: GameMap, from: Place, to: Place, size: number): PlannedMove {
  const scene = sceneIn(transaction);
  const explored = transaction.isGm || scene.fog === "none" ? undefined : scene.explored;
  const terrain = terrainOf(map, scene.walls);
  const direct = straightRoute(from, to);
  // Most steps need no search, which spares indexing the known walls each time that more are found.
  const isPlain = terrain.isWalkable({ from, to }) && (!explored || regionOf(map, explored).holds({ from, to }));
  if (isPlain) return { meant: direct, made: direct };
  const ground = groundOf(map, transaction.isGm ? scene.walls : wallsKnown(knownWalls(scene)), explored);
  const meant = ground ? planRoute(ground, from, to) : direct;
  return { meant, made: meant && untilWall(terrain, meant, size) };
}

/** Moves a token for free, where no fight counts its steps. */
export function moveToken(transaction: Transaction, actor: string, to: Place): HandlerResult {
  const { map, fog, walls } = sceneIn(transaction);
  if (!map) return NO_MAP;
  if (!isOn(map, to)) return OFF_THE_MAP;
  const { place, size } = transaction.record(actor);
  // A player who could choose where to come onto the map could look into any room.
  if (!place && !transaction.isGm && (fog !== "none" || Object.keys(walls).length > 0))
    return "The GM puts you on this map.";
  const made = place ? planMove(transaction, map, place, to, size).made : straightRoute(to, to);
  return transaction.attempt((force) => {
    if (!made && !force) return WALL_IN_THE_WAY;
    transaction.set(["actors", actor, "place"], made?.places.at(-1) ?? to);
    transaction.sayToGm({ actor }, " moves");
    if (made) glanceAlong(transaction, actor, made);
    return undefined;
  });
}

const OFF_THE_MAP = "That is off the map.";

/** Moves a combatant round the walls, and spends the path's length. By force it goes through them if it has to. */
export function moveCombatant(
  transaction: Transaction,
  fight: Fight,
  combatant: Combatant,
  to: Place,
  force: boolean,
): string | undefined {
  const { map } = transaction;
  if (!map) return NO_MAP;
  if (!force && !isOn(map, to)) return OFF_THE_MAP;
  const { actor, token } = combatant;
  const { meant, made } = planMove(transaction, map, { x: token.x, y: token.y }, to, transaction.record(actor.id).size);
  // A move is judged as it was meant, or the refusal would tell how far off an unseen wall is.
  const isTooFar = meant && made !== meant && costOfMove(combatant, endOf(meant)) > reachOf(fight, actor).farthest;
  const route = isTooFar ? meant : made;
  if (!route && !force) return fight.refuseTurn(actor) ?? WALL_IN_THE_WAY;
  const end = route ? endOf(route) : to;
  const refusal = move(fight, combatant, end, force);
  // An enemy's reaction can stop a move before it starts.
  if (route && refusal === undefined && samePlace(token, end)) glanceAlong(transaction, actor.id, route);
  return refusal;
}
