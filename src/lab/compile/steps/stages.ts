/** A check with pools or choices: roll, decide, resolve. This is `rules/choices/play-stages.ts`, compiled. */

import { walk } from "../../../formula/check/walk.ts";
import type { Assignment, Choice, Stages } from "../../../game/model/play/choice.ts";
import type { CheckStep } from "../../../game/model/play/step.ts";
import { copyKept } from "../../machine/pools.ts";
import { type Code, constant, flag, INT, js, NO, not, ranged } from "../code.ts";
import { countOfDice, wholeBetween } from "../formulas/dice.ts";
import { formula } from "../formulas/formula.ts";
import { compared } from "../operators.ts";
import { type Scope, setLocal, Variable } from "../scope.ts";
import { pay } from "./costs.ts";
import { Moves } from "./moves.ts";
import { steps } from "./steps.ts";

/** Writes the roll and each side's choices. Gives a function that writes the steps of the choices that were taken. */
export function writeStages(outer: Scope, step: CheckStep, stages: Stages): () => void {
  const { out } = outer;
  const sides = stages.sides.filter(({ choices }) => choices.length > 0);
  const choices = sides.flatMap((side) => side.choices);
  const scope = { ...outer, variables: variablesFor(outer, choices) };
  /** Each choice with steps that has been taken: its place in `choices`, and then its amount. */
  const taken = choices.some((choice) => choice.steps.length > 0) ? out.hold(js`[]`) : undefined;
  const holdsFlags = [...stages.roll, ...choices.flatMap(({ assignments }) => assignments)].some(mayRaise);
  const roll = (assignment: Assignment, thrown?: Code): void => {
    if (holdsFlags) out.line(js`machine.flags.holdFor(${assignment.index})`);
    assign(scope, assignment, thrown);
    if (holdsFlags) out.line(js`machine.flags.stopHolding()`);
  };
  const settle = (): Code => formula(scope, stages.settle.node);
  const take = (moves: Moves, choice: Choice, amount: Code): void => {
    moves.focus(choice, amount);
    const thrown = choice.assignments.map((each) => (each.kind === "pool" ? moves.thrown(each, choice) : undefined));
    pay(scope, choice.costs);
    for (const [at, assignment] of choice.assignments.entries()) roll(assignment, thrown[at]);
    moves.count(choice);
    if (taken) out.line(js`${taken}.push(${choices.indexOf(choice)},${amount})`);
  };

  for (const assignment of stages.roll) roll(assignment);
  if (sides.length === 0) settle();
  for (const side of sides) {
    const moves = new Moves(scope, step, stages, side);
    const decide = (): void => {
      settle();
      const { choice, amount } = moves.next();
      out.leaveIf(not(choice));
      for (const [at, each] of side.choices.entries())
        out.when(compared(choice, "=", constant(at + 1)), () => take(moves, each, amount));
    };
    out.block(js`for(;;)`, () => out.metered(decide));
  }
  if (holdsFlags) out.line(js`machine.flags.release()`);

  const runSteps = (at: Code): void => {
    for (const [number, choice] of choices.entries()) {
      out.when(flag(js`${taken as Code}[${at}]===${number}`), () => {
        if (choice.amount) setLocal(outer, choice.amount.index, ranged(js`${taken as Code}[${at}+1]`, INT));
        steps(outer, choice.steps);
      });
    }
  };
  return () => {
    if (taken) out.count(NO, js`${taken}.length`, (at) => out.metered(() => runSteps(at)), 2);
  };
}

/** A variable for each local that a choice assigns again, the names inside its formulas included. */
function variablesFor(scope: Scope, choices: readonly Choice[]): Map<number, Variable> {
  const variables = new Map<number, Variable>();
  for (const assignment of choices.flatMap(({ assignments }) => assignments)) {
    const names = assignment.kind === "value" ? walk(assignment.value.node).filter((node) => node.kind === "let") : [];
    for (const each of [assignment, ...names])
      if (!variables.has(each.index)) variables.set(each.index, new Variable(scope, each));
  }
  return variables;
}

function mayRaise(assignment: Assignment): boolean {
  const formulas = assignment.kind === "pool" ? [assignment.pool.count, assignment.pool.die] : [assignment.value];
  return formulas.some(({ node }) => walk(node).some(({ kind }) => kind === "raise" || kind === "unroll"));
}

/** `thrown` is a list that has yes for each die that a pool throws again. Those that it keeps come first. */
export function assign(scope: Scope, assignment: Assignment, thrown?: Code): void {
  const { unit, out, locals } = scope;
  if (assignment.kind === "value") {
    setLocal(scope, assignment.index, formula(scope, assignment.value.node));
    return;
  }
  const before = locals.get(assignment.index) ?? NO;
  const size = thrown ? out.hold(js`lists[${before}]`) : countOfDice(out, formula(scope, assignment.pool.count.node));
  const dice = out.hold(ranged(js`machine.newList(${size})`, INT));
  const kept = thrown ? js`${unit.helper(copyKept)}(lists,${before},${thrown},${dice})` : NO;
  const throwOne = (at: Code): void => {
    const face = formula(scope, assignment.pool.die.node);
    out.line(
      js`lists[${dice}+1+${at}]=${face.isWhole && face.limit < INT.limit ? face : wholeBetween(out, face, -INT.limit, INT.limit)}`,
    );
  };
  out.metered(() => out.count(kept, size, throwOne), size);
  setLocal(scope, assignment.index, dice);
}
