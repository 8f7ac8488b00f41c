// Whether more of a number is better or worse for whoever has it, told from where the rules use it.

import type { Node, NodeOf } from "../../formula/check/tree.ts";
import { childrenOf, walk } from "../../formula/check/walk.ts";
import { compare } from "../../formula/run/arithmetic.ts";
import type { Comparison, Operator } from "../../formula/syntax/syntax.ts";
import type { Value } from "../../formula/value.ts";
import type { GameFormula } from "../../game/model/formula.ts";
import type { Assignment } from "../../game/model/play/choice.ts";
import type { Input } from "../../game/model/play/input.ts";
import type { Spot, Step } from "../../game/model/play/step.ts";
import { allSteps, branchesOf } from "../../game/model/play/step.ts";
import { Field } from "../../game/model/sheet/field.ts";
import type { Modifier } from "../../game/model/sheet/modifier.ts";
import type { GameTable } from "../../game/model/table.ts";
import type { Audit } from "../audit.ts";
import { allCosts, allTraits, formulasIn, storedDice } from "./formulas.ts";

/** 1 for better, -1 for worse, and 0 where it could be either. */
export type Leaning = -1 | 0 | 1;

/** What is known of the locals of one frame. */
interface Names {
  readonly values: Map<number, Node[]>;
  /** For a local that is a combatant: 1 if on the actor's side, -1 if against it. */
  readonly sides: Map<number, Leaning>;
  readonly seen: Set<string>;
}

const times = (a: number, b: number): Leaning => (a * b + 0) as Leaning;

export class Leanings {
  /** By the number that modifiers know a field or a check's total by. */
  private readonly found = new Map<number, Set<Leaning>>();
  /** Comparisons of a field with a plain number, on which the rules take different roads. */
  private readonly forks = new Map<Field, ((value: Value) => boolean)[]>();
  /** Health and what is spent, whose leaning no other use can put in doubt. */
  private readonly settled = new Set<Field>();
  private readonly modifiers: readonly Modifier[];

  constructor(private readonly audit: Audit) {
    const { roles, checks, initiative, rules, budgets, vocabulary } = audit.game;
    const traits = allTraits(audit);
    const actions = traits.flatMap((each) => each.actions);
    this.modifiers = traits.flatMap(({ modifiers }) => modifiers);
    const alone = (formula: GameFormula | undefined, leaning: Leaning): void =>
      formula && this.lean(formula.node, leaning, namesOf([], []));

    for (const { field } of [...roles.harm, ...allCosts(audit)]) {
      this.note(field, field.goesUp ? -1 : 1);
      this.settled.add(field);
    }
    for (const field of [roles.speed, roles.movement, vocabulary.builtIn.initiative]) if (field) this.note(field, 1);
    this.note(roles.out, -1);
    alone(initiative.roll, 1);
    for (const { test, warn } of rules) if (!warn) alone(test, 1);
    for (const { total, spent } of budgets) [alone(total, 1), alone(spent, -1)];
    for (const { amount } of vocabulary.entityTypes.flatMap(({ costs }) => costs)) alone(amount, -1);
    for (const rule of [...actions, ...checks]) {
      const steps = "routine" in rule ? rule.routine.steps : rule.plain.steps;
      const isAttack = roles.attacks.some((attack) => attack === rule);
      const names = namesOf(rule.inputs, steps, isAttack);
      const limits = [...rule.inputs.map(({ max }) => max), "range" in rule ? rule.range : undefined];
      for (const formula of limits) if (formula) this.lean(formula.node, 1, names);
      // Being able to attack is good. Being able to reload, or to be healed, need not be.
      for (const formula of [...rule.requires.map(({ test }) => test), ...rule.inputs.map(({ where }) => where)])
        if (formula) this.lean(formula.node, isAttack ? 1 : 0, names);
      for (const { amount } of rule.costs) this.lean(amount.node, -1, names);
      this.follow(steps, names);
    }
    for (const { routine } of traits.flatMap(({ reactions }) => reactions))
      this.follow(routine.steps, namesOf([], routine.steps));
  }

  /** A use that could go either way counts only where there is no other. `undefined` if play never comes to it. */
  of(target: number): Leaning | undefined {
    const all = this.found.get(target);
    return all && times(Number(all.has(1)) - Number(all.has(-1)), 1);
  }

  /** Whether two values of a field send the rules down different roads. */
  isForked(field: Field, one: Value, other: Value): boolean {
    return this.forks.get(field)?.some((test) => test(one) !== test(other)) ?? false;
  }

  private follow(steps: readonly Step[], names: Names): void {
    for (const step of allSteps(steps)) {
      if (step.kind === "check") this.lean(step.success, sideOf(step.actor.who.node, names), names);
      else if (step.kind === "if") this.lean(step.test.node, this.goodOf(step.yes, step.no, names), names);
      else if (step.kind === "change") this.lean(step.by.node, this.gainOf(step.spot, names), names);
      else if (step.kind === "pay")
        for (const cost of step.costs) this.lean(cost.amount.node, times(-1, sideOf(cost.of.node, names)), names);
      else if (step.kind !== "let" && step.kind !== "say" && step.kind !== "tell")
        for (const node of formulasIn(step, new Set(branchesOf(step)))) this.lean(node, 0, names);
    }
  }

  /** How the actor likes a rise in someone's track. */
  private gainOf({ of, field }: Spot, names: Names): Leaning {
    return times(this.of(field.target) ?? 0, sideOf(of.node, names));
  }

  /** Whether the actor would rather have the one list of steps than the other, where they only harm or heal. */
  private goodOf(yes: readonly Step[], no: readonly Step[], names: Names): Leaning {
    const gains = (steps: readonly Step[]): Leaning[] =>
      allSteps(steps).flatMap((step) =>
        step.kind === "change" ? times(this.gainOf(step.spot, names), signOf(step.by.node)) : [],
      );
    const [first = 0, ...rest] = [...gains(yes), ...gains(no).map((gain) => times(gain, -1))];
    return rest.every((gain) => gain === first) ? first : 0;
  }

  /** Notes that more of a field is better or worse for its owner, and so for all that it is worked out from. */
  private note(field: Field, leaning: Leaning): void {
    if (this.settled.has(field) || !this.mark(field.target, leaning)) return;
    const names = namesOf([], []);
    if (field.formula) this.lean(field.formula.node, leaning, names);
    if (field.type.kind === "dice") for (const node of storedDice(this.audit, field)) this.lean(node, leaning, names);
    if (field.kind !== "track") return;
    if (field.max) this.note(field.max, field.goesUp ? times(leaning, -1) : leaning);
    if (field.start) this.note(field.start, leaning);
  }

  private mark(target: number, leaning: Leaning): boolean {
    const all = this.found.get(target) ?? new Set();
    if (all.has(leaning)) return false;
    this.found.set(target, all.add(leaning));
    for (const { stage, amount, dice, when } of this.modifiers.filter((modifier) => modifier.target === target)) {
      const names = namesOf([], []);
      const push =
        stage === "add" ? signOf(amount.node) : stage === "min" ? 1 : stage === "max" || stage === "divide" ? -1 : 0;
      this.lean((dice ?? amount).node, stage === "divide" ? times(leaning, -1) : leaning, names);
      if (when) this.lean(when.node, times(leaning, push), names);
    }
    return true;
  }

  /** `leaning` says how the actor likes this node to be larger, or true. */
  private lean(node: Node, leaning: Leaning, names: Names): void {
    const lean = (part: Node, by: number = 1): void => this.lean(part, times(leaning, by), names);
    switch (node.kind) {
      case "local":
        if (names.seen.has(`${node.index} ${leaning}`)) return;
        names.seen.add(`${node.index} ${leaning}`);
        for (const value of names.values.get(node.index) ?? []) lean(value);
        return;
      case "field":
        if (node.slot instanceof Field) this.note(node.slot, times(leaning, sideOf(node.of, names)));
        lean(node.of, 0);
        return;
      case "unary":
        lean(node.of, -1);
        return;
      case "binary":
        this.leanBoth(node, leaning, names);
        return;
      case "if": {
        const [yes, no] = [node.yes, node.no].map(numberIn);
        lean(node.test, yes !== undefined && no !== undefined ? Math.sign(yes - no) : 0);
        lean(node.yes);
        lean(node.no);
        return;
      }
      case "let":
        names.values.set(node.index, [node.value]);
        lean(node.body);
        return;
      case "lookup":
        lean(node.key, slopeOf(node.table as GameTable));
        return;
      case "modified":
        this.mark(node.target, times(leaning, sideOf(node.subject, names)));
        lean(node.of);
        return;
      case "gather":
        lean(node.each);
        lean(node.where, node.fold === "any" ? 1 : Math.sign(numberIn(node.each) ?? 0));
        return;
      case "pool": {
        const [count, ...rest] = childrenOf(node);
        if (count) lean(count);
        for (const [index, part] of rest.entries()) lean(part, index === 0 && node.modifiers.length === 0 ? 1 : 0);
        return;
      }
      default:
        for (const part of childrenOf(node)) lean(part, node.kind === "math" && node.name === "abs" ? 0 : 1);
    }
  }

  private leanBoth({ op, left, right }: NodeOf<"binary">, leaning: Leaning, names: Names): void {
    const limit = numberIn(right);
    const slot =
      left.kind === "field" && left.slot instanceof Field && left.slot.kind === "field" ? left.slot : undefined;
    if (slot?.entityType.kind === "list" && isComparison(op) && limit !== undefined) {
      this.forks.set(slot, [...(this.forks.get(slot) ?? []), (value) => compare(op, value, limit)]);
      this.lean(left, 0, names);
      return;
    }
    const [first, second] = op === "*" ? [signOf(right), signOf(left)] : PUSHES[op];
    this.lean(left, times(leaning, first), names);
    this.lean(right, times(leaning, second), names);
  }
}

/** Which way a result goes as each side of an operator rises. */
const PUSHES: Record<Exclude<Operator, "*">, readonly [Leaning, Leaning]> = {
  "+": [1, 1],
  and: [1, 1],
  or: [1, 1],
  "-": [1, -1],
  "/": [1, -1],
  ">": [1, -1],
  ">=": [1, -1],
  "<": [-1, 1],
  "<=": [-1, 1],
  "=": [0, 0],
  "!=": [0, 0],
};

function isComparison(op: Operator): op is Comparison {
  return /[<>=]/.test(op);
}

function namesOf(inputs: readonly Input[], steps: readonly Step[], isAttack = false): Names {
  const names: Names = { values: new Map(), sides: new Map(), seen: new Set() };
  for (const { index, relation, default: preset } of inputs) {
    if (relation) names.sides.set(index, relation === "ally" ? 1 : relation === "enemy" || isAttack ? -1 : 0);
    if (preset) names.values.set(index, [preset.node]);
  }
  const assign = (it: Assignment): unknown =>
    names.values.set(it.index, it.kind === "value" ? [it.value.node] : [it.pool.count.node, it.pool.die.node]);
  for (const step of allSteps(steps)) {
    if (step.kind === "let") names.values.set(step.index, [step.value.node]);
    if (step.kind === "counterpart") names.values.set(step.index, [step.to.node]);
    if (step.kind === "area") names.sides.set(step.index, -1);
    if (step.kind === "pool") assign(step.assignment);
    if (step.kind !== "check") continue;
    for (const node of walk(step.stages?.settle.node ?? step.roll.node))
      if (node.kind === "let") names.values.set(node.index, [node.value]);
    step.stages?.roll.forEach(assign);
  }
  return names;
}

/** Whose thing a node gives: 1 for the actor's or an ally's, -1 for an enemy's, and 0 where that is not known. */
function sideOf(node: Node, names: Names): Leaning {
  if (node.kind === "field") return sideOf(node.of, names);
  if (node.kind === "gather") return sideOf(node.from, names);
  if (node.kind !== "local" || node.index === 0) return 1;
  const [value] = names.values.get(node.index) ?? [];
  const isCombatant = "shape" in node.type && !node.type.shape.sameByName;
  return names.sides.get(node.index) ?? (value ? sideOf(value, names) : isCombatant ? 0 : 1);
}

export function numberIn(node: Node): number | undefined {
  if (node.kind === "label") return numberIn(node.of);
  if (node.kind !== "unary") return node.kind === "constant" && typeof node.value === "number" ? node.value : undefined;
  const inner = numberIn(node.of);
  return inner === undefined ? undefined : -inner;
}

/** An amount is taken to be positive unless it is written with a minus. */
function signOf(node: Node): Leaning {
  if (node.kind === "binary" && (node.op === "-" || node.op === "*")) return signOf(node.left);
  return node.kind === "unary" || (numberIn(node) ?? 1) < 0 ? -1 : 1;
}

function slopeOf({ rows }: GameTable): Leaning {
  const results = rows
    .toSorted((a, b) => (a.range?.low ?? 0) - (b.range?.low ?? 0))
    .map(({ result }) => Number(result));
  const isSloped = (sign: number): boolean =>
    results.every((result, index) => sign * (result - (results[index - 1] ?? result)) >= 0);
  return isSloped(1) ? 1 : isSloped(-1) ? -1 : 0;
}
