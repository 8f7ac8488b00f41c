/** `rules/state/modifiers.ts`, compiled. */

import type { Field } from "../../../game/model/sheet/field.ts";
import type { Modifier } from "../../../game/model/sheet/modifier.ts";
import { type Code, flag, js, NO, not, YES } from "../code.ts";
import { formula, text } from "../formulas/formula.ts";
import { compared, math, over, plus, times } from "../operators.ts";
import { type Scope, scopeOf, THING, Variable } from "../scope.ts";
import { isActive, piecesOf, read } from "./reading.ts";
import { modifiersOf } from "./rosters.ts";

/** What is modified: a field, or else a check's total. */
interface Modified {
  readonly target: number;
  readonly field?: Field;
}

/** `locals` are the thing that is changed, or the check's inputs. */
export function applyModifiers(
  { unit, out }: Scope,
  { target, field }: Modified,
  base: Code,
  owner: Code,
  locals: readonly Code[],
): Code {
  const roster = modifiersOf(unit, target);
  const actor = out.hold(owner);
  const scope = scopeOf(unit, out, actor, NO, ...locals.map((local) => out.hold(local)));
  const value = new Variable(scope, target, base);
  const unstacked = roster.cases.filter(({ rule }) => !rule.stacks && roster.mayRepeat(rule));
  /** For each modifier that does not stack, the names of the things from which it has applied. */
  const applied = new Map(unstacked.map(({ rule }) => [rule, out.variable(NO)]));
  roster.each(scope, actor, (modifier, source, type) => {
    const { entry, when } = modifier;
    const names = applied.get(modifier);
    if (entry !== undefined && !field) return;
    scope.locals.set(0, source);
    out.charge(1 + modifier.amount.text.length + (when?.text.length ?? 0));
    const applies = out.all(
      () =>
        field && entry !== undefined
          ? compared(read(scope, field.entityType.name, locals[0] as Code), "=", text(unit, entry))
          : YES,
      () => isActive(scope, type, source),
      () => compared(piecesOf(scope, type, source), ">", NO),
      () => (names ? flag(js`${names}===0||!${names}.includes(${read(scope, type.name, source)})`) : YES),
      () => (when ? formula(scope, when.node) : YES),
    );
    out.when(applies, () => {
      if (names) out.line(js`${names}=[...(${names}||[]),${read(scope, type.name, source)}]`);
      apply(scope, modifier, value, modifier.perPiece ? piecesOf(scope, type, source) : YES);
    });
  });
  return out.hold(value.code);
}

/** A check is written out wherever it is rolled, but its modifiers only once. `values` are its total and its inputs. */
export function modifyTotal({ unit, out }: Scope, target: number, actor: Code, values: readonly Code[]): Code {
  const keyOf = (at: number): string => `value ${at} of check ${target}`;
  const ranges = values.map((_, at) => unit.rangeOf(keyOf(at)));
  const modify = unit.define("modified total", target, [THING, ...ranges], (inner, owner, total, ...inputs) =>
    applyModifiers(scopeOf(unit, inner, owner), { target }, total as Code, owner, inputs),
  );
  return modify.call(actor, ...values.map((value, at) => unit.fitted(out, keyOf(at), value)));
}

function apply(scope: Scope, modifier: Modifier, value: Variable, pieces: Code): void {
  const { out } = scope;
  const amount = out.hold(formula(scope, modifier.amount.node));
  if (pieces.value === 1) value.set(changed(modifier, value.code, amount));
  else if (modifier.stage === "add") value.set(plus(value.code, times(amount, pieces)));
  else {
    out.count(NO, pieces, () => {
      const next = out.hold(changed(modifier, value.code, amount));
      out.leaveIf(compared(next, "=", value.code));
      out.spend(1);
      value.set(next);
    });
  }
}

function changed({ stage, round }: Modifier, value: Code, amount: Code): Code {
  if (stage === "set") return amount;
  if (stage === "add") return plus(value, amount);
  if (stage === "min" || stage === "max") return math(stage === "min" ? "max" : "min", value, amount);
  const scaled = stage === "multiply" ? times(value, amount) : over(value, amount);
  return round ? math(round === "up" ? "ceil" : "floor", scaled) : scaled;
}

/** Rolls the dice that modifiers add to a check's total. */
export function rollAddedDice(outer: Scope, target: number, owner: Code, inputs: readonly Code[]): Code {
  const { unit, out } = outer;
  const roster = modifiersOf(unit, target);
  const actor = out.hold(owner);
  const scope = scopeOf(unit, out, actor, NO, ...inputs.map((input) => out.hold(input)));
  const sum = new Variable(scope, roster.cases[0]?.rule.amount);
  const counted = new Map(
    roster.cases.flatMap(({ rule }) => (rule.dice && !rule.stacks ? [[rule, out.variable(NO)] as const] : [])),
  );
  roster.each(scope, actor, (modifier, source, type) => {
    const { dice, when } = modifier;
    const hasCounted = counted.get(modifier);
    if (!dice) return;
    scope.locals.set(0, source);
    const applies = out.all(
      () => isActive(scope, type, source),
      () => not(hasCounted ?? NO),
      () => (when ? formula(scope, when.node) : YES),
    );
    out.when(applies, () => {
      const pieces = piecesOf(scope, type, source);
      const rolling = { ...outer, ...scopeOf(unit, out, actor, source), variables: undefined };
      if (hasCounted) out.line(js`${hasCounted}=1`);
      out.count(NO, hasCounted ? math("min", pieces, YES) : pieces, () =>
        out.metered(() => sum.set(plus(sum.code, formula(rolling, dice.node)))),
      );
    });
  });
  return out.hold(sum.code);
}
