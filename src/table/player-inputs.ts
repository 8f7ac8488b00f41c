import { renderValue } from "../formula/render.ts";
import { shown } from "../formula/trace.ts";
import type { Input } from "../game/inputs.ts";
import { actionQuestions, type Intent, lengthText } from "../rules/action.ts";
import { type Attempt, checkQuestions } from "../rules/check.ts";
import type { Ground } from "../rules/ground.ts";
import type { Given, Question } from "../rules/inputs.ts";
import type { Stage } from "./stage.ts";

// A roll's working shows an input only where the game's formula adds it in plain sight. So the GM is told of each
// that a player has set. Ask before the roll, which may change what the defaults rest on.

/** The entries that are rolled are left out, since the roll is named after them. */
export function setInCheck(ground: Ground, attempt: Attempt, isOwn: (input: Input) => boolean = () => true): string[] {
  const { check, opponent } = attempt;
  const told = (input: Input): boolean => isOwn(input) && (!input.of || input.relation !== undefined);
  const side = ({ actor, inputs }: Pick<Attempt, "actor" | "inputs">): string[] =>
    changed(check.inputs, inputs, told, (given) => checkQuestions({ check, actor, inputs: given }, false, ground));
  return [...side(attempt), ...(opponent ? side(opponent).map((text) => `the opponent's ${text}`) : [])];
}

/** The target and the things used are left out, since the action's line names them. */
export function setInAction(ground: Ground, { offer, inputs, distance }: Intent): string[] {
  const { action, source } = offer;
  const told = (input: Input): boolean => input !== action.target && input.of?.kind !== "list";
  const set = changed(action.inputs, inputs, told, (given) => actionQuestions(ground, offer, given));
  return distance === undefined ? set : [...set, `Distance ${lengthText(source.owner, distance)}`];
}

export function tellInputs({ draft, afterword }: Stage, set: readonly string[]): void {
  if (set.length > 0) afterword.push(`Set by ${draft.sender.name}: ${set.join(", ")}`);
}

/** Each input that is not what it would have been if left alone, in words. */
function changed(
  inputs: readonly Input[],
  given: Given,
  told: (input: Input) => boolean,
  ask: (given: Given) => Question[],
): string[] {
  return inputs.flatMap((input, index) => {
    const value = given[index];
    if (value === undefined || !told(input)) return [];
    const usual = ask(given.with(index, undefined)).find((question) => question.input === input);
    return usual?.value === value ? [] : `${input.label} ${renderValue(shown(value))}`;
  });
}
