import { shown } from "../../formula/explain/trace.ts";
import type { Frame } from "../../formula/run/frame.ts";
import type { Value } from "../../formula/value.ts";
import type { Input } from "../../game/model/play/input.ts";
import { Actor } from "../state/actor.ts";
import type { Instance } from "../state/instance.ts";
import type { Surroundings } from "../surroundings.ts";

/** A value for each input, in order. One that is `undefined` takes its default, or else its first choice. */
export type Given = readonly (Value | undefined)[];

/** An input as a form shows it. */
export interface InputPrompt {
  readonly input: Input;
  readonly value: Value;
  /** For an input that is an entry, a held thing or a combatant. */
  readonly choices: readonly Instance[];
  readonly min: number | undefined;
  readonly max: number | undefined;
}

/** Puts each input in its local, or gives the refusal. `force` lets through all that can run. */
export function fillInputs(
  inputs: readonly Input[],
  given: Given,
  actor: Actor,
  frame: Frame,
  surroundings: Surroundings,
  force: boolean,
): string | undefined {
  for (let i = 0; i < inputs.length; i++) {
    const input = inputs[i] as Input;
    const chosen = i < given.length ? given[i] : undefined;
    const value = chosen === undefined ? defaultOf(input, actor, frame, surroundings) : chosen;
    frame.locals[input.index] = value;
    if (input.relation && value !== null) actor.enlist(value as Actor);
    const trusted = chosen === undefined || force;
    const fits = (value !== null || input.optional) && (trusted || isAllowed(input, value, actor, frame, surroundings));
    if (!fits) return refusalOf(input, value, frame);
  }
  return undefined;
}

/** The inputs to ask for. Where an answer is no longer open, given those before it, the default takes its place. */
export function inputPrompts(
  inputs: readonly Input[],
  given: Given,
  actor: Actor,
  frame: Frame,
  surroundings: Surroundings,
): InputPrompt[] {
  const ask = (input: Input, i: number): InputPrompt | InputPrompt[] => {
    const choices = choicesOf(input, actor, frame, surroundings);
    const asked = input.when?.run(frame) ?? true;
    const chosen = given[i];
    const open =
      asked && chosen !== undefined && (!input.of || chosen === null || choices.includes(chosen as Instance));
    const value = open ? chosen : defaultOf(input, actor, frame, surroundings);
    frame.locals[input.index] = value;
    return asked && !input.hidden
      ? { input, value, choices, min: input.min?.run(frame), max: input.max?.run(frame) }
      : [];
  };
  return actor.meter.run(() => inputs.flatMap(ask));
}

function choicesOf(input: Input, actor: Actor, frame: Frame, surroundings: Surroundings): Instance[] {
  const all = input.relation ? surroundings.actors() : input.of ? actor.all(input.of) : [];
  return all.filter((instance) => {
    frame.locals[input.index] = instance;
    actor.enlist(instance.owner);
    return isOpen(input, instance, actor, frame, surroundings);
  });
}

function defaultOf(input: Input, actor: Actor, frame: Frame, surroundings: Surroundings): Value {
  return input.default ? input.default.read(frame) : (choicesOf(input, actor, frame, surroundings)[0] ?? null);
}

function isOpen(
  { relation, of, where }: Input,
  instance: Instance,
  actor: Actor,
  frame: Frame,
  surroundings: Surroundings,
): boolean {
  const reachable = relation
    ? surroundings.related(actor, instance as Actor, relation)
    : of?.kind === "group" || instance.active;
  return reachable && (where === undefined || where.read(frame));
}

function isAllowed(input: Input, value: Value, actor: Actor, frame: Frame, surroundings: Surroundings): boolean {
  const { when, min, max } = input;
  if (when && !when.run(frame) && value !== defaultOf(input, actor, frame, surroundings)) return false;
  if (input.whole && typeof value === "number" && !Number.isInteger(value)) return false;
  if (typeof value === "number") return !(min && value < min.run(frame)) && !(max && value > max.run(frame));
  return !input.of || value === null || isOpen(input, value as Instance, actor, frame, surroundings);
}

function refusalOf({ label, when, min, max, whole }: Input, value: Value, frame: Frame): string {
  if (when && !when.run(frame)) return `${label} does not apply here.`;
  if (typeof value === "number") {
    if (whole && !Number.isInteger(value)) return `${label} has to be a whole number.`;
    const least = min?.run(frame) ?? value;
    return `${label} cannot be ${value < least ? `less than ${least}` : `more than ${max?.run(frame)}`}.`;
  }
  if (value === null) return `There is no ${label.toLowerCase()} for this.`;
  const putAway = !(value instanceof Actor) && !(value as Instance).active;
  return putAway ? `${shown(value)} is not equipped.` : `${shown(value)} cannot be the ${label.toLowerCase()} of this.`;
}
