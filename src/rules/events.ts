import type { Formula } from "../game/formula.ts";
import type { Actor } from "./actor.ts";
import { respond } from "./reactions.ts";
import type { Scene } from "./scene.ts";
import { runRoutine } from "./steps.ts";

const NO_INPUTS: readonly Formula[] = [];

/** Resets the tracks that wait for an event, then runs the actor's reactions to it. `event` is its index. */
export function raiseEvent(scene: Scene, actor: Actor, event: number): void {
  const response = actor.responses[event];
  if (response === undefined) return;
  if (response.reactions.length === 0) scene.reset(response);
  else actor.meter.run(() => respond(scene, actor, response, NO_INPUTS, undefined, runRoutine));
}

export function resetTracks(scene: Scene, actor: Actor, event: number): void {
  const response = actor.responses[event];
  if (response !== undefined) scene.reset(response);
}
