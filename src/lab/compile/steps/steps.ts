/** Steps, compiled. Each case mirrors one in `rules/steps/steps.ts`. */

import { LIMITS } from "../../../game/limits.ts";
import type { CheckStep, Step, Who } from "../../../game/model/play/step.ts";
import type { EntityType } from "../../../game/model/sheet/entity-type.ts";
import { WORK } from "../../machine/machine.ts";
import { type Code, constant, INT, js, NO, not, ranged } from "../code.ts";
import { formula, optional } from "../formulas/formula.ts";
import { compared, math } from "../operators.ts";
import { type Scope, setLocal } from "../scope.ts";
import { distanceBetween, eachCombatant, isWalledOff } from "../state/fight-facts.ts";
import { changeByRule, setByRule } from "../state/writing.ts";
import { chooseOptions, pickOne } from "./choices.ts";
import { pay } from "./costs.ts";
import { raiseOn } from "./events.ts";
import { addThing, counterpartsOf, removeThing, startEffectStep, stopEffectStep } from "./holding.ts";
import { dealCards, drawFromTable, shuffle } from "./piles.ts";
import { assign, writeStages } from "./stages.ts";

export type StepOf<Kind> = Step & { readonly kind: Kind };

type Writing<Kind> = (scope: Scope, step: StepOf<Kind>) => void;

const WRITINGS: { readonly [Kind in Step["kind"]]: Writing<Kind> } = {
  let: (scope, { index, value }) => setLocal(scope, index, formula(scope, value.node)),
  counterpart: (scope, step) => setLocal(scope, step.index, counterpart(scope, step)),
  if: (scope, { test, yes, no }) =>
    scope.out.when(
      formula(scope, test.node),
      () => steps(scope, yes),
      () => steps(scope, no),
    ),
  repeat,
  check,
  pool: (scope, { assignment }) => assign(scope, assignment),
  choose: chooseOptions,
  pick: pickOne,
  pay: (scope, { costs }) => pay(scope, costs),
  change,
  set: (scope, { spot, to }) =>
    on(scope, spot.of, (thing) => setByRule(scope, spot.field, thing, to && formula(scope, to.node))),
  start: startEffectStep,
  stop: stopEffectStep,
  add: addThing,
  remove: removeThing,
  draw: drawFromTable,
  deal: dealCards,
  shuffle: (scope, { pile }) => shuffle(scope, pile),
  raise: (scope, step) =>
    on(scope, step.on, (actor) =>
      raiseOn(
        scope,
        step.event,
        actor,
        step.inputs.map(({ node }) => formula(scope, node)),
      ),
    ),
  area,
  say: () => {},
  tell: () => {},
};

export function steps(scope: Scope, list: readonly Step[]): void {
  for (const step of list) {
    scope.out.charge(WORK.step);
    (WRITINGS[step.kind] as (scope: Scope, step: Step) => void)(scope, step);
  }
}

/** A step that is aimed at nothing does nothing. */
function on(scope: Scope, who: Who, body: (thing: Code) => void): void {
  scope.out.on(formula(scope, who.node), body);
}

function change(scope: Scope, { spot, by }: StepOf<"change">): void {
  const [thing, amount] = [spot.of, by].map(({ node }) => scope.out.hold(formula(scope, node))) as [Code, Code];
  scope.out.on(thing, (it) => changeByRule(scope, spot.field, it, amount));
}

function check(scope: Scope, step: CheckStep): void {
  const afterChoices = step.stages && writeStages(scope, step, step.stages);
  const isSuccess = scope.out.hold(formula(scope, step.roll.node));
  afterChoices?.();
  steps(scope, step.consequences);
  scope.out.when(
    isSuccess,
    () => steps(scope, step.onSuccess),
    () => steps(scope, step.onFailure),
  );
}

function repeat(scope: Scope, { times, until, steps: body }: StepOf<"repeat">): void {
  const { out } = scope;
  const count = out.hold(math("floor", formula(scope, times.node)));
  out.giveUpIf(compared(count, ">", constant(LIMITS.repeats)));
  out.spend(js`${WORK.step}*Math.max(0,${count})`);
  const once = (): void => {
    out.leaveIf(optional(scope, until, NO));
    steps(scope, body);
  };
  out.count(NO, count, () => out.metered(once));
}

/** Nobody moves during an action, so who is inside can be asked of each combatant as its turn comes. */
function area(scope: Scope, { center: around, radius: size, index, steps: body }: StepOf<"area">): void {
  const { unit, out } = scope;
  out.on(formula(scope, around.node), (center) => {
    const radius = out.hold(formula(scope, size.node));
    eachCombatant(scope, (each) => {
      const isNear = (): Code =>
        out.any(
          () => compared(each, "=", center),
          () => compared(distanceBetween(scope, center, each), "<=", radius),
        );
      scope.locals.set(index, each);
      out.when(
        out.all(isNear, () => not(isWalledOff(unit, center, each))),
        () => steps(scope, body),
      );
    });
  });
}

function counterpart(scope: Scope, { entries, from, to }: StepOf<"counterpart">): Code {
  const { type } = entries.node;
  const [given, giver, taker] = [entries, from, to].map(({ node }) => scope.out.hold(formula(scope, node))) as [
    Code,
    Code,
    Code,
  ];
  if (!("shape" in type)) return given;
  const swaps = scope.unit.helper(counterpartsOf(scope.unit, type.shape as EntityType));
  const swapped =
    type.kind === "list"
      ? js`${swaps}.ofList(${given},${giver},${taker})`
      : js`${swaps}.of(${given},${giver},${taker})`;
  return ranged(swapped, INT);
}
