import type { DataMap } from "../../../game/document/data.ts";
import type { Check } from "../../../game/model/play/check.ts";
import { percent } from "../../../rulebook/format.ts";
import type { Attempt, Roller } from "../../../rules/checks/check.ts";
import { previewCheck } from "../../../rules/checks/preview.ts";
import { isUnskilled } from "../../../rules/checks/unskilled.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import { peace } from "../../../rules/surroundings.ts";
import { acceptedInputs, calledFor } from "../../../table/pending/called.ts";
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
  return acceptedInputs(terms).flatMap((inputs, index) => {
    const attempt = attemptOf(check, roller, { ...own, ...inputs }, opponent);
    if (!terms.unskilled && safely(() => isUnskilled(attempt))) return [];
    return { label: calledFor(check, { ...terms, inputs }), attempt, accept: index > 0 ? index - 1 : undefined };
  });
}

/** A way's chance of success, if it can be worked out. */
function chanceOf({ attempt }: Way): number | undefined {
  const odds = safely(() => previewCheck(attempt))?.odds;
  return typeof odds === "object" ? odds.success : undefined;
}

/** The way with the best chance, and of equals the first. */
export function bestWay(ways: readonly Way[]): Way | undefined {
  if (ways.length < 2) return ways[0];
  const chances = ways.map((way) => chanceOf(way) ?? 0);
  return ways[chances.indexOf(Math.max(...chances))];
}

/** A roller's name and best chance, among the ways in which they may answer a call. */
export function bestChanceText(roller: Actor, ways: readonly Way[]): string {
  if (ways.length === 0) return `${roller.name} is unskilled`;
  const chances = ways.flatMap((way) => chanceOf(way) ?? []);
  return `${roller.name} ${chances.length > 0 ? percent(Math.max(...chances)) : "?"}`;
}
