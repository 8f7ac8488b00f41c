import { isOn } from "../../../board/grid.ts";
import type { Place } from "../../../board/place.ts";
import type { Route } from "../../../board/walls/paths.ts";
import { endOf, planRoute, straightRoute, untilWall } from "../../../board/walls/paths.ts";
import type { Combatant } from "../../../combat/combatant.ts";
import type { Fight } from "../../../combat/fight.ts";
import { costOfMove, move, reachOf } from "../../../combat/movement.ts";
import { glanceAlong } from "../../scenes/exploring.ts";
import { groundOf, regionOf, terrainOf, wallsKnown } from "../../scenes/ground.ts";
import { sceneIn } from "../../scenes/travel.ts";
import type { HandlerResult, Transaction } from "../../transaction.ts";
import { knownWalls } from "../../visibility/scene-view.ts";
import { NO_MAP } from "../fights/map.ts";

const WALL_IN_THE_WAY = "A wall or a door is in the way.";

/** A move as it is meant, and as far as it gets. Either is missing where walls leave no way. */
interface PlannedMove {
  readonly meant: Route | undefined;
  readonly made: Route | undefined;
}

/** A player's way is planned from what players know, so that it tells them nothing, and then meets the real walls. */
function planFor(transaction: Transaction, actor: string, to: Place): PlannedMove | undefined {
  const scene = sceneIn(transaction);
  const { map, walls, fog, explored } = scene;
  const { place: from, size } = transaction.record(actor);
  if (!map || !from) return undefined;
  const terrain = terrainOf(map, walls);
  const direct = straightRoute(from, to);
  const knowsAll = transaction.isGm || fog === "none";
  const isPlain = terrain.isWalkable({ from, to }) && (knowsAll || regionOf(map, explored).holds({ from, to }));
  if (isPlain) return { meant: direct, made: direct };
  const ground = knowsAll ? { terrain } : groundOf(map, wallsKnown(knownWalls(scene)), explored);
  const meant = ground ? planRoute(ground, from, to) : direct;
  return { meant, made: meant && untilWall(terrain, meant, size) };
}

/** Moves a token for free, where no fight counts its steps. */
export function moveToken(transaction: Transaction, actor: string, to: Place): HandlerResult {
  const refusal = offMap(transaction, to);
  if (refusal !== undefined) return refusal;
  const plan = planFor(transaction, actor, to);
  // A player who could choose where to come onto the map could look into any room.
  const isOpenGround = sceneIn(transaction).fog === "none" && Object.keys(sceneIn(transaction).walls).length === 0;
  if (!plan && !transaction.isGm && !isOpenGround) return "The GM puts you on this map.";
  return transaction.attempt((force) => {
    const route = force ? undefined : plan?.made;
    if (plan && !route && !force) return WALL_IN_THE_WAY;
    transaction.set(["actors", actor, "place"], route?.places.at(-1) ?? to);
    transaction.sayToGm({ actor }, " moves");
    if (route) glanceAlong(transaction, actor, route);
    return undefined;
  });
}

/** Moves a combatant round the walls, and spends the path's length. By force it goes straight through them. */
export function moveCombatant(
  transaction: Transaction,
  fight: Fight,
  combatant: Combatant,
  to: Place,
  force: boolean,
): string | undefined {
  const astray = force ? undefined : offMap(transaction, to);
  const { id } = combatant.actor;
  const plan = planFor(transaction, id, to);
  if (astray !== undefined || !plan) return astray ?? NO_MAP;
  const { made } = plan;
  const meant = plan.meant ?? (force ? straightRoute(combatant.token, to) : undefined);
  // A move is judged as it was meant, or the refusal would tell how far off an unseen wall is.
  const isTooFar =
    meant && made !== meant && costOfMove(combatant, endOf(meant)) > reachOf(fight, combatant.actor).farthest;
  const route = isTooFar || force ? meant : made;
  if (!route) return fight.refuseTurn(combatant.actor) ?? WALL_IN_THE_WAY;
  const refusal = move(fight, combatant, endOf(route), force);
  if (refusal === undefined && route === made) glanceAlong(transaction, id, route);
  return refusal;
}

function offMap({ map }: Transaction, place: Place): string | undefined {
  if (!map) return NO_MAP;
  return isOn(map, place) ? undefined : "That is off the map.";
}
