/** Rolling a formula that a thing has stored, such as a weapon's damage. */

import type { NodeOf } from "../../../formula/check/tree.ts";
import { type Code, INT, js, NO, present, ranged } from "../code.ts";
import { type Scope, scopeOf, THING } from "../scope.ts";
import { DICE_FORMULAS } from "../state/layout.ts";
import { rollAddedDice } from "../state/modifiers.ts";
import type { Callable, Unit } from "../unit.ts";
import { rollerOf } from "./dice.ts";
import { formula } from "./formula.ts";

/** The key of the range that all stored formulas share. */
const RESULT = "stored dice";

export function unroll(scope: Scope, node: NodeOf<"unroll">): Code {
  const { unit, out } = scope;
  const { of } = node;
  const roller = rollerOf(scope, node);
  if (of.kind === "native" && of.native.addsTo !== undefined) {
    const [target, [owner = NO, ...inputs]] = [of.native.addsTo, of.args.map((arg) => out.hold(formula(scope, arg)))];
    return out.choose(
      owner,
      () => rollAddedDice({ ...scope, roller }, target, present(owner), inputs),
      () => NO,
    );
  }
  const dice = formula(scope, of);
  return out.hold(ranged(rollerOfStored(unit, scope.isMaximum === true).call(dice, roller), unit.rangeOf(RESULT)));
}

/** One function rolls them all. It is written last, since compiling anything else may meet more of them. */
function rollerOfStored(unit: Unit, isMaximum: boolean): Callable {
  return unit.define("stored dice", isMaximum, [INT, INT], (out, dice, roller) => {
    const thing = out.hold(present(ranged(js`(${dice}/${DICE_FORMULAS}|0)`, INT)));
    const cases: Code[] = [];
    const writeMore = (): boolean => {
      const missing = unit.layout.diceFormulas.slice(cases.length);
      for (const { node, type } of missing) {
        const one = unit.define(`stored dice ${isMaximum} ${type.index}`, node, [THING, INT], (inner, it, by) => {
          const scope = {
            ...scopeOf(unit, inner, unit.layout.ownerOf(type, it), it),
            roller: by,
            isMaximum,
            isSilent: isMaximum,
          };
          return unit.fitted(inner, RESULT, formula(scope, node));
        });
        cases.push(js`case ${cases.length + 1}:return ${one.call(thing, roller)}`);
      }
      return missing.length > 0;
    };
    unit.finally(writeMore);
    out.block(js`switch(${dice}%${DICE_FORMULAS})`, () => out.later(() => cases));
    return NO;
  });
}
