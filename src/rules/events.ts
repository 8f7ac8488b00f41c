import { Frame } from "../formula/frame.ts";
import type { Value } from "../formula/value.ts";
import { LIMITS } from "../game/limits.ts";
import type { Actor } from "./actor.ts";
import { RuleError } from "./errors.ts";
import type { Scene } from "./scene.ts";
import { newLocals, runRoutine } from "./steps.ts";

const NO_INPUTS: readonly Value[] = [];

/** Resets the tracks that wait for an event, then runs the actor's reactions to it. `event` is its index. */
export function raiseEvent(scene: Scene, actor: Actor, event: number, inputs: readonly Value[] = NO_INPUTS): void {
  const response = actor.responses[event];
  if (response === undefined) return;
  resetTracks(actor, event);
  for (const { reaction, source } of response.reactions) {
    if (!source.active) continue;
    const frame = new Frame(scene, actor, newLocals(reaction.routine, source));
    for (let i = 0; i < inputs.length; i++) frame.locals[i + 1] = inputs[i] as Value;
    if (reaction.when && !reaction.when.run(frame)) continue;
    if (++scene.depth > LIMITS.reactionDepth) {
      throw new RuleError(
        `Reactions to '${reaction.event.key}' feed each other past the limit of ${LIMITS.reactionDepth}.`,
      );
    }
    runRoutine(reaction.routine, frame);
    scene.depth--;
  }
}

export function resetTracks(actor: Actor, event: number): void {
  const response = actor.responses[event];
  if (response === undefined) return;
  for (const { thing, field } of response.resets)
    if (thing.stored[field.index] !== undefined) thing.set(field, undefined);
}
