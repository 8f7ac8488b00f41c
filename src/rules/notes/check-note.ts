import type { Local } from "../../formula/check/scope.ts";
import { hasDice, localsRead, walk } from "../../formula/check/walk.ts";
import { holdsDice } from "../../formula/dice/pool-dice.ts";
import { type Term, termsIn } from "../../formula/explain/term.ts";
import { trace } from "../../formula/explain/trace.ts";
import type { Frame } from "../../formula/run/frame.ts";
import type { Stages } from "../../game/model/play/choice.ts";
import type { CheckStep, CheckSide as Side } from "../../game/model/play/step.ts";
import type { Taken } from "../choices/play-stages.ts";
import { contextOf, type Raised } from "../run-context.ts";
import type { Actor } from "../state/actor.ts";
import type { CheckNote, NamedRoll, RolledSide } from "./note.ts";

/** Rolls a check with its working, and puts it in the log. */
export function noteCheck(step: CheckStep, frame: Frame, taken: readonly Taken[]): CheckNote {
  const { rule, opponent, goal, outcome } = step;
  const success = trace(step.roll.node, frame).value === true;
  const side = (roller: Side, raised: readonly Raised[], opposing: boolean): RolledSide => {
    const { who, total, others: beside } = roller;
    const flags = new Set(raised.map(({ flag }) => flag).filter((flag) => flag.opponent === opposing));
    const working = trace(total.node, frame).term;
    const rolls = [...unshown(beside, working, frame), ...(step.stages ? readings(beside, step.stages, frame) : [])];
    const choices = taken
      .filter(({ side }) => side.isOpponent === opposing)
      .map(({ move: { choice, amount }, before }) => ({
        label: `${choice.label}${choice.amount ? ` (${amount})` : ""}`,
        before,
      }));
    return {
      actor: (who.run(frame) as Actor).id,
      label: rollLabel(step, roller, frame),
      working,
      ...(rolls.length > 0 && { rolls }),
      ...(choices.length > 0 && { choices }),
      flags: [...flags].map(({ name, label }) => ({ name, label })),
    };
  };
  return contextOf(frame).noteRoll((raised) => ({
    kind: "check",
    check: rule.key,
    ...side(step.actor, raised, false),
    success,
    ...(goal && { goal: trace(goal.node, frame).term }),
    ...(outcome?.run(frame) && { outcome: outcome.run(frame) }),
    ...(opponent && { opponent: side(opponent, raised, true) }),
  }));
}

/** What a side rolls: the entries, or else the check. */
export function rollLabel({ rule }: CheckStep, { entries }: Side, frame: Frame): string {
  const [first, ...others] = entries.flatMap(({ run }) => run(frame)?.name ?? []);
  const named = others.length > 0 ? `${first} (${others.join(", ")})` : first;
  const isDefault = (frame.self as Actor).game.roles.check?.key === rule.key;
  return named === undefined ? rule.label : isDefault ? named : `${rule.label}: ${named}`;
}

/** The named rolls with dice that neither the total nor a later one of them shows. */
export function unshown(names: readonly Local[], total: Term, frame: Frame): NonNullable<RolledSide["rolls"]> {
  const shown = termsIn(total);
  const rolls = names.toReversed().flatMap(({ index, label }) => {
    const working = frame.terms?.[index];
    const pools = working ? [...termsIn(working)].filter((term) => term.dice?.length && !shown.has(term)) : [];
    for (const pool of pools) shown.add(pool);
    return working && pools.length > 0 ? { label, working } : [];
  });
  return rolls.reverse();
}

/** The numbers that a check reads from its pools and its total does not use, such as a set's height. */
function readings(names: readonly Local[], { roll }: Stages, frame: Frame): NamedRoll[] {
  const formulas = new Map(roll.flatMap((it) => (it.kind === "value" ? [[it.index, it.value.node]] : [])));
  const used = new Set([...formulas.values()].flatMap(localsRead));
  return names.flatMap(({ index, label, type }) => {
    const [formula, working] = [formulas.get(index), frame.terms?.[index]];
    const isReading =
      formula && type.kind === "number" && !hasDice(formula) && walk(formula).some((it) => holdsDice(it.type));
    return isReading && working && !used.has(index) ? { label, working } : [];
  });
}

/** A side with each of its workings changed. */
export function mapWorkings<Side extends RolledSide>(side: Side, change: (working: Term) => Term): Side {
  const { working, rolls, choices } = side;
  const changed = (some: readonly NamedRoll[]): NamedRoll[] =>
    some.map((roll) => ({ label: roll.label, working: change(roll.working) }));
  return {
    ...side,
    working: change(working),
    ...(rolls && { rolls: changed(rolls) }),
    ...(choices && { choices: choices.map(({ label, before }) => ({ label, before: changed(before) })) }),
  };
}
