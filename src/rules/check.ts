import { Frame, type Tray } from "../formula/frame.ts";
import type { Check } from "../game/checks.ts";
import type { Actor } from "./actor.ts";
import { refuseCosts, refuseRequirements } from "./costs.ts";
import { type Ground, peace } from "./ground.ts";
import { fillInputs, type Given, type Question, questions } from "./inputs.ts";
import { newLocals } from "./locals.ts";
import type { CheckNote } from "./note.ts";
import type { Scene } from "./scene.ts";
import { runRoutine } from "./steps.ts";
import { NO_DICE } from "./thing.ts";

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
export function rollCheck(scene: Scene, attempt: Attempt): CheckNote | string {
  return attempt.actor.meter.run(() => makeAttempt(scene, attempt));
}

function makeAttempt(scene: Scene, attempt: Attempt): CheckNote | string {
  const { check, opponent } = attempt;
  const frame = frameFor(attempt, scene);
  const refusal = prepare(attempt, frame, scene.ground);
  if (refusal !== undefined) return refusal;
  scene.begin();
  const notes = scene.collect(() => runRoutine((opponent && check.opposed) ?? check.plain, frame));
  scene.notes?.push(...notes);
  return notes.find((note) => note.kind === "check") as CheckNote;
}

export function refuseCheck(ground: Ground, attempt: Attempt): string | undefined {
  return attempt.actor.meter.run(() => prepare(attempt, frameFor(attempt, NO_DICE), ground));
}

function prepare(attempt: Attempt, frame: Frame, ground: Ground): string | undefined {
  const { check, actor, opponent, force = false } = attempt;
  const opposed = opponent && check.opposed;
  if (opponent && !opposed) return `${check.label} cannot be opposed.`;
  return (
    fillInputs(check.inputs, attempt.inputs, actor, frame, ground, force) ??
    (opposed && fillInputs(opposed.inputs, opponent.inputs, opponent.actor, frame, ground, force)) ??
    (force ? undefined : refuseRequirements(check.requires, frame)) ??
    (force ? undefined : refuseCosts([...check.costs, ...(opposed?.costs ?? [])], frame))
  );
}

/** The inputs to ask of whoever rolls. Pass `opposed` for either side of an opposed check. */
export function checkQuestions(attempt: Attempt, opposed = false, ground: Ground = peace([attempt.actor])): Question[] {
  const all = questions(attempt.check.inputs, attempt.inputs, attempt.actor, frameFor(attempt, NO_DICE), ground);
  return all.filter(({ input }) => input.opposed || !opposed);
}

export function isUnskilled(attempt: Attempt): boolean {
  const { check, actor, inputs } = attempt;
  const frame = frameFor(attempt, NO_DICE);
  return actor.meter.run(() => {
    const refusal = fillInputs(check.inputs, inputs, actor, frame, peace([actor]), true);
    return refusal === undefined && (check.unskilled?.run(frame) ?? false);
  });
}

function frameFor({ check, actor, opponent }: Attempt, dice: Tray): Frame {
  const frame = new Frame(dice, actor, newLocals(check.opposed ?? check.plain, actor));
  if (opponent) actor.enlist(opponent.actor);
  if (opponent && check.opposed) frame.locals[check.opposed.index] = opponent.actor;
  return frame;
}
