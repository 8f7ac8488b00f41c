import type { DataMap } from "../../game/document/data.ts";
import type { Check } from "../../game/model/play/check.ts";
import type { Call } from "../state/state.ts";

/** What a call asks for, in words: the entries that it names, or else the check. */
export function calledFor(check: Check, { inputs, hidden }: Pick<Call, "inputs" | "hidden">): string {
  const [first, ...others] = check.inputs.flatMap(({ key, of }) => {
    const name = inputs[key];
    return of?.kind === "group" && typeof name === "string" && !hidden.includes(key)
      ? (of.entryName(name) ?? name)
      : [];
  });
  if (first === undefined) return check.label;
  if (others.length > 0) return `${first} (${others.join(", ")})`;
  return first;
}

type Asked = Pick<Call, "inputs" | "hidden" | "accepts">;

/** In words, all that a call would take. */
export function askedFor(check: Check, call: Asked): string {
  return [...new Set(acceptedInputs(call).map((inputs) => calledFor(check, { ...call, inputs })))].join(" or ");
}

/** What is asked for, and then each thing that is also accepted. */
export function acceptedInputs({ inputs, accepts }: Asked): DataMap[] {
  return [inputs, ...accepts.map((other) => ({ ...inputs, ...other }))];
}
