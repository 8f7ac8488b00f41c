import { distanceTo } from "../../../formula/check/calls.ts";
import { constant } from "../../../formula/check/nodes.ts";
import { Bindings, membersOf, newLocal, within } from "../../../formula/check/scope.ts";
import type { Type } from "../../../formula/value.ts";
import { FLAG, NUMBER } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { KEYS } from "../../document/keys.ts";
import { labelOf, plainAbout } from "../../model/about.ts";
import type { Words } from "../../model/formula.ts";
import type { StepOption } from "../../model/play/choice.ts";
import type { Step, Who } from "../../model/play/step.ts";
import { readAbout } from "../about.ts";
import { formulaOf, readFormula, readOptional, readWords } from "../formula.ts";
import type { GameScope } from "../scope.ts";
import { withoutDice } from "../scope.ts";
import { readCosts } from "./costs.ts";
import { hold } from "./inputs.ts";
import { fewPairs } from "./roll-builder.ts";
import { kindOfStep, readSteps, readWho } from "./steps.ts";

const BEFORE_ASKING = "this is settled before anyone is asked";

/** The step `choose:`, which offers either named `options` or the members of a list. */
export function readChooseStep(cursor: DocCursor, scope: GameScope, steps: Step[]): GameScope | undefined {
  const who = hold(readWho(cursor.get("on"), scope), "on", scope, steps);
  const asking = { who: formulaOf<null>(who), question: readWords(cursor.need("choose"), scope) };
  const dry = withoutDice(scope, BEFORE_ASKING);
  if (cursor.get("from").present) return readPick(cursor, scope, asking, steps);

  for (const key of ["as", "where", "optional"]) {
    if (cursor.get(key).present) cursor.get(key).failKey(`'${key}:' goes with 'from:'`);
  }
  const written = cursor.need("options");
  const options = (written.isMap ? fewPairs(written) : written.names()).map((each): StepOption => {
    if (!written.isMap) return { ...plainAbout(each.text() ?? ""), when: undefined, costs: [], steps: [] };
    const isLong = each.isMap && !kindOfStep(each);
    return {
      ...readAbout(isLong ? each.only(KEYS.stepOption) : each.keyPart(), each.key),
      when: isLong ? readOptional(each.get("when"), dry, FLAG) : undefined,
      costs: isLong ? readCosts(each.get("cost"), scope) : [],
      steps: readSteps(isLong ? each.get("steps") : each, scope),
    };
  });
  const name: Type = { kind: "text", choices: options.map(({ key }) => key) };
  steps.push({
    kind: "choose",
    ...asking,
    options,
    pick: readOptional(cursor.get("pick"), dry, NUMBER) ?? formulaOf(constant(1)),
    defaults: cursor
      .get("default")
      .items()
      .map((each) => readFormula(each, dry, name)),
  });
  return undefined;
}

function readPick(
  cursor: DocCursor,
  outer: GameScope,
  asking: { who: Who; question: Words },
  steps: Step[],
): GameScope | undefined {
  const dry = withoutDice(outer, BEFORE_ASKING);
  const from = readFormula(cursor.get("from"), dry);
  const { type } = from.node;
  if (cursor.get("options").present) cursor.get("options").failKey("give 'options:' or 'from:', not both");
  if (type.kind !== "list") return cursor.get("from").fail("this should be a list, such as gear or allies");
  const name = cursor.get("as").text() ?? type.shape.one;
  const local = newLocal(outer, labelOf(name), { kind: "subject", shape: type.shape });
  const named = new Bindings({ hides: true }).add(name, local);
  steps.push({
    kind: "pick",
    ...asking,
    from,
    index: local.index,
    where: readOptional(
      cursor.get("where"),
      within(dry, named, membersOf(local, true), ...distanceTo(local, from.node)),
      FLAG,
    ),
    default: readOptional(cursor.get("default"), dry, local.type),
    optional: cursor.get("optional").flag() ?? false,
  });
  return within(outer, named);
}
