import { Bindings, type Names, newLocal, within } from "../../../formula/check/scope.ts";
import type { Node } from "../../../formula/check/tree.ts";
import { unknown } from "../../../formula/suggest.ts";
import { FLAG, NUMBER } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { STEP_KEYS } from "../../document/keys.ts";
import { LIMITS } from "../../limits.ts";
import { labelOf } from "../../model/about.ts";
import type { Routine, Step } from "../../model/play/step.ts";
import { count, formulaOf, readFormula, readNode, readOptional, readResult, readWords } from "../formula.ts";
import { type GameScope, seenBy } from "../scope.ts";
import { type RollerScope, writeCheck } from "./checks.ts";
import { readChooseStep } from "./choose-step.ts";
import { readSpot } from "./costs.ts";
import { pilesOf, readAddStep, readDrawStep, readRemoveStep } from "./holding-steps.ts";
import { hold, passInputs, readParameters } from "./inputs.ts";
import { readPoolStep } from "./pools.ts";
import { checkedName } from "./roll-builder.ts";

export type StepKind = keyof typeof STEP_KEYS;

const KINDS = Object.keys(STEP_KEYS) as StepKind[];

export function kindOfStep(step: DocCursor): StepKind | undefined {
  return KINDS.find((kind) => step.get(kind).doc);
}

export function readRoutine(list: DocCursor, scope: GameScope): Routine {
  return { steps: readSteps(list, scope), size: scope.locals.count, compiled: undefined };
}

/** A name that a step gives is known to the steps after it, and inside those. */
export function readSteps(list: DocCursor, outer: GameScope): Step[] {
  const steps: Step[] = [];
  let scope = outer;
  for (const cursor of list.items()) {
    count(cursor, scope);
    const kind = kindOfStep(cursor);
    if (kind) scope = READERS[kind](cursor.only([kind, ...STEP_KEYS[kind]]), scope, steps) ?? scope;
    else cursor.fail(unknown("step", cursor.isMap ? (cursor.pairs()[0]?.key ?? "") : (cursor.text() ?? ""), KINDS));
  }
  return steps;
}

type StepReader = (cursor: DocCursor, scope: GameScope, steps: Step[]) => GameScope | undefined;

function add(read: (cursor: DocCursor, scope: GameScope) => Step | readonly Step[] | undefined): StepReader {
  return (cursor, scope, steps) => void steps.push(...[read(cursor, scope) ?? []].flat());
}

const READERS: Record<StepKind, StepReader> = {
  let: (cursor, scope, steps) => readNames(cursor.get("let"), scope, steps, false),
  roll: (cursor, scope, steps) => readNames(cursor.get("roll"), scope, steps, true),
  pool: (cursor, scope, steps) => readPoolStep(cursor, scope, steps),
  choose: (cursor, scope, steps) => readChooseStep(cursor, scope, steps),
  check: readCheckStep,
  add: add((cursor, scope) => readAddStep(cursor, scope)),
  remove: add((cursor, scope) => readRemoveStep(cursor, scope)),
  draw: (cursor, scope, steps) => readDrawStep(cursor, scope, steps),
  shuffle: add((cursor, { vocabulary }) => {
    const pile = cursor.need("shuffle").pick(pilesOf(vocabulary), "random table or deck");
    return pile && { kind: "shuffle", pile };
  }),
  do: readProcedure,
  if: add((cursor, scope) => {
    const test = readFormula<boolean>(cursor.get("if"), scope, FLAG);
    if (!cursor.get("then").doc && !cursor.get("else").doc)
      cursor.fail("an 'if:' needs 'then:' beside it, with the steps to take");
    const [yes, no] = [readSteps(cursor.get("then"), scope), readSteps(cursor.get("else"), scope)];
    return test.node.kind === "constant" ? (test.node.value ? yes : no) : { kind: "if", test, yes, no };
  }),
  repeat: add((cursor, scope) => ({
    kind: "repeat",
    times: readFormula(cursor.get("repeat"), scope, NUMBER),
    until: readOptional(cursor.get("until"), scope, FLAG),
    words: cursor.get("label").present ? readWords(cursor.get("label"), scope) : undefined,
    each: cursor.get("each").present ? readWords(cursor.get("each").forgiving(), scope) : ["Time"],
    steps: readSteps(cursor.need("steps"), scope),
  })),
  change: add((cursor, scope) => {
    const [spot, by] = [
      readSpot(cursor.get("change"), scope, true),
      readFormula<number>(cursor.need("by"), scope, NUMBER),
    ];
    return spot && { kind: "change", spot, by };
  }),
  set: add((cursor, scope) => {
    const spot = readSpot(cursor.get("set"), scope, false);
    return spot && { kind: "set", spot, to: readFormula(cursor.need("to"), scope, spot.field.type) };
  }),
  reset: add((cursor, scope) => {
    const spot = readSpot(cursor.get("reset"), scope, false);
    return spot && { kind: "set", spot, to: undefined };
  }),
  start: add((cursor, scope) => {
    const effect = cursor.need("start").pick(scope.vocabulary.effects.entries, "effect");
    const amount = readOptional<number>(cursor.get("amount"), scope, NUMBER);
    const until = cursor.get("until").choice(["start", "end"], "part of a turn") ?? "start";
    const timed = ["turns", "until", "whose"].some((key) => cursor.get(key).present);
    const turns = timed ? readFormula<number>(cursor.need("turns"), scope, NUMBER) : undefined;
    const clock = turns && { turns, until, whose: formulaOf<null>(readWho(cursor.get("whose"), scope)) };
    const anchor = cursor.get("while").pick(scope.vocabulary.effects.entries, "effect");
    if (anchor && scope.vocabulary.formulas !== undefined) scope.vocabulary.anchors.add(anchor.key);
    const kept = anchor && { by: formulaOf<null>(scope.self), effect: anchor.key };
    return effect && { kind: "start", effect, on: formulaOf(readWho(cursor.get("on"), scope)), amount, clock, kept };
  }),
  stop: add((cursor, scope) => {
    const effect = cursor.need("stop").pick(scope.vocabulary.effects.entries, "effect");
    return effect && { kind: "stop", effect, on: formulaOf(readWho(cursor.get("on"), scope)) };
  }),
  raise: (cursor, scope, steps) => {
    const event = cursor.need("raise").pick(scope.vocabulary.events, "event");
    if (!event) return undefined;
    const on = hold(readWho(cursor.get("on"), scope), "on", scope, steps);
    const { nodes } = passInputs(event.inputs, cursor.get("with"), scope, seenBy(scope, on), steps);
    steps.push({ kind: "raise", event, on: formulaOf(on), inputs: nodes.map((node) => formulaOf(node)) });
    return undefined;
  },
  area: add((cursor, scope) => {
    const name = cursor.get("each").text() ?? "victim";
    const each = newLocal(scope, name, scope.vocabulary.character.type);
    return {
      kind: "area",
      actor: formulaOf(scope.self),
      center: formulaOf(readWho(cursor.get("around"), scope)),
      radius: readFormula(cursor.get("area"), { ...scope, purpose: "Area" }, NUMBER),
      index: each.index,
      steps: readSteps(cursor.need("steps"), within(scope, new Bindings().add(name, each))),
    };
  }),
  say: add((cursor, scope) => ({
    kind: "say",
    actor: formulaOf(scope.self),
    words: readWords(cursor.need("say"), scope),
  })),
  tell: add((cursor, scope) => ({
    kind: "tell",
    actor: formulaOf(scope.self),
    words: readWords(cursor.need("tell"), scope),
  })),
};

export function readWho(cursor: DocCursor, scope: GameScope): Node {
  return cursor.present ? readNode(cursor, scope, scope.vocabulary.character.type) : scope.self;
}

function readNames(section: DocCursor, outer: GameScope, steps: Step[], shown: boolean): GameScope {
  const names = new Bindings({ prefix: "roll" });
  const scope = within(outer, names);
  for (const cursor of section.pairs()) {
    const label = labelOf(checkedName(cursor));
    const node = readResult(cursor, { ...scope, purpose: label });
    if (shown) {
      const local = newLocal(scope, label, node.type);
      steps.push({ kind: "let", index: local.index, label, value: formulaOf(node), shownFor: formulaOf(scope.self) });
      names.add(cursor.key, local);
    } else names.add(cursor.key, hold(node, label, scope, steps));
  }
  return scope;
}

function readCheckStep(cursor: DocCursor, scope: GameScope, steps: Step[]): GameScope | undefined {
  const rule = cursor.need("check").pick(scope.vocabulary.checks, "check");
  if (!rule) return undefined;
  if (scope.inside.includes(`check.${rule.key}`)) {
    return cursor
      .get("check")
      .fail(`'${rule.key}' cannot roll itself; give it a choice that rerolls, or use 'repeat:'`);
  }
  const roller = (who: string, given: string): RollerScope => {
    const self = hold(readWho(cursor.get(who), scope), who, scope, steps);
    return passInputs(rule.inputs, cursor.get(given), scope, seenBy(scope, self), steps);
  };
  const against = cursor.get("against");
  const canOppose = rule.cursor.get("opposed").present;
  if (against.present && !canOppose) against.failKey(`check '${rule.key}' has no 'opposed:' section`);
  if (cursor.get("their").doc && !against.present)
    cursor.get("their").failKey("'their:' needs 'against:', to say whose");
  const actor = roller("on", "with");
  const { step, results } = writeCheck(
    rule,
    actor,
    against.present && canOppose ? roller("against", "their") : undefined,
    steps,
  );
  const named: Names = {
    prefix: cursor.get("as").text() ?? rule.key,
    prefixOnly: true,
    find: (name, inner, at) => results.map((names) => names.find(name, inner, at)).find((node) => node),
    list: () => results.flatMap((names) => names.list()),
  };
  const after = within(scope, named);
  steps.push({
    ...step,
    onSuccess: readSteps(cursor.get("success"), after),
    onFailure: readSteps(cursor.get("failure"), after),
  });
  return after;
}

function readProcedure(cursor: DocCursor, scope: GameScope, steps: Step[]): undefined {
  const { vocabulary, inside } = scope;
  const name = cursor.need("do");
  const procedure = name.pick(vocabulary.procedures.pairs(), "procedure");
  if (!procedure) return;
  if (inside.includes(procedure.key)) return name.fail(`'${procedure.key}' cannot do itself; use 'repeat:'`);
  if (inside.length > LIMITS.reactionDepth) {
    return name.fail(`procedures are limited to ${LIMITS.reactionDepth} inside one another`);
  }
  const self = hold(readWho(cursor.get("on"), scope), "on", scope, steps);
  const callee = { ...seenBy(scope, self), inside: [...inside, procedure.key] };
  const passed = passInputs(
    readParameters(procedure.get("inputs"), vocabulary),
    cursor.get("with"),
    scope,
    callee,
    steps,
  );
  for (const step of readSteps(procedure.need("steps"), passed.scope)) steps.push(step);
}
