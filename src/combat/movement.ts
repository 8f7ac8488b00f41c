import type { MoveEnd } from "../board/place.ts";
import { lengthTo } from "../board/place.ts";
import { add } from "../formula/run/arithmetic.ts";
import type { Action } from "../game/model/play/action.ts";
import type { Cost } from "../game/model/play/cost.ts";
import { RunContext } from "../rules/run-context.ts";
import type { Actor } from "../rules/state/actor.ts";
import { valuesOf } from "../rules/state/values.ts";
import { type Intent, lengthText, performAction, refuseAction } from "../rules/steps/action.ts";
import { refuseCosts } from "../rules/steps/costs.ts";
import type { Combatant } from "./combatant.ts";
import type { Fight } from "./fight.ts";
import { carryAlong, provoke } from "./provoking.ts";

/** The most dashes that are tried, in case a game's rules never refuse one. */
export const DASHES = 10;

export interface Reach {
  /** How far it can go and still attack. */
  readonly acting: number;
  /** How far it can go if it does nothing else. */
  readonly farthest: number;
}

/** Moves to a place, or without a map just spends a distance. Takes the game's dash action where one move is too little. */
export function move(fight: Fight, combatant: Combatant, to: MoveEnd | number, force = false): string | undefined {
  const { actor, token } = combatant;
  const distance = typeof to === "number" ? to : costOfMove(combatant, to);
  const refusal = force ? undefined : (fight.refuseTurn(actor) ?? refuseMove(fight, actor, distance));
  if (refusal !== undefined) return refusal;
  if (typeof to !== "number" && !provoke(fight, combatant, to)) return undefined;
  const { movement } = fight.game.roles;
  if (movement) {
    for (let dashes = 0; dashes < DASHES && actor.number(movement) < distance; dashes++) {
      if (!dash(fight.context, actor)) break;
    }
    actor.set(movement, add(actor.number(movement), -distance));
  }
  if (typeof to !== "number") {
    combatant.walked += lengthTo(token, to);
    token.moveTo(to);
    carryAlong(fight, combatant);
  }
  fight.context.notes?.push({ kind: "move", actor: actor.id, length: lengthText(actor, distance) });
  return undefined;
}

/** The movement that going to a place spends. A turn's total is what is rounded, so that many short steps gain nothing. */
export function costOfMove({ token, walked }: Pick<Combatant, "token" | "walked">, to: MoveEnd): number {
  return Math.round(walked + lengthTo(token, to)) - Math.round(walked);
}

/** How far an actor can move this turn. It runs the game's dash action to find out, then restores the actor. */
export function reachOf(fight: Fight, actor: Actor): Reach {
  const { movement, speed } = fight.game.roles;
  if (!movement) {
    const free = speed ? actor.number(speed) : Infinity;
    return { acting: free, farthest: free };
  }
  // Every die shows 1 here, so a dash that rolls its distance counts only its minimum.
  const context = new RunContext({ draw: () => 1 });
  context.surroundings = fight;
  const restore = valuesOf([actor]);
  let acting = actor.number(movement);
  for (let dashes = 0; dashes < DASHES && dash(context, actor); dashes++) {
    if (canStillAttack(actor)) acting = actor.number(movement);
  }
  const farthest = actor.number(movement);
  restore();
  return { acting, farthest };
}

function refuseMove(fight: Fight, actor: Actor, distance: number): string | undefined {
  const { movement, speed } = fight.game.roles;
  if (actor.isOut) return `${actor.name} is out of action.`;
  if (distance < 0) return "A distance cannot be negative.";
  if (!movement || distance <= actor.number(movement)) return undefined;
  const intent = dashOf(actor);
  const oneDash = speed && intent && distance <= actor.number(movement) + actor.number(speed);
  if (oneDash && refuseAction(fight, intent) === undefined) return undefined;
  const { farthest } = reachOf(fight, actor);
  if (distance <= farthest) return undefined;
  return `That is ${lengthText(actor, distance)}, and ${actor.name} can go only ${farthest} more this turn.`;
}

function dashOf(actor: Actor): Intent | undefined {
  const offer = actor.offers.find(({ action }) => action === actor.game.roles.dash);
  return offer && { offer, inputs: [] };
}

function dash(context: RunContext, actor: Actor): boolean {
  const intent = dashOf(actor);
  return intent !== undefined && performAction(context, intent) === undefined;
}

function canStillAttack(actor: Actor): boolean {
  return actor.game.roles.attacks.some((attack) => refuseCosts(fixedCosts(attack), actor.newFrame()) === undefined);
}

/** The costs that are the same for any weapon and target. */
export function fixedCosts({ costs }: Action): Cost[] {
  return costs.filter(({ of, amount }) => of.node.kind === "self" && amount.node.kind === "constant");
}
