/** Actions and their inputs. This is `rules/steps/action.ts` and `rules/checks/inputs.ts`, compiled. */

import type { Action } from "../../../game/model/play/action.ts";
import type { GameEvent } from "../../../game/model/play/event.ts";
import { EVENTS } from "../../../game/model/play/event.ts";
import type { Input } from "../../../game/model/play/input.ts";
import type { EntityType } from "../../../game/model/sheet/entity-type.ts";
import type { CompiledAction } from "../../machine/program.ts";
import { ANY, type Code, constant, flag, INT, isSomething, js, NO, not, present, ranged, YES } from "../code.ts";
import { formula, optional } from "../formulas/formula.ts";
import { compared } from "../operators.ts";
import { type Scope, scopeOf, THING } from "../scope.ts";
import { distanceBetween, eachCombatant, isRelated, isWalledOff, usesOf } from "../state/fight-facts.ts";
import { isActive } from "../state/reading.ts";
import { allOf } from "../state/rosters.ts";
import { isOut } from "../state/standing.ts";
import type { Callable, Unit } from "../unit.ts";
import { canPay, pay } from "./costs.ts";
import { resetTracksOf } from "./events.ts";
import { steps } from "./steps.ts";

const UNLIMITED = constant(Infinity);

/** `type` is that of the things that give the action. */
export function actionOf(unit: Unit, action: Action, type: EntityType): CompiledAction {
  type Writing = (scope: Scope, given: Code, more: Code) => Code;
  const define = <Run>(topic: string, key: unknown, write: Writing): Callable<Run> =>
    unit.define<Run>(topic, key, [THING, THING, ANY, ANY], (out, self, source, given, more) =>
      write(scopeOf(unit, out, self, source), given, more),
    );
  const asked = unit.isSmart ? action.inputs.filter(({ gm, hidden }) => !gm && !hidden) : [];
  return {
    action,
    uses: usesOf(unit, action),
    act: define("act", action, (scope, given) => {
      prepare(scope, action, type, given, true);
      pay(scope, action.costs);
      steps(scope, action.routine.steps);
      if (unit.game.initiative.isTurnless) resetTracksOf(scope, unit.game.vocabulary.events[EVENTS.turn] as GameEvent);
      return YES;
    }),
    isUsable: define("usable", action, (scope, given) => {
      prepare(scope, action, type, given, false);
      return YES;
    }),
    range: define("range", action, (scope, given) => {
      if (action.range) fillInputs(scope, action, action.inputs, given, { isForced: true, refusal: UNLIMITED });
      return optional(scope, action.range, UNLIMITED);
    }),
    prompts: new Map(
      asked.map((input) => [
        input,
        define("prompt", input, (scope, given, prompt) => ask(scope, action, input, given, prompt)),
      ]),
    ),
  };
}

/** Returns no from the function if the action is refused. Unless it `measures`, the target is taken to be right here. */
function prepare(scope: Scope, action: Action, type: EntityType, given: Code, measures: boolean): void {
  const { unit, out, self, locals } = scope;
  const require = (test: Code): void => out.returnUnless(test, NO);
  require(constant(Number(action.during !== "peace")));
  if (!action.evenWhenOut) require(not(isOut(scope, self)));
  require(isActive(scope, type, locals.get(0) as Code));
  fillInputs(scope, action, action.inputs, given, { isForced: false, refusal: NO });
  if (action.range || action.distance !== undefined) {
    const target = (measures && action.target && locals.get(action.target.index)) || NO;
    const distance = out.hold(
      out.choose(
        target,
        () => distanceBetween(scope, self, target),
        () => NO,
      ),
    );
    if (action.distance !== undefined) {
      require(flag(js`${distance}===${distance}`));
      locals.set(action.distance, distance);
    }
    require(
      not(
        out.all(
          () => isSomething(target),
          () => isWalledOff(unit, self, target),
        ),
      ),
    );
    require(not(compared(distance, ">", optional(scope, action.range, UNLIMITED))));
  }
  for (const { test } of action.requires) require(formula(scope, test.node));
  require(canPay(scope, action.costs));
}

/** Simple tactics give only a target and a weapon, so every other input is known to take its default. */
function mayBeGiven(unit: Unit, action: Action, input: Input): boolean {
  return input === action.target || input.of?.kind === "list" || (unit.isSmart && !input.gm && !input.hidden);
}

function fillInputs(
  scope: Scope,
  action: Action,
  inputs: readonly Input[],
  given: Code,
  how: { isForced: boolean; refusal: Code },
): void {
  const { unit, out, locals } = scope;
  for (const [at, input] of inputs.entries()) {
    const chosen = (): Code => {
      const value = out.hold(
        ranged(js`${given}[${at}]`, input.type.kind === "number" ? { ...unit.rangeOf(input), limit: Infinity } : INT),
      );
      locals.set(input.index, value);
      if (!how.isForced) out.returnUnless(isAllowed(scope, input, value), how.refusal);
      return unit.fitted(out, input, value);
    };
    const isGiven = mayBeGiven(unit, action, input) ? flag(js`${given}[${at}]!==undefined`) : NO;
    const value = out.hold(out.choose(isGiven, chosen, () => unit.fitted(out, input, defaultFor(scope, input))));
    const isNeeded = !input.optional && (input.type.kind === "subject" || input.type.kind === "dice");
    if (isNeeded) out.returnUnless(value, how.refusal);
    locals.set(input.index, isNeeded ? present(value) : value);
  }
}

function defaultFor(scope: Scope, input: Input): Code {
  const { out } = scope;
  if (input.default) return formula(scope, input.default.node);
  const first = out.variable(NO);
  eachChoice(scope, input, (choice) => out.when(not(first), () => out.line(js`${first}=${choice}`)));
  return first;
}

function eachChoice(scope: Scope, input: Input, body: (choice: Code) => void): void {
  const visit = (choice: Code): void => {
    const trying = { ...scope, locals: new Map(scope.locals).set(input.index, choice) };
    scope.out.when(isOpen(trying, input, choice), () => body(choice));
  };
  if (input.relation) eachCombatant(scope, visit);
  else if (input.of) allOf(scope.unit, input.of).each(scope, scope.self, (_, thing) => visit(thing));
}

function isOpen(scope: Scope, { relation, of, where }: Input, thing: Code): Code {
  const isReachable = (): Code =>
    relation ? isRelated(scope, scope.self, thing, relation) : of?.kind === "list" ? isActive(scope, of, thing) : YES;
  return scope.out.all(isReachable, () => optional(scope, where, YES));
}

function isAllowed(scope: Scope, input: Input, value: Code): Code {
  const { out } = scope;
  const { when, min, max, whole, of, type } = input;
  const isAsked = (): Code =>
    out.any(
      () => optional(scope, when, YES),
      () => compared(value, "=", defaultFor(scope, input)),
    );
  if (type.kind !== "number")
    return out.all(isAsked, () =>
      of
        ? out.any(
            () => not(value),
            () => isOpen(scope, input, present(value)),
          )
        : YES,
    );
  return out.all(
    isAsked,
    () => (whole ? flag(js`Number.isInteger(${value})`) : YES),
    () => (min ? compared(value, ">=", formula(scope, min.node)) : YES),
    () => (max ? compared(value, "<=", formula(scope, max.node)) : YES),
  );
}

/** Fills in a `Prompt`, or returns no if the input is not asked for. */
function ask(scope: Scope, action: Action, input: Input, given: Code, prompt: Code): Code {
  const { out } = scope;
  fillInputs(scope, action, action.inputs.slice(0, action.inputs.indexOf(input)), given, {
    isForced: true,
    refusal: NO,
  });
  out.returnUnless(optional(scope, input.when, YES), NO);
  eachChoice(scope, input, (choice) => out.line(js`${prompt}.choices.push(${choice})`));
  if (input.type.kind !== "number") return YES;
  const usual = out.hold(defaultFor(scope, input));
  scope.locals.set(input.index, usual);
  out.line(js`${prompt}.usual=${usual}`);
  if (input.max) out.line(js`${prompt}.max=${formula(scope, input.max.node)}`);
  return YES;
}
