import type { Check } from "../../game/checks.ts";
import type { DataMap } from "../../game/data.ts";
import type { Actor } from "../../rules/actor.ts";
import type { Attempt, Roller } from "../../rules/check.ts";
import { peace } from "../../rules/ground.ts";
import { givenOf } from "../sheet/inputs-form.tsx";

/** One actor's try at a check, from a form's or a call's data. */
export function attemptOf(check: Check, actor: Actor, data: DataMap, opponent?: Roller): Attempt {
  return { check, actor, inputs: givenOf(check.inputs, data, actor, peace([actor])), opponent };
}
