import type { DataMap } from "../../../game/document/data.ts";
import type { Check } from "../../../game/model/play/check.ts";
import type { Attempt, Roller } from "../../../rules/checks/check.ts";
import { isUnskilled } from "../../../rules/checks/unskilled.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import { peace } from "../../../rules/surroundings.ts";
import { calledFor } from "../../../table/pending/called.ts";
import type { Call } from "../../../table/state/state.ts";
import { safely } from "../context/safely.ts";
import { givenOf } from "../inputs/inputs-form.tsx";

type Terms = Pick<Call, "inputs" | "hidden" | "accepts" | "unskilled">;

/** One way of answering a call. */
export interface Way {
  readonly label: string;
  readonly attempt: Attempt;
  /** Which of the call's `accepts` it is, if it is not what was first asked for. */
  readonly accept: number | undefined;
}

/** One actor's try at a check, from a form's or a call's data. */
export function attemptOf(check: Check, actor: Actor, data: DataMap, opponent?: Roller): Attempt {
  return { check, actor, inputs: givenOf(check.inputs, data, actor, peace([actor])), opponent };
}

/** What is asked for and what is also accepted, less what the roller may not try. `own` is what the roller has set. */
export function waysFor(check: Check, terms: Terms, roller: Actor, opponent?: Roller, own: DataMap = {}): Way[] {
  return variants(terms).flatMap((inputs, index) => {
    const attempt = attemptOf(check, roller, { ...own, ...inputs }, opponent);
    if (!terms.unskilled && safely(() => isUnskilled(attempt))) return [];
    return { label: calledFor(check, { ...terms, inputs }), attempt, accept: index > 0 ? index - 1 : undefined };
  });
}

/** In words, all that a call would take. */
export function askedFor(check: Check, terms: Terms): string {
  return [...new Set(variants(terms).map((inputs) => calledFor(check, { ...terms, inputs })))].join(" or ");
}

function variants({ inputs, accepts }: Terms): DataMap[] {
  return [inputs, ...accepts.map((other) => ({ ...inputs, ...other }))];
}
