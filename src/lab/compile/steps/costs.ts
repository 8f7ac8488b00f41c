/** `rules/steps/costs.ts`, compiled. */

import type { Cost } from "../../../game/model/play/cost.ts";
import { type Code, NO, not, present, YES } from "../code.ts";
import { formula } from "../formulas/formula.ts";
import { compared, math, minus, negative } from "../operators.ts";
import type { Scope } from "../scope.ts";
import { read } from "../state/reading.ts";
import { changeByRule } from "../state/writing.ts";

export function canPay(scope: Scope, costs: readonly Cost[]): Code {
  const { out } = scope;
  const isAfforded = ({ of, field, amount }: Cost): Code => {
    const bound = field.goesUp ? field.max : field.min;
    if (!bound) return YES;
    const thing = out.hold(formula(scope, of.node));
    const left = (): Code => math("abs", minus(read(scope, bound, present(thing)), read(scope, field, present(thing))));
    return out.any(
      () => not(thing),
      () => compared(formula(scope, amount.node), "<=", left()),
    );
  };
  return out.all(...costs.map((cost) => () => isAfforded(cost)));
}

export function pay(scope: Scope, costs: readonly Cost[]): void {
  const { out } = scope;
  for (const { of, field, amount } of costs) {
    const paid = out.hold(formula(scope, amount.node));
    const change = (thing: Code): void => changeByRule(scope, field, thing, field.goesUp ? paid : negative(paid));
    out.when(compared(paid, "!=", NO), () => out.on(formula(scope, of.node), change));
  }
}
