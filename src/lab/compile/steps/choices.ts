/** Steps that choose. This is `rules/choices/choose-steps.ts`, compiled. */

import type { Step } from "../../../game/model/play/step.ts";
import { optionsTaken } from "../../../rules/choices/choose-steps.ts";
import { type Code, constant, flag, INT, isSomething, js, NO, not, ranged, YES } from "../code.ts";
import { isOfFigures, likenessOf } from "../formulas/figures.ts";
import { formula, optional, text } from "../formulas/formula.ts";
import { eachItem } from "../formulas/lists.ts";
import { compared, math } from "../operators.ts";
import type { Scope } from "../scope.ts";
import { canPay, pay } from "./costs.ts";
import { steps } from "./steps.ts";

const BY_DEFAULT = constant(-1);

/** Whether smart tactics are weighing choices just now. */
export function isJudging({ unit }: Scope): Code {
  return unit.isSmart ? flag(js`machine.judge!==undefined`) : NO;
}

/** Which of so many alternatives an actor's tactics take, or -1 for the rule's default. */
export function judged(scope: Scope, actor: Code, alternatives: Code): Code {
  const { out } = scope;
  return out.hold(
    out.choose(
      isJudging(scope),
      () => ranged(js`machine.judge(${actor}-1,${alternatives})`, INT),
      () => BY_DEFAULT,
    ),
  );
}

export function chooseOptions(scope: Scope, step: Step & { kind: "choose" }): void {
  const { unit, out } = scope;
  const actor = out.hold(formula(scope, step.who.node));
  const open = out.hold(js`[]`);
  for (const [at, { when, costs }] of step.options.entries()) {
    out.when(
      out.all(
        () => optional(scope, when, YES),
        () => canPay(scope, costs),
      ),
      () => out.line(js`${open}.push(${at})`),
    );
  }
  const pick = out.hold(math("min", js`${open}.length`, math("floor", formula(scope, step.pick.node))));
  out.when(
    out.all(
      () => isSomething(actor),
      () => compared(pick, ">=", YES),
    ),
    () => {
      const numberOf = (name: Code): Code =>
        step.options.reduceRight(
          (other, { key }, at) =>
            out.choose(
              compared(name, "=", text(unit, key)),
              () => constant(at),
              () => other,
            ),
          BY_DEFAULT,
        );
      const wanted = step.defaults.map(({ node }) => numberOf(out.hold(formula(scope, node))));
      const answer = out.choose(
        flag(js`${pick}<${open}.length`),
        () => judged(scope, actor, js`${open}.length`),
        () => BY_DEFAULT,
      );
      const chosen = out.hold(js`${unit.helper(optionsTaken)}(${open},[${wanted}],${pick},${answer})`);
      for (const [at, option] of step.options.entries()) {
        // An earlier option may have spent what this one costs.
        out.when(
          out.all(
            () => flag(js`${chosen}.includes(${at})`),
            () => canPay(scope, option.costs),
          ),
          () => {
            pay(scope, option.costs);
            steps(scope, option.steps);
          },
        );
      }
    },
  );
}

export function pickOne(scope: Scope, step: Step & { kind: "pick" }): void {
  const { out } = scope;
  const { index, where, optional: mayDecline } = step;
  const actor = out.hold(formula(scope, step.who.node));
  const list = out.hold(formula(scope, step.from.node));
  const { type } = step.from.node;
  const eachOpen = (body: (item: Code) => void): void => {
    // Dice that show the same are one option.
    const seen = isOfFigures(type) && out.hold(js`[]`);
    const isNew = (item: Code): Code =>
      seen ? flag(js`!${seen}.includes(${likenessOf(type, item)})&&${seen}.push(${likenessOf(type, item)})`) : YES;
    eachItem(scope, list, type, index, (item) =>
      out.when(
        out.all(
          () => optional(scope, where, YES),
          () => isNew(item),
        ),
        () => body(item),
      ),
    );
  };
  const isWanted = (item: Code): Code =>
    isOfFigures(type)
      ? flag(js`${wanted}>0&&${likenessOf(type, item)}===${likenessOf(type, wanted)}`)
      : compared(item, "=", wanted);
  const wanted = out.hold(optional(scope, step.default, BY_DEFAULT));
  const [chosen, count] = [out.variable(NO), out.variable(NO)];
  const declines = mayDecline ? not(wanted) : NO;
  eachOpen((item) => {
    const isFirst = (): Code =>
      out.all(
        () => not(count),
        () => not(declines),
      );
    out.when(
      out.any(() => isWanted(item), isFirst),
      () => out.line(js`${chosen}=${item}`),
    );
    out.line(js`${count}++`);
  });
  const alternatives = js`(${count}+${Number(mayDecline)})`;
  out.when(
    out.all(
      () => isJudging(scope),
      () => isSomething(actor),
      () => compared(alternatives, ">", YES),
    ),
    () => {
      const answer = out.variable(judged(scope, actor, alternatives));
      out.when(compared(answer, ">=", NO), () => {
        out.line(js`${chosen}=0`);
        eachOpen((item) => out.when(flag(js`${answer}--===0`), () => out.line(js`${chosen}=${item}`)));
      });
    },
  );
  scope.locals.set(index, out.hold(chosen));
}
