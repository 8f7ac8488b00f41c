import { Frame } from "../../formula/run/frame.ts";
import { LIMITS } from "../../game/limits.ts";
import type { GameFormula } from "../../game/model/formula.ts";
import type { Reaction } from "../../game/model/play/event.ts";
import type { Routine } from "../../game/model/play/step.ts";
import { isTaken } from "../choices/choose-steps.ts";
import { RuleError } from "../errors.ts";
import { newLocals } from "../locals.ts";
import type { RunContext } from "../run-context.ts";
import type { Actor, Response } from "../state/actor.ts";
import type { Instance } from "../state/instance.ts";
import { canPay, pay } from "./costs.ts";

type State = Instance["stored"];

/** `inputs` are formulas of the frame that raised the event. `run` is handed in, since steps raise events too. */
export function respond(
  context: RunContext,
  actor: Actor,
  response: Response,
  inputs: readonly GameFormula[],
  from: Frame | undefined,
  run: (routine: Routine, frame: Frame) => void,
): void {
  context.reset(response);
  const { reactions } = response;
  for (let i = 0; i < reactions.length; i++) {
    const { reaction, source } = reactions[i] as Response["reactions"][number];
    if (!source.active) continue;
    // The pieces of a stack share one state. Each reacts from where the stack stood, so one use wears it once.
    let before: State | undefined;
    let after: State | undefined;
    for (let left = source.pieces; left > 0; left--) {
      if (before) after = exchange(source, before);
      const frame = new Frame(context, actor, newLocals(reaction.routine, source));
      if (from) for (let j = 0; j < inputs.length; j++) frame.locals[j + 1] = (inputs[j] as GameFormula).read(from);
      if ((reaction.when && !reaction.when.run(frame)) || !isAfforded(reaction, source, frame)) {
        if (after) exchange(source, after);
        break;
      }
      if (left > 1) {
        context.spend(1);
        before ??= source.stored.slice();
      }
      if (++context.depth > LIMITS.reactionDepth) throw tooDeep(reaction);
      pay(reaction.costs, frame);
      run(reaction.routine, frame);
      context.depth--;
    }
  }
}

/** Gives a stack another state, all but its quantity, and returns the one that it had. */
function exchange(stack: Instance, state: State): State {
  const { entityType } = stack;
  const replaced = stack.stored.slice();
  for (const field of entityType.storable) {
    if (field === entityType.quantity || replaced[field.index] === state[field.index]) continue;
    stack.store(field, state[field.index]);
  }
  return replaced;
}

function isAfforded(reaction: Reaction, source: Instance, frame: Frame): boolean {
  if (reaction.costs.length > 0 && !canPay(reaction.costs, frame)) return false;
  return reaction.ask === undefined || (!source.owner.isOut && isTaken(reaction, source, frame));
}

function tooDeep({ event }: Reaction): RuleError {
  return new RuleError(`Reactions to '${event.key}' feed each other past the limit of ${LIMITS.reactionDepth}.`);
}
