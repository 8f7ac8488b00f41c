import { Frame } from "../formula/frame.ts";
import type { Action } from "../game/actions.ts";
import { EVENTS } from "../game/events.ts";
import type { Actor, Offer } from "./actor.ts";
import { pay, refuseCosts, refuseRequirements } from "./costs.ts";
import { stopTimedEffects } from "./effects.ts";
import { resetTracks } from "./events.ts";
import type { Ground } from "./ground.ts";
import { fillInputs, type Given, type Question, questions } from "./inputs.ts";
import { newLocals } from "./locals.ts";
import { isRest } from "./rest.ts";
import { type Scene, sceneOf } from "./scene.ts";
import { runRoutine } from "./steps.ts";
import { NO_DICE, Thing } from "./thing.ts";

/** One action, as someone means to take it. */
export interface Intent {
  readonly offer: Offer;
  readonly inputs: Given;
  /** To the target, for when the ground does not know it. */
  readonly distance?: number | undefined;
  /** The GM does it anyway. */
  readonly force?: boolean | undefined;
}

/** Takes an action, or changes nothing and gives the refusal. */
export function performAction(scene: Scene, intent: Intent): string | undefined {
  return intent.offer.source.owner.meter.run(() => takeAction(scene, intent));
}

function takeAction(scene: Scene, intent: Intent): string | undefined {
  const { action, source } = intent.offer;
  const actor = source.owner;
  const frame = new Frame(scene, actor, newLocals(action.routine, source));
  const refusal = prepare(intent, frame, scene.ground);
  if (refusal !== undefined) return refusal;
  scene.begin();
  if (scene.notes) noteAction(scene, intent.offer, frame);
  else runAction(action, frame);
  // Outside a fight no turn will come to give back what a turn allows.
  if (!scene.ground.fighting) resetTracks(scene, actor, EVENTS.turn);
  return undefined;
}

export function refuseAction(ground: Ground, intent: Intent): string | undefined {
  return intent.offer.source.owner.meter.run(() => prepare(intent, dryFrame(intent.offer), ground));
}

/** The actions that belong in an actor's menu just now. Each may still be refused. */
export function offersOn(ground: Ground, actor: Actor): Offer[] {
  const when = ground.fighting ? "fight" : "peace";
  return actor.meter.run(() =>
    actor.offers.filter(({ action, source }) => source.active && (action.during === when || action.during === "any")),
  );
}

export function actionQuestions(ground: Ground, offer: Offer, given: Given): Question[] {
  return questions(offer.action.inputs, given, offer.source.owner, dryFrame(offer), ground);
}

/** How far an action reaches with these inputs. */
export function rangeOf(ground: Ground, { offer, inputs }: Intent): number | undefined {
  const { action, source } = offer;
  const frame = dryFrame(offer);
  return source.owner.meter.run(() => {
    const refusal = fillInputs(action.inputs, inputs, source.owner, frame, ground, true);
    return refusal === undefined ? action.range?.run(frame) : undefined;
  });
}

function dryFrame({ action, source }: Offer): Frame {
  return new Frame(NO_DICE, source.owner, newLocals(action.routine, source));
}

function prepare(
  { offer, inputs, distance: said, force = false }: Intent,
  frame: Frame,
  ground: Ground,
): string | undefined {
  const { action, source } = offer;
  const actor = source.owner;
  const refusal =
    (force ? undefined : refuseOffer(offer, ground)) ?? fillInputs(action.inputs, inputs, actor, frame, ground, force);
  if (refusal !== undefined) return refusal;
  const target = action.target ? (frame.locals[action.target.index] as Actor | null) : null;
  const distance = target === null ? 0 : (ground.distance(actor, target) ?? said);
  if (action.distance !== undefined) {
    if (distance === undefined) return `How far away is ${target?.name}?`;
    frame.locals[action.distance] = distance;
  }
  if (force) return undefined;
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

function refuseOffer({ action, source }: Offer, ground: Ground): string | undefined {
  if (action.during === "fight" && !ground.fighting) return `${action.label} is for a fight.`;
  if (action.during === "peace" && ground.fighting) return `${action.label} has to wait until the fight is over.`;
  if (!action.evenWhenOut && source.owner.isOut) return `${source.owner.name} is out of action.`;
  return source.active ? undefined : `${source.name} cannot be used just now.`;
}

function runAction(action: Action, frame: Frame): void {
  const scene = sceneOf(frame);
  pay(action.costs, frame);
  if (!scene.ground.fighting && isRest(action)) stopTimedEffects(scene, frame.self as Actor);
  runRoutine(action.routine, frame);
}

function noteAction(scene: Scene, offer: Offer, frame: Frame): void {
  const { action, source } = offer;
  const target = action.target && (frame.locals[action.target.index] as Actor | null);
  const used = action.inputs.filter(({ of }) => of?.kind === "list").map(({ index }) => frame.locals[index]);
  const notes = scene.collect(() => runAction(action, frame));
  scene.notes?.push({
    kind: "action",
    actor: source.owner.id,
    label: action.label,
    ...(target && { target: target.id }),
    inputs: used.flatMap((thing) => (thing instanceof Thing ? thing.name : [])),
    notes,
  });
}
