import { Frame } from "../formula/frame.ts";
import type { Reaction } from "../game/events.ts";
import type { Formula } from "../game/formula.ts";
import { LIMITS } from "../game/limits.ts";
import type { Actor, Response } from "./actor.ts";
import { RuleError } from "./errors.ts";
import type { Scene } from "./scene.ts";
import { newLocals, runRoutine } from "./steps.ts";

const NO_INPUTS: readonly Formula[] = [];

/** Resets the tracks that wait for an event, then runs the actor's reactions to it. `event` is its index. */
export function raiseEvent(scene: Scene, actor: Actor, event: number): void {
  const response = actor.responses[event];
  if (response !== undefined) respond(scene, actor, response, NO_INPUTS, undefined);
}

/** `inputs` are formulas of the frame that raised the event. */
export function respond(
  scene: Scene,
  actor: Actor,
  response: Response,
  inputs: readonly Formula[],
  from: Frame | undefined,
): void {
  reset(response);
  const { reactions } = response;
  for (let i = 0; i < reactions.length; i++) {
    const { reaction, source } = reactions[i] as Response["reactions"][number];
    if (!source.active) continue;
    const frame = new Frame(scene, actor, newLocals(reaction.routine, source));
    if (from) for (let j = 0; j < inputs.length; j++) frame.locals[j + 1] = (inputs[j] as Formula).read(from);
    if (reaction.when && !reaction.when.run(frame)) continue;
    if (++scene.depth > LIMITS.reactionDepth) throw tooDeep(reaction);
    runRoutine(reaction.routine, frame);
    scene.depth--;
  }
}

export function resetTracks(actor: Actor, event: number): void {
  const response = actor.responses[event];
  if (response !== undefined) reset(response);
}

function reset({ resets }: Response): void {
  for (let i = 0; i < resets.length; i++) {
    const { thing, field } = resets[i] as Response["resets"][number];
    if (thing.stored[field.index] !== undefined) thing.refill(field);
  }
}

function tooDeep({ event }: Reaction): RuleError {
  return new RuleError(`Reactions to '${event.key}' feed each other past the limit of ${LIMITS.reactionDepth}.`);
}
