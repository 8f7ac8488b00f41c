/** Formulas that go through a list. This is `formula/run/fold.ts`, compiled. */

import type { NodeOf } from "../../../formula/check/tree.ts";
import { isPool } from "../../../formula/dice/pool-dice.ts";
import type { Type } from "../../../formula/value.ts";
import { type Code, INT, js, NO, not, present, ranged } from "../code.ts";
import { compared, plus } from "../operators.ts";
import { type Scope, Variable } from "../scope.ts";
import { formula } from "./formula.ts";

/** Puts each item of a list in a local. `type` is the list's. */
export function eachItem(scope: Scope, list: Code, type: Type, index: number, body: (item: Code) => void): void {
  const { out, locals } = scope;
  out.places(list, (place) => {
    const item = isPool(type) ? place : out.hold(present(ranged(js`lists[${place}]`, INT)));
    locals.set(index, item);
    body(item);
  });
}

export function gather(scope: Scope, node: NodeOf<"gather">): Code {
  const { out } = scope;
  const { fold, from, index, where, each } = node;
  const list = out.hold(formula(scope, from));
  if (list.value === 0) return NO;
  const result = new Variable(scope, node);
  const best = fold === "sum" || fold === "any" ? NO : out.variable(NO);
  const take = (item: Code): void => {
    if (fold === "first") {
      out.line(js`${best}=${item};break`);
    } else if (fold === "any") {
      out.when(formula(scope, each), () => out.line(js`${result.code}=1;break`));
    } else if (fold === "sum") {
      result.set(plus(result.code, formula(scope, each)));
    } else {
      const value = out.hold(formula(scope, each));
      out.when(
        out.any(
          () => not(best),
          () => compared(value, fold === "min" ? "<" : ">", result.code),
        ),
        () => {
          result.set(value);
          out.line(js`${best}=${item}`);
        },
      );
    }
  };
  eachItem(scope, list, from.type, index, (item) => out.when(formula(scope, where), () => take(item)));
  return { ...(fold === "first" || fold === "best" ? best : result.code), isSettled: true };
}
