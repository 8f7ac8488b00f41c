import { renderValue } from "../../formula/explain/render.ts";
import { shown } from "../../formula/explain/trace.ts";
import type { Input } from "../../game/model/play/input.ts";
import { type Attempt, checkPrompts } from "../../rules/checks/check.ts";
import type { Given, InputPrompt } from "../../rules/checks/inputs.ts";
import { actionPrompts, type Intent, lengthText } from "../../rules/steps/action.ts";
import type { Surroundings } from "../../rules/surroundings.ts";
import type { LoadedActors } from "../state/loaded-actors.ts";

// A roll's working shows an input only where the game's formula adds it in plain sight. So the GM is told of each
// that a player has set. Ask before the roll, which may change what the defaults rest on.

/** The entries that are rolled are left out, since the roll is named after them. */
export function setInCheck(
  surroundings: Surroundings,
  attempt: Attempt,
  isOwn: (input: Input) => boolean = () => true,
): string[] {
  const { check, opponent } = attempt;
  const told = (input: Input): boolean => isOwn(input) && (!input.of || input.relation !== undefined);
  const side = ({ actor, inputs }: Pick<Attempt, "actor" | "inputs">): string[] =>
    changed(check.inputs, inputs, told, (given) => checkPrompts({ check, actor, inputs: given }, false, surroundings));
  return [...side(attempt), ...(opponent ? side(opponent).map((text) => `the opponent's ${text}`) : [])];
}

/** The target and the things used are left out, since the action's line names them. */
export function setInAction(surroundings: Surroundings, { offer, inputs, distance }: Intent): string[] {
  const { action, source } = offer;
  const told = (input: Input): boolean => input !== action.target && input.of?.kind !== "list";
  const set = changed(action.inputs, inputs, told, (given) => actionPrompts(surroundings, offer, given));
  return distance === undefined ? set : [...set, `Distance ${lengthText(source.owner, distance)}`];
}

export function tellInputs({ transaction, afterword }: LoadedActors, set: readonly string[]): void {
  if (set.length > 0) afterword.push(`Set by ${transaction.sender.name}: ${set.join(", ")}`);
}

/** Each input that is not what it would have been if left alone, in words. */
function changed(
  inputs: readonly Input[],
  given: Given,
  told: (input: Input) => boolean,
  ask: (given: Given) => InputPrompt[],
): string[] {
  return inputs.flatMap((input, index) => {
    const value = given[index];
    if (value === undefined || !told(input)) return [];
    const usual = ask(given.with(index, undefined)).find((question) => question.input === input);
    return usual?.value === value ? [] : `${input.label} ${renderValue(shown(value))}`;
  });
}
