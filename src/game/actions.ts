import { type Names, newLocal, within } from "../formula/scope.ts";
import { nameKey } from "../formula/suggest.ts";
import type { Node } from "../formula/tree.ts";
import { NUMBER } from "../formula/value.ts";
import { type About, readAbout } from "./about.ts";
import { BEFORE, type Cost, type Requirement, readCosts, readRequirements } from "./costs.ts";
import { type Formula, readOptional } from "./formula.ts";
import { type Input, readInputs, readParameters } from "./inputs.ts";
import { KEYS } from "./keys.ts";
import type { Part } from "./part.ts";
import { frameScope, withoutDice } from "./scope.ts";
import type { Shape } from "./shape.ts";
import type { Routine } from "./step.ts";
import { readRoutine } from "./steps.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** It runs with its source in local 0: the character, or the item or ability that gives it. */
export interface Action extends About {
  readonly inputs: readonly Input[];
  /** The first input that is a combatant. Range and distance are measured to it. */
  readonly target: Input | undefined;
  readonly range: Formula<number> | undefined;
  /** The local that holds the distance to the target, if any rule here reads it. */
  readonly distance: number | undefined;
  readonly requires: readonly Requirement[];
  readonly costs: readonly Cost[];
  readonly during: "fight" | "peace" | "any";
  readonly evenWhenOut: boolean;
  readonly routine: Routine;
}

/** The label, in a working, of the distance to the target. */
export const DISTANCE = "Distance";

export function readAction(part: Part, key: string, source: Shape, vocabulary: Vocabulary): Action {
  const about = readAbout(part.only(KEYS.action), key);
  const asked = readInputs(readParameters(part.get("inputs"), vocabulary), frameScope(vocabulary, source));
  const target = asked.inputs.find(({ relation }) => relation);
  const distance = newLocal(asked.scope, DISTANCE, NUMBER);
  let measured = false;
  const measure: Names = {
    find(name: string): Node | undefined {
      if (!target || nameKey(name) !== "distance") return undefined;
      measured = true;
      return distance;
    },
    list: (): readonly string[] => (target ? ["distance"] : []),
  };
  const scope = within({ ...asked.scope, purpose: about.label }, measure);
  if (part.get("range").present && !target) part.get("range").failKey("a range needs an input that is a combatant");
  const rules = {
    range: readOptional<number>(part.get("range"), withoutDice(scope, BEFORE), NUMBER),
    requires: readRequirements(part.get("requires"), scope),
    costs: readCosts(part.get("cost"), scope),
    during: part.get("during").choice(["fight", "peace", "any"], "time") ?? "fight",
    evenWhenOut: part.get("even_when_out").flag() ?? false,
    routine: readRoutine(part.get("steps"), scope),
  };
  return { ...about, ...rules, inputs: asked.inputs, target, distance: measured ? distance.index : undefined };
}
