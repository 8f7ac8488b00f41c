import { binary, choose, constant, not } from "../../../formula/check/nodes.ts";
import { Bindings, type Names, newLocal, within } from "../../../formula/check/scope.ts";
import type { Node } from "../../../formula/check/tree.ts";
import { convert } from "../../../formula/check/types.ts";
import { nameKey } from "../../../formula/suggest.ts";
import type { Native, Subject } from "../../../formula/value.ts";
import { DICE, FLAG, NUMBER, type Type } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { KEYS } from "../../document/keys.ts";
import { labelOf } from "../../model/about.ts";
import type { Check, CheckRule } from "../../model/play/check.ts";
import type { ChoosingSide } from "../../model/play/choice.ts";
import type { Cost } from "../../model/play/cost.ts";
import type { Input } from "../../model/play/input.ts";
import type { CheckSide, CheckStep, Routine, Step } from "../../model/play/step.ts";
import type { Vocabulary } from "../../model/sheet/vocabulary.ts";
import { readAbout } from "../about.ts";
import { formulaOf, readNode, readOptional, readResult, readWords } from "../formula.ts";
import { frameScope, type GameScope, seenBy, withoutDice } from "../scope.ts";
import { readingSheet } from "../sheet/sheet-kinds.ts";
import type { ChoiceScope } from "./choices.ts";
import { mayOffer, readCheckChoices, stagesOf } from "./choices.ts";
import { readCosts, readRequirements } from "./costs.ts";
import { hold, readInputs, readParameters } from "./inputs.ts";
import { checkedName, fewPairs, RollBuilder } from "./roll-builder.ts";
import { readSteps } from "./steps.ts";

/** One who rolls: a scope that knows the check's inputs, and those inputs in order. */
export interface RollerScope {
  readonly scope: GameScope;
  readonly nodes: readonly Node[];
}

export function declareCheck(cursor: DocCursor, vocabulary: Vocabulary): CheckRule {
  const inputs = readParameters(cursor.only(KEYS.check).get("inputs"), vocabulary);
  const outcomes = fewPairs(cursor.get("outcomes")).map(({ key }) => key);
  return {
    ...readAbout(cursor),
    cursor,
    inputs,
    outcomes,
    sheet: cursor.get("for").pick(vocabulary.sheets, "kind of sheet"),
    target: vocabulary.targets.count++,
  };
}

export function readCheck(rule: CheckRule, vocabulary: Vocabulary): Check {
  const { cursor } = rule;
  const frame = readingSheet(vocabulary, rule.sheet, () => frameScope(vocabulary, vocabulary.character));
  const ask = (outer: GameScope): RollerScope & { inputs: Input[]; costs: Cost[] } => {
    const { inputs, scope } = readInputs(rule.inputs, outer);
    const nodes = inputs.map(({ index, label, type }): Node => ({ kind: "local", index, label, type }));
    return { inputs, scope, nodes, costs: readCosts(cursor.get("cost"), scope) };
  };
  const routine = (opponent: RollerScope | undefined): Routine => {
    const steps: Step[] = [];
    steps.push(writeCheck(rule, actor, opponent, steps).step);
    return { steps, size: frame.locals.count, compiled: undefined };
  };
  const actor = ask(frame);
  const before = new RollBuilder(withoutDice(actor.scope, "nothing has been rolled yet"));
  for (const named of fewPairs(cursor.get("let"))) before.name(named.key, readResult(named, before.scope));
  const unskilled = readOptional(cursor.get("unskilled"), before.scope, FLAG);
  const other = newLocal(frame, "opponent", vocabulary.character.type);
  const opponent = cursor.get("opposed").present ? ask(seenBy(frame, other)) : undefined;
  return {
    ...rule,
    inputs: actor.inputs,
    costs: actor.costs,
    requires: readRequirements(cursor.get("requires"), actor.scope),
    unskilled: unskilled && formulaOf(before.around(unskilled.node)),
    plain: routine(undefined),
    opposed: opponent && { ...routine(opponent), index: other.index, inputs: opponent.inputs, costs: opponent.costs },
  };
}

/** Writes a check out in place. Adds to `steps` what comes before the dice, and gives the names of its results. */
export function writeCheck(
  rule: CheckRule,
  actor: RollerScope,
  opponent: RollerScope | undefined,
  steps: Step[],
): { step: CheckStep; results: readonly Names[] } {
  const { cursor } = rule;
  const opposed = cursor.get("opposed");
  const rival = new Bindings({ prefix: "opponent", prefixOnly: true });
  const inside = [...actor.scope.inside, `check.${rule.key}`];
  const roll = new RollBuilder({ ...within(prepare(rule, actor, steps), rival), inside });
  const side = rollSide(rule, actor, roll);
  let other: CheckSide | undefined;
  let theirs: RollBuilder | undefined;
  if (opponent) {
    theirs = roll.beside({ ...prepare(rule, opponent, steps), opponent: true, inside });
    other = rollSide(rule, opponent, theirs);
    theirs.readFlags(opposed.only(KEYS.opposed).get("opponent_flags"));
    for (const [i, { key }] of rule.inputs.entries()) rival.add(key, opponent.nodes[i] ?? constant(null));
    for (const name of theirs.names.list()) rival.add(name, theirs.names.find(name) ?? constant(null));
  }
  const decide = (key: string, type: Type): Node | undefined => {
    const written = opponent && opposed.get(key).present ? opposed.get(key) : cursor.get(key);
    return written.present ? roll.name(key, readNode(written, roll.settled, type)) : undefined;
  };
  const goal = decide("goal", NUMBER);
  const outcome = readOutcomes(rule, roll);
  cursor.need("success");
  const success = decide("success", FLAG) ?? constant(false);
  roll.readFlags(cursor.get("flags"));
  const inputs = [...actor.nodes, ...(opponent?.nodes ?? [])];
  const sides = [choosingSide(cursor, { roll, scope: roll.scope }, inputs)];
  const mirror = theirs && { roll: theirs, scope: mirrored(theirs, roll, success) };
  if (mirror) sides.push(choosingSide(cursor, mirror, inputs));
  const isStaged = cursor.get("pools").present || sides.some(({ choices }) => choices.length > 0);
  const stages = isStaged ? stagesOf(roll, success, sides) : undefined;
  const step: CheckStep = {
    kind: "check",
    rule,
    stages,
    consequences: [
      ...outcomeSteps(cursor, outcome, roll.scope),
      ...readSteps(cursor.get("steps"), roll.scope),
      ...(mirror ? readSteps(opposed.get("opponent_steps"), mirror.scope) : []),
    ],
    roll: stages?.raise ?? formulaOf(roll.around(success)),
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

function choosingSide(check: DocCursor, chooser: ChoiceScope, inputs: readonly Node[]): ChoosingSide {
  const { roll, scope } = chooser;
  const total = roll.names.find("total");
  const own = [...roll.others, ...roll.mixed, ...(total?.kind === "local" ? [total] : [])];
  const choices = readCheckChoices(check.get("choices"), chooser);
  return { who: formulaOf(scope.self), isOpponent: scope.opponent, choices, own, inputs };
}

/** The opponent's view of a check: its own roll, and `success` when the roller fails. */
function mirrored(theirs: RollBuilder, roller: RollBuilder, success: Node): GameScope {
  const results = new Bindings({ prefix: "roll" }).add("success", not(success));
  const rival = new Bindings({ prefix: "opponent", prefixOnly: true });
  for (const name of roller.names.list()) {
    const node = roller.names.find(name) ?? constant(null);
    rival.add(name, node);
    if (name === "goal" || name === "outcome") results.add(name, node);
  }
  return within(theirs.scope, results, rival, roller.flags);
}

function outcomeSteps(check: DocCursor, outcome: Node | undefined, scope: GameScope): Step[] {
  return fewPairs(check.get("outcomes")).flatMap((each): Step[] => {
    const text = each.get("text");
    const said: Step[] = text.present
      ? [{ kind: "say", actor: formulaOf(scope.self), words: readWords(text, scope) }]
      : [];
    const yes = [...said, ...readSteps(each.get("steps"), scope)];
    if (!outcome || yes.length === 0) return [];
    return [{ kind: "if", test: formulaOf(binary("=", outcome, constant(each.key), 0)), yes, no: [] }];
  });
}

/** Costs are paid and `let:` names are set before any die falls. */
function prepare({ cursor, label }: CheckRule, roller: RollerScope, steps: Step[]): GameScope {
  const costs = readCosts(cursor.get("cost"), roller.scope);
  if (costs.length > 0) steps.push({ kind: "pay", costs });
  const names = new Bindings({ prefix: "roll" });
  const scope = within({ ...roller.scope, purpose: label }, names);
  for (const named of fewPairs(cursor.get("let"))) {
    const node = readResult(named, withoutDice(scope, "give them a name under 'roll:'"));
    names.add(checkedName(named), hold(node, labelOf(named.key), scope, steps));
  }
  return scope;
}

function rollSide({ cursor, target, key }: CheckRule, { scope, nodes }: RollerScope, roll: RollBuilder): CheckSide {
  roll.readPools(cursor.get("pools"));
  const isAddedTo = mayOffer(cursor.get("choices"), scope);
  const native: Native = {
    name: "bonus",
    addsTo: target,
    run: ([subject, ...inputs]) => (subject as Subject | null)?.addedDice?.(target, inputs) ?? null,
  };
  const added: Node = { kind: "native", type: DICE, native, args: [scope.self, ...nodes] };
  const hasAddedDice = scope.vocabulary.diceAddedTo.has(nameKey(`${key}.total`));
  const modify = (of: Node): Node => ({
    kind: "modified",
    type: NUMBER,
    of: hasAddedDice ? binary("+", of, convert(added, NUMBER, roll.scope, 0), 0) : of,
    subject: scope.self,
    target,
    inputs: nodes,
  });
  return {
    who: formulaOf(scope.self),
    entries: nodes
      .filter(({ type }) => type.kind === "subject" && type.shape !== scope.vocabulary.character)
      .map((node) => formulaOf(node)),
    total: formulaOf(roll.readDice(cursor.need("roll"), modify, isAddedTo)),
    others: roll.others,
  };
}

/** The first outcome whose condition holds. */
function readOutcomes({ cursor, outcomes }: CheckRule, roll: RollBuilder): Node | undefined {
  if (outcomes.length === 0) return undefined;
  const type: Type = { kind: "text", choices: outcomes };
  const graded = fewPairs(cursor.get("outcomes")).reduceRight((otherwise, each, i) => {
    const when = each.isMap ? each.only(KEYS.outcome).need("when") : each;
    const [catchAll, next] = [when.text()?.toLowerCase() === "otherwise", outcomes[i + 1]];
    if (catchAll && next !== undefined) each.fail(`'otherwise' goes last, or '${next}' could never happen`);
    const test = catchAll ? constant(true) : readNode(when, roll.settled, FLAG);
    return choose(test, constant(each.key), otherwise, type);
  }, constant(""));
  return roll.name("outcome", graded);
}
