import { type Names, newLocal, within } from "../../../formula/check/scope.ts";
import type { Node } from "../../../formula/check/tree.ts";
import { nameKey } from "../../../formula/suggest.ts";
import { NUMBER } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { KEYS } from "../../document/keys.ts";
import { type Action, DISTANCE } from "../../model/play/action.ts";
import { BEFORE } from "../../model/play/cost.ts";
import type { EntityType } from "../../model/sheet/entity-type.ts";
import type { Vocabulary } from "../../model/sheet/vocabulary.ts";
import { readAbout } from "../about.ts";
import { readOptional } from "../formula.ts";
import { frameScope, withoutDice } from "../scope.ts";
import { readCosts, readRequirements } from "./costs.ts";
import { readInputs, readParameters } from "./inputs.ts";
import { readRoutine } from "./steps.ts";

export function readAction(cursor: DocCursor, key: string, source: EntityType, vocabulary: Vocabulary): Action {
  const about = readAbout(cursor.only(KEYS.action), key);
  const asked = readInputs(readParameters(cursor.get("inputs"), vocabulary), frameScope(vocabulary, source));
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
  if (cursor.get("range").present && !target) cursor.get("range").failKey("a range needs an input that is a combatant");
  const during = cursor.get("during").choice(["fight", "peace", "any"], "time") ?? "fight";
  const evenWhenOut = cursor.get("even_when_out").flag() ?? false;
  const isLikeSleep = during === "peace" && evenWhenOut && !target;
  const rules = {
    range: readOptional<number>(cursor.get("range"), withoutDice(scope, BEFORE), NUMBER),
    requires: readRequirements(cursor.get("requires"), scope),
    costs: readCosts(cursor.get("cost"), scope),
    during,
    evenWhenOut,
    isRest: cursor.get("rest").flag() ?? (isLikeSleep || /(^|[ _-])rest($|[ _-])/i.test(key)),
    routine: readRoutine(cursor.get("steps"), scope),
  };
  return { ...about, ...rules, inputs: asked.inputs, target, distance: measured ? distance.index : undefined };
}
