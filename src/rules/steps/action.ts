import { Frame } from "../../formula/run/frame.ts";
import type { Action } from "../../game/model/play/action.ts";
import { EVENTS } from "../../game/model/play/event.ts";
import { fillInputs, type Given, type InputPrompt, inputPrompts } from "../checks/inputs.ts";
import { newLocals } from "../locals.ts";
import { contextOf, type RunContext } from "../run-context.ts";
import type { Actor, Offer } from "../state/actor.ts";
import { stopTimedEffects } from "../state/effects.ts";
import { Instance, NO_DICE } from "../state/instance.ts";
import type { Surroundings } from "../surroundings.ts";
import { pay, refuseCosts, refuseRequirements } from "./costs.ts";
import { resetTracks } from "./events.ts";

import { runRoutine } from "./steps.ts";

/** One action, as someone means to take it. */
export interface Intent {
  readonly offer: Offer;
  readonly inputs: Given;
  /** To the target, for when no map gives it. */
  readonly distance?: number | undefined;
  /** The GM does it anyway. */
  readonly force?: boolean | undefined;
}

/** Takes an action, or changes nothing and gives the refusal. */
export function performAction(context: RunContext, intent: Intent): string | undefined {
  return intent.offer.source.owner.meter.run(() => takeAction(context, intent));
}

function takeAction(context: RunContext, intent: Intent): string | undefined {
  const { action, source } = intent.offer;
  const actor = source.owner;
  const frame = new Frame(context, actor, newLocals(action.routine, source));
  const refusal = prepare(intent, frame, context.surroundings);
  if (refusal !== undefined) return refusal;
  context.begin();
  if (context.notes) noteAction(context, intent.offer, frame);
  else runAction(action, frame);
  // Outside a fight there are no turns, so per-turn tracks are reset after each action.
  if (!context.surroundings.fighting || actor.game.initiative.isTurnless) resetTracks(context, actor, EVENTS.turn);
  return undefined;
}

export function refuseAction(surroundings: Surroundings, intent: Intent): string | undefined {
  return intent.offer.source.owner.meter.run(() => prepare(intent, dryFrame(intent.offer), surroundings));
}

export function actionPrompts(surroundings: Surroundings, offer: Offer, given: Given): InputPrompt[] {
  return inputPrompts(offer.action.inputs, given, offer.source.owner, dryFrame(offer), surroundings);
}

/** How far an action reaches with these inputs. */
export function rangeOf(surroundings: Surroundings, { offer, inputs }: Intent): number | undefined {
  const { action, source } = offer;
  const frame = dryFrame(offer);
  return source.owner.meter.run(() => {
    const refusal = fillInputs(action.inputs, inputs, source.owner, frame, surroundings, true);
    return refusal === undefined ? action.range?.run(frame) : undefined;
  });
}

function dryFrame({ action, source }: Offer): Frame {
  return new Frame(NO_DICE, source.owner, newLocals(action.routine, source));
}

function prepare(
  { offer, inputs, distance: said, force = false }: Intent,
  frame: Frame,
  surroundings: Surroundings,
): string | undefined {
  const { action, source } = offer;
  const actor = source.owner;
  const refusal =
    (force ? undefined : refuseOffer(offer, surroundings)) ??
    fillInputs(action.inputs, inputs, actor, frame, surroundings, force);
  if (refusal !== undefined) return refusal;
  const target = action.target ? (frame.locals[action.target.index] as Actor | null) : null;
  const distance = target === null ? 0 : (surroundings.distance(actor, target) ?? said);
  if (action.distance !== undefined) {
    if (distance === undefined) return `How far away is ${target?.name}?`;
    frame.locals[action.distance] = distance;
  }
  if (force) return undefined;
  const isAimed = action.range !== undefined || action.distance !== undefined;
  if (target && isAimed && surroundings.isWalledOff?.(actor, target))
    return `A wall or a door is between ${actor.name} and ${target.name}.`;
  const reach = action.range?.read(frame);
  if (reach !== undefined && distance !== undefined && distance > reach)
    return tooFar(target ?? actor, distance, reach);
  return refuseRequirements(action.requires, frame) ?? refuseCosts(action.costs, frame);
}

function tooFar(target: Actor, distance: number, reach: number): string {
  return `${target.name} is ${lengthText(target, distance)} away, and this reaches ${lengthText(target, reach)}.`;
}

export function lengthText({ game }: Pick<Actor, "game">, length: number): string {
  return `${length} ${length === 1 ? game.unit : plural(game.unit)}`;
}

/** An abbreviation stays as it is, and so does a word that is plural already. */
function plural(unit: string): string {
  if (unit.length <= 2 || /(s|feet|\.)$/i.test(unit)) return unit;
  return unit === "foot" ? "feet" : `${unit}${/(x|ch|sh)$/i.test(unit) ? "es" : "s"}`;
}

function refuseOffer({ action, source }: Offer, surroundings: Surroundings): string | undefined {
  if (action.during === "fight" && !surroundings.fighting) return `${action.label} is for a fight.`;
  if (action.during === "peace" && surroundings.fighting) return `${action.label} has to wait until the fight is over.`;
  if (!action.evenWhenOut && source.owner.isOut) return `${source.owner.name} is out of action.`;
  return source.active ? undefined : `${source.name} cannot be used just now.`;
}

function runAction(action: Action, frame: Frame): void {
  const context = contextOf(frame);
  pay(action.costs, frame);
  if (!context.surroundings.fighting && action.isRest) stopTimedEffects(context, frame.self as Actor);
  runRoutine(action.routine, frame);
}

function noteAction(context: RunContext, offer: Offer, frame: Frame): void {
  const { action, source } = offer;
  const target = action.target && (frame.locals[action.target.index] as Actor | null);
  const used = action.inputs.filter(({ of }) => of?.kind === "list").map(({ index }) => frame.locals[index]);
  const notes = context.collect(() => runAction(action, frame));
  context.notes?.push({
    kind: "action",
    actor: source.owner.id,
    label: action.label,
    ...(target && { target: target.id }),
    inputs: used.flatMap((thing) => (thing instanceof Instance ? thing.name : [])),
    notes,
  });
}
