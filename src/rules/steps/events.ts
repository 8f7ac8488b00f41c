import type { GameFormula } from "../../game/model/formula.ts";
import type { RunContext } from "../run-context.ts";
import type { Actor } from "../state/actor.ts";
import { respond } from "./reactions.ts";
import { runRoutine } from "./steps.ts";

const NO_INPUTS: readonly GameFormula[] = [];

/** Resets the tracks that wait for an event, then runs the actor's reactions to it. `event` is its index. */
export function raiseEvent(context: RunContext, actor: Actor, event: number): void {
  const response = actor.responses[event];
  if (response === undefined) return;
  if (response.reactions.length === 0) context.reset(response);
  else actor.meter.run(() => respond(context, actor, response, NO_INPUTS, undefined, runRoutine));
}

export function resetTracks(context: RunContext, actor: Actor, event: number): void {
  const response = actor.responses[event];
  if (response !== undefined) context.reset(response);
}
