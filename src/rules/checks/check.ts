import { Frame, type Tray } from "../../formula/run/frame.ts";
import type { Check } from "../../game/model/play/check.ts";
import { newLocals } from "../locals.ts";
import type { CheckNote } from "../notes/note.ts";
import type { RunContext } from "../run-context.ts";
import type { Actor } from "../state/actor.ts";
import { NO_DICE } from "../state/instance.ts";
import { refuseCosts, refuseRequirements } from "../steps/costs.ts";
import { runRoutine } from "../steps/steps.ts";
import { peace, type Surroundings } from "../surroundings.ts";
import { fillInputs, type Given, type InputPrompt, inputPrompts } from "./inputs.ts";

export interface Roller {
  readonly actor: Actor;
  readonly inputs: Given;
}

/** One check, as someone means to roll it. */
export interface Attempt extends Roller {
  readonly check: Check;
  readonly opponent?: Roller | undefined;
  /** The GM does it anyway. */
  readonly force?: boolean | undefined;
}

/** Rolls a check, or changes nothing and gives the refusal. */
export function rollCheck(context: RunContext, attempt: Attempt): CheckNote | string {
  return attempt.actor.meter.run(() => makeAttempt(context, attempt));
}

function makeAttempt(context: RunContext, attempt: Attempt): CheckNote | string {
  const { check, opponent } = attempt;
  const frame = frameFor(attempt, context);
  const refusal = prepare(attempt, frame, context.surroundings);
  if (refusal !== undefined) return refusal;
  context.begin();
  const notes = context.collect(() => runRoutine((opponent && check.opposed) ?? check.plain, frame));
  context.notes?.push(...notes);
  return notes.find((note) => note.kind === "check") as CheckNote;
}

export function refuseCheck(surroundings: Surroundings, attempt: Attempt): string | undefined {
  return attempt.actor.meter.run(() => prepare(attempt, frameFor(attempt, NO_DICE), surroundings));
}

function prepare(attempt: Attempt, frame: Frame, surroundings: Surroundings): string | undefined {
  const { check, actor, opponent, force = false } = attempt;
  const opposed = opponent && check.opposed;
  if (check.sheet !== actor.kind && !force) return `${check.label} is not for ${actor.name} to roll.`;
  if (opponent && !opposed) return `${check.label} cannot be opposed.`;
  return (
    fillInputs(check.inputs, attempt.inputs, actor, frame, surroundings, force) ??
    (opposed && fillInputs(opposed.inputs, opponent.inputs, opponent.actor, frame, surroundings, force)) ??
    (force ? undefined : refuseRequirements(check.requires, frame)) ??
    (force ? undefined : refuseCosts([...check.costs, ...(opposed?.costs ?? [])], frame))
  );
}

/** The inputs to ask of whoever rolls. Pass `opposed` for either side of an opposed check. */
export function checkPrompts(
  attempt: Attempt,
  opposed = false,
  surroundings: Surroundings = peace([attempt.actor]),
): InputPrompt[] {
  const all = inputPrompts(
    attempt.check.inputs,
    attempt.inputs,
    attempt.actor,
    frameFor(attempt, NO_DICE),
    surroundings,
  );
  return all.filter(({ input }) => input.opposed || !opposed);
}

function frameFor({ check, actor, opponent }: Attempt, dice: Tray): Frame {
  const frame = new Frame(dice, actor, newLocals(check.opposed ?? check.plain, actor));
  if (opponent) actor.enlist(opponent.actor);
  if (opponent && check.opposed) frame.locals[check.opposed.index] = opponent.actor;
  return frame;
}
