import { Frame } from "../formula/frame.ts";
import type { Reaction } from "../game/events.ts";
import type { Formula } from "../game/formula.ts";
import { LIMITS } from "../game/limits.ts";
import type { Routine } from "../game/step.ts";
import type { Actor, Response } from "./actor.ts";
import { RuleError } from "./errors.ts";
import { newLocals } from "./locals.ts";
import type { Scene } from "./scene.ts";

/** `inputs` are formulas of the frame that raised the event. `run` is handed in, since steps raise events too. */
export function respond(
  scene: Scene,
  actor: Actor,
  response: Response,
  inputs: readonly Formula[],
  from: Frame | undefined,
  run: (routine: Routine, frame: Frame) => void,
): void {
  scene.reset(response);
  const { reactions } = response;
  for (let i = 0; i < reactions.length; i++) {
    const { reaction, source } = reactions[i] as Response["reactions"][number];
    if (!source.active) continue;
    const frame = new Frame(scene, actor, newLocals(reaction.routine, source));
    if (from) for (let j = 0; j < inputs.length; j++) frame.locals[j + 1] = (inputs[j] as Formula).read(from);
    if (reaction.when && !reaction.when.run(frame)) continue;
    if (++scene.depth > LIMITS.reactionDepth) throw tooDeep(reaction);
    run(reaction.routine, frame);
    scene.depth--;
  }
}

function tooDeep({ event }: Reaction): RuleError {
  return new RuleError(`Reactions to '${event.key}' feed each other past the limit of ${LIMITS.reactionDepth}.`);
}
