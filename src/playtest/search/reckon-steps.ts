// Takes a reckoner through steps, so that each formula is reckoned with what is known of the names before it.

import type { Node } from "../../formula/check/tree.ts";
import { childrenOf } from "../../formula/check/walk.ts";
import type { GameFormula } from "../../game/model/formula.ts";
import type { Check } from "../../game/model/play/check.ts";
import type { Assignment } from "../../game/model/play/choice.ts";
import type { Input } from "../../game/model/play/input.ts";
import type { CheckStep, Step } from "../../game/model/play/step.ts";
import { allSteps, branchesOf } from "../../game/model/play/step.ts";
import type { Script } from "./formulas.ts";
import { choicesIn, formulasIn, nodesOf } from "./formulas.ts";
import type { Possible } from "./possible.ts";
import { ANYTHING, anyOfType, oneOf, present, union, wholeNumbers } from "./possible.ts";
import type { Locals, Reckoner } from "./reckoner.ts";

/** Every branch is taken. `roll` is given each check. */
export function reckonScript(
  reckoner: Reckoner,
  { inputs, steps }: Script,
  roll: (step: CheckStep, locals: Locals) => void,
): void {
  const locals: Locals = new Map([[0, present()]]);
  for (const input of inputs) locals.set(input.index, inputValues(reckoner, input, { inputs, steps }, locals));
  const inner = (step: Step): Set<unknown> => new Set(branchesOf(step));
  for (const step of allSteps(steps)) {
    if (step.kind === "let") locals.set(step.index, reckoner.value(step.value.node, locals));
    else if (step.kind === "pool") assign(reckoner, step.assignment, locals);
    else if (step.kind === "check") roll(step, new Map(locals));
    else if (reckoner.witness.lookup) for (const node of formulasIn(step, inner(step))) reckoner.value(node, locals);
  }
}

export function reckonCheck(reckoner: Reckoner, step: CheckStep, locals: Locals): void {
  const { stages } = step;
  const choices = choicesIn(step).flatMap(({ assignments }) => assignments);
  for (const assignment of stages?.roll ?? []) {
    assign(reckoner, assignment, locals);
    const { index } = assignment;
    // A choice that sets or adds may make it anything, where a reroll gives what the first roll could.
    const isSet = choices.some(
      (it) =>
        it.index === index &&
        it.kind === "value" &&
        assignment.kind === "value" &&
        it.value.node !== assignment.value.node,
    );
    if (isSet) locals.delete(index);
    reckoner.witness.named?.(index, locals.get(index) ?? ANYTHING);
  }
  if (stages) {
    reckoner.value(stages.settle.node, locals);
    for (const each of choices) if (each.kind === "value") reckoner.value(each.value.node, locals);
  }
  reckoner.value(step.roll.node, locals);
}

/**
 * Whether an input is a modifier, which is 0 unless something is unusual: an open number that is only ever added. In a
 * roll that reads nothing of its roller, a player's number is their skill, and no modifier.
 */
export function isModifier(input: Input, { inputs, steps }: Script): boolean {
  const { gm, type, cursor, presets, index } = input;
  if (type.kind !== "number" || presets.length > 0 || ["default", "min", "max"].some((key) => cursor.get(key).present))
    return false;
  const nodes = nodesOf(formulasIn(steps));
  const isInput = (node: Node): boolean => node.kind === "local" && node.index === index;
  const isSum = (node: Node): boolean => node.kind === "binary" && (node.op === "+" || node.op === "-");
  const readers = nodes.filter((node) => childrenOf(node).some(isInput));
  const readsRoller = inputs.some(({ of }) => of) || nodes.some(({ kind }) => kind === "field");
  return (
    (gm || readsRoller) && readers.every((node) => isSum(node) || node.kind === "modified" || node.kind === "native")
  );
}

export function scriptOf({ inputs, plain }: Check): Script {
  return { inputs, steps: plain.steps };
}

function inputValues(reckoner: Reckoner, input: Input, script: Script, locals: Locals): Possible {
  const { type, min, max, presets, optional } = input;
  const reckon = (formula: GameFormula | undefined): Possible =>
    formula ? reckoner.value(formula.node, locals) : ANYTHING;
  if (type.kind === "subject") return optional ? ANYTHING : present();
  if (type.kind !== "number") return anyOfType(type);
  if (presets.length > 0) return union([oneOf(presets.map(({ value }) => value)), reckon(input.default)]);
  if (isModifier(input, script)) return oneOf([0]);
  return union([wholeNumbers(reckon(min).low, reckon(max).high), reckon(input.default)]);
}

function assign(reckoner: Reckoner, assignment: Assignment, locals: Locals): void {
  const reckon = ({ node }: GameFormula): Possible => reckoner.value(node, locals);
  if (assignment.kind === "value") locals.set(assignment.index, reckon(assignment.value));
  else
    locals.set(assignment.index, {
      ...ANYTHING,
      pool: { count: reckon(assignment.pool.count), face: reckon(assignment.pool.die) },
    });
}
