import { Bindings, type Names, newLocal, within } from "../formula/scope.ts";
import { unknown } from "../formula/suggest.ts";
import type { Node } from "../formula/tree.ts";
import { FLAG, NUMBER } from "../formula/value.ts";
import { labelOf } from "./about.ts";
import { type Roller, writeCheck } from "./checks.ts";
import { readSpot } from "./costs.ts";
import { count, formulaOf, readFormula, readNode, readOptional, readResult, readWords } from "./formula.ts";
import { hold, passInputs, readParameters } from "./inputs.ts";
import { STEP_KEYS } from "./keys.ts";
import { LIMITS } from "./limits.ts";
import type { Part } from "./part.ts";
import { checkedName } from "./roll.ts";
import { type GameScope, seenBy } from "./scope.ts";
import type { Routine, Step } from "./step.ts";

type Kind = keyof typeof STEP_KEYS;
const KINDS = Object.keys(STEP_KEYS) as Kind[];

export function readRoutine(list: Part, scope: GameScope): Routine {
  return { steps: readSteps(list, scope), size: scope.locals.count, compiled: undefined };
}

/** A name that a step gives is known to the steps after it, and inside those. */
export function readSteps(list: Part, outer: GameScope): Step[] {
  const steps: Step[] = [];
  let scope = outer;
  for (const part of list.items()) {
    count(part, scope);
    const kind = KINDS.find((each) => part.get(each).doc);
    if (kind) scope = READERS[kind](part.only([kind, ...STEP_KEYS[kind]]), scope, steps) ?? scope;
    else part.fail(unknown("step", part.isMap ? (part.pairs()[0]?.key ?? "") : (part.text() ?? ""), KINDS));
  }
  return steps;
}

type Reader = (part: Part, scope: GameScope, steps: Step[]) => GameScope | undefined;

function add(read: (part: Part, scope: GameScope) => Step | readonly Step[] | undefined): Reader {
  return (part, scope, steps) => void steps.push(...[read(part, scope) ?? []].flat());
}

const READERS: Record<Kind, Reader> = {
  let: (part, scope, steps) => readNames(part.get("let"), scope, steps, false),
  roll: (part, scope, steps) => readNames(part.get("roll"), scope, steps, true),
  check: readCheckStep,
  do: readProcedure,
  if: add((part, scope) => {
    const test = readFormula<boolean>(part.get("if"), scope, FLAG);
    if (!part.get("then").doc && !part.get("else").doc)
      part.fail("an 'if:' needs 'then:' beside it, with the steps to take");
    const [yes, no] = [readSteps(part.get("then"), scope), readSteps(part.get("else"), scope)];
    return test.node.kind === "constant" ? (test.node.value ? yes : no) : { kind: "if", test, yes, no };
  }),
  repeat: add((part, scope) => ({
    kind: "repeat",
    times: readFormula(part.get("repeat"), scope, NUMBER),
    until: readOptional(part.get("until"), scope, FLAG),
    words: part.get("label").present ? readWords(part.get("label"), scope) : undefined,
    each: part.get("each").present ? readWords(part.get("each").forgiving(), scope) : ["Time"],
    steps: readSteps(part.need("steps"), scope),
  })),
  change: add((part, scope) => {
    const [spot, by] = [readSpot(part.get("change"), scope, true), readFormula<number>(part.need("by"), scope, NUMBER)];
    return spot && { kind: "change", spot, by };
  }),
  set: add((part, scope) => {
    const spot = readSpot(part.get("set"), scope, false);
    return spot && { kind: "set", spot, to: readFormula(part.need("to"), scope, spot.field.type) };
  }),
  reset: add((part, scope) => {
    const spot = readSpot(part.get("reset"), scope, false);
    return spot && { kind: "set", spot, to: undefined };
  }),
  start: add((part, scope) => {
    const effect = part.need("start").pick(scope.vocabulary.effects.entries, "effect");
    const amount = readOptional<number>(part.get("amount"), scope, NUMBER);
    const until = part.get("until").choice(["start", "end"], "part of a turn") ?? "start";
    const timed = ["turns", "until", "whose"].some((key) => part.get(key).present);
    const turns = timed ? readFormula<number>(part.need("turns"), scope, NUMBER) : undefined;
    const clock = turns && { turns, until, whose: formulaOf<null>(readWho(part.get("whose"), scope)) };
    return effect && { kind: "start", effect, on: formulaOf(readWho(part.get("on"), scope)), amount, clock };
  }),
  stop: add((part, scope) => {
    const effect = part.need("stop").pick(scope.vocabulary.effects.entries, "effect");
    return effect && { kind: "stop", effect, on: formulaOf(readWho(part.get("on"), scope)) };
  }),
  raise: (part, scope, steps) => {
    const event = part.need("raise").pick(scope.vocabulary.events, "event");
    if (!event) return undefined;
    const on = hold(readWho(part.get("on"), scope), "on", scope, steps);
    const { nodes } = passInputs(event.inputs, part.get("with"), scope, seenBy(scope, on), steps);
    steps.push({ kind: "raise", event, on: formulaOf(on), inputs: nodes.map((node) => formulaOf(node)) });
    return undefined;
  },
  area: add((part, scope) => {
    const name = part.get("each").text() ?? "victim";
    const each = newLocal(scope, name, scope.vocabulary.character.type);
    return {
      kind: "area",
      actor: formulaOf(scope.self),
      center: formulaOf(readWho(part.get("around"), scope)),
      radius: readFormula(part.get("area"), { ...scope, purpose: "Area" }, NUMBER),
      index: each.index,
      steps: readSteps(part.need("steps"), within(scope, new Bindings().add(name, each))),
    };
  }),
  say: add((part, scope) => ({ kind: "say", actor: formulaOf(scope.self), words: readWords(part.need("say"), scope) })),
  tell: add((part, scope) => ({
    kind: "tell",
    actor: formulaOf(scope.self),
    words: readWords(part.need("tell"), scope),
  })),
};

function readWho(part: Part, scope: GameScope): Node {
  return part.present ? readNode(part, scope, scope.vocabulary.character.type) : scope.self;
}

function readNames(section: Part, outer: GameScope, steps: Step[], shown: boolean): GameScope {
  const names = new Bindings({ prefix: "roll" });
  const scope = within(outer, names);
  for (const part of section.pairs()) {
    const label = labelOf(checkedName(part));
    const node = readResult(part, { ...scope, purpose: label });
    if (shown) {
      const local = newLocal(scope, label, node.type);
      steps.push({ kind: "let", index: local.index, label, value: formulaOf(node), shownFor: formulaOf(scope.self) });
      names.add(part.key, local);
    } else names.add(part.key, hold(node, label, scope, steps));
  }
  return scope;
}

function readCheckStep(part: Part, scope: GameScope, steps: Step[]): GameScope | undefined {
  const rule = part.need("check").pick(scope.vocabulary.checks, "check");
  if (!rule) return undefined;
  const roller = (who: string, given: string): Roller => {
    const self = hold(readWho(part.get(who), scope), who, scope, steps);
    return passInputs(rule.inputs, part.get(given), scope, seenBy(scope, self), steps);
  };
  const against = part.get("against");
  const canOppose = rule.part.get("opposed").present;
  if (against.present && !canOppose) against.failKey(`check '${rule.key}' has no 'opposed:' section`);
  if (part.get("their").doc && !against.present) part.get("their").failKey("'their:' needs 'against:', to say whose");
  const actor = roller("on", "with");
  const { step, results } = writeCheck(
    rule,
    actor,
    against.present && canOppose ? roller("against", "their") : undefined,
    steps,
  );
  const named: Names = {
    prefix: part.get("as").text() ?? rule.key,
    prefixOnly: true,
    find: (name, inner, at) => results.map((names) => names.find(name, inner, at)).find((node) => node),
    list: () => results.flatMap((names) => names.list()),
  };
  const after = within(scope, named);
  steps.push({
    ...step,
    onSuccess: readSteps(part.get("success"), after),
    onFailure: readSteps(part.get("failure"), after),
  });
  return after;
}

function readProcedure(part: Part, scope: GameScope, steps: Step[]): undefined {
  const { vocabulary, inside } = scope;
  const name = part.need("do");
  const procedure = name.pick(vocabulary.procedures.pairs(), "procedure");
  if (!procedure) return;
  if (inside.includes(procedure.key)) return name.fail(`'${procedure.key}' cannot do itself; use 'repeat:'`);
  if (inside.length > LIMITS.reactionDepth) {
    return name.fail(`procedures are limited to ${LIMITS.reactionDepth} inside one another`);
  }
  const self = hold(readWho(part.get("on"), scope), "on", scope, steps);
  const callee = { ...seenBy(scope, self), inside: [...inside, procedure.key] };
  const passed = passInputs(
    readParameters(procedure.get("inputs"), vocabulary),
    part.get("with"),
    scope,
    callee,
    steps,
  );
  for (const step of readSteps(procedure.need("steps"), passed.scope)) steps.push(step);
}
