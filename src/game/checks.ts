import { choose, constant } from "../formula/nodes.ts";
import { Bindings, type Names, newLocal, within } from "../formula/scope.ts";
import type { Node } from "../formula/tree.ts";
import { FLAG, NUMBER, type Type } from "../formula/value.ts";
import { type About, labelOf, readAbout } from "./about.ts";
import { type Cost, type Requirement, readCosts, readRequirements } from "./costs.ts";
import { type Formula, formulaOf, readNode, readOptional, readResult } from "./formula.ts";
import { hold, type Input, type Parameter, readInputs, readParameters } from "./inputs.ts";
import { KEYS } from "./keys.ts";
import type { Part } from "./part.ts";
import { checkedName, fewPairs, Roll } from "./roll.ts";
import { frameScope, type GameScope, seenBy, withoutDice } from "./scope.ts";
import type { CheckSide, CheckStep, Routine, Step } from "./step.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A check as it is declared. It is checked afresh wherever it is used, for whoever rolls it. */
export interface CheckRule extends About {
  readonly part: Part;
  readonly inputs: readonly Parameter[];
  /** Its total's number among all that modifiers can change. */
  readonly target: number;
  /** Its graded outcomes, in written order. */
  readonly outcomes: readonly string[];
}

/** A check that a person can roll on its own. */
export interface Check extends CheckRule {
  readonly inputs: readonly Input[];
  readonly requires: readonly Requirement[];
  readonly costs: readonly Cost[];
  /** Whether these inputs make it a try without the skill. */
  readonly unskilled: Formula<boolean> | undefined;
  readonly plain: Routine;
  readonly opposed: Opposed | undefined;
}

export interface Opposed extends Routine {
  /** The local that holds the opponent. */
  readonly index: number;
  readonly inputs: readonly Input[];
  readonly costs: readonly Cost[];
}

/** One who rolls: a scope that knows the check's inputs, and those inputs in order. */
export interface Roller {
  readonly scope: GameScope;
  readonly nodes: readonly Node[];
}

export function declareCheck(part: Part, vocabulary: Vocabulary): CheckRule {
  const inputs = readParameters(part.only(KEYS.check).get("inputs"), vocabulary);
  const outcomes = fewPairs(part.get("outcomes")).map(({ key }) => key);
  return { ...readAbout(part), part, inputs, outcomes, target: vocabulary.targets.count++ };
}

export function readCheck(rule: CheckRule, vocabulary: Vocabulary): Check {
  const { part } = rule;
  const frame = frameScope(vocabulary, vocabulary.character);
  const ask = (outer: GameScope): Roller & { inputs: Input[]; costs: Cost[] } => {
    const { inputs, scope } = readInputs(rule.inputs, outer);
    const nodes = inputs.map(({ index, label, type }): Node => ({ kind: "local", index, label, type }));
    return { inputs, scope, nodes, costs: readCosts(part.get("cost"), scope) };
  };
  const routine = (opponent: Roller | undefined): Routine => {
    const steps: Step[] = [];
    steps.push(writeCheck(rule, actor, opponent, steps).step);
    return { steps, size: frame.locals.count, compiled: undefined };
  };
  const actor = ask(frame);
  const before = new Roll(withoutDice(actor.scope, "nothing has been rolled yet"));
  for (const named of fewPairs(part.get("let"))) before.name(named.key, readResult(named, before.scope));
  const unskilled = readOptional(part.get("unskilled"), before.scope, FLAG);
  const other = newLocal(frame, "opponent", vocabulary.character.type);
  const opponent = part.get("opposed").present ? ask(seenBy(frame, other)) : undefined;
  return {
    ...rule,
    inputs: actor.inputs,
    costs: actor.costs,
    requires: readRequirements(part.get("requires"), actor.scope),
    unskilled: unskilled && formulaOf(before.around(unskilled.node)),
    plain: routine(undefined),
    opposed: opponent && { ...routine(opponent), index: other.index, inputs: opponent.inputs, costs: opponent.costs },
  };
}

/** Writes a check out in place. Adds to `steps` what comes before the dice, and gives the names of its results. */
export function writeCheck(
  rule: CheckRule,
  actor: Roller,
  opponent: Roller | undefined,
  steps: Step[],
): { step: CheckStep; results: readonly Names[] } {
  const { part } = rule;
  const opposed = part.get("opposed");
  const rival = new Bindings({ prefix: "opponent", prefixOnly: true });
  const roll = new Roll(within(prepare(rule, actor, steps), rival));
  const side = rollSide(rule, actor, roll);
  let other: CheckSide | undefined;
  if (opponent) {
    const theirs = roll.beside({ ...prepare(rule, opponent, steps), opponent: true });
    other = rollSide(rule, opponent, theirs);
    theirs.readFlags(opposed.only(KEYS.opposed).get("opponent_flags"));
    for (const [i, { key }] of rule.inputs.entries()) rival.add(key, opponent.nodes[i] ?? constant(null));
    for (const name of theirs.names.list()) rival.add(name, theirs.names.find(name) ?? constant(null));
  }
  const decide = (key: string, type: Type): Node | undefined => {
    const written = opponent && opposed.get(key).present ? opposed.get(key) : part.get(key);
    return written.present ? roll.name(key, readNode(written, roll.settled, type)) : undefined;
  };
  const goal = decide("goal", NUMBER);
  const outcome = readOutcomes(rule, roll);
  part.need("success");
  const success = decide("success", FLAG) ?? constant(false);
  roll.readFlags(part.get("flags"));
  const step: CheckStep = {
    kind: "check",
    rule,
    roll: formulaOf(roll.around(success)),
    around: (body) => roll.around(body),
    actor: side,
    opponent: other,
    goal: goal && formulaOf(goal),
    success,
    outcome: outcome && formulaOf(outcome),
    onSuccess: [],
    onFailure: [],
  };
  return { step, results: [roll.names, roll.flags] };
}

/** Costs are paid and `let:` names are set before any die falls. */
function prepare({ part, label }: CheckRule, roller: Roller, steps: Step[]): GameScope {
  const costs = readCosts(part.get("cost"), roller.scope);
  if (costs.length > 0) steps.push({ kind: "pay", costs });
  const names = new Bindings({ prefix: "roll" });
  const scope = within({ ...roller.scope, purpose: label }, names);
  for (const named of fewPairs(part.get("let"))) {
    const node = readResult(named, withoutDice(scope, "give them a name under 'roll:'"));
    names.add(checkedName(named), hold(node, labelOf(named.key), scope, steps));
  }
  return scope;
}

function rollSide({ part, target }: CheckRule, { scope, nodes }: Roller, roll: Roll): CheckSide {
  const modify = (of: Node): Node => ({
    kind: "modified",
    type: NUMBER,
    of,
    subject: scope.self,
    target,
    inputs: nodes,
  });
  return {
    who: formulaOf(scope.self),
    entries: nodes
      .filter(({ type }) => type.kind === "subject" && type.shape !== scope.vocabulary.character)
      .map((node) => formulaOf(node)),
    total: formulaOf(roll.readDice(part.need("roll"), modify)),
    others: roll.others,
  };
}

/** The first outcome whose condition holds. */
function readOutcomes({ part, outcomes }: CheckRule, roll: Roll): Node | undefined {
  if (outcomes.length === 0) return undefined;
  const type: Type = { kind: "text", choices: outcomes };
  const graded = fewPairs(part.get("outcomes")).reduceRight((otherwise, each, i) => {
    const [catchAll, next] = [each.text()?.toLowerCase() === "otherwise", outcomes[i + 1]];
    if (catchAll && next !== undefined) each.fail(`'otherwise' goes last, or '${next}' could never happen`);
    const test = catchAll ? constant(true) : readNode(each, roll.settled, FLAG);
    return choose(test, constant(each.key), otherwise, type);
  }, constant(""));
  return roll.name("outcome", graded);
}
