import { constant } from "../formula/nodes.ts";
import { Bindings, newLocal, within } from "../formula/scope.ts";
import type { Node } from "../formula/tree.ts";
import { FLAG, NUMBER } from "../formula/value.ts";
import { type About, readAbout } from "./about.ts";
import { checkBounds } from "./bounds.ts";
import { blank, type Formula, formulaOf, readNode, readOptional } from "./formula.ts";
import { KEYS } from "./keys.ts";
import type { Part } from "./part.ts";
import { checkedName } from "./roll.ts";
import { type GameScope, withoutDice } from "./scope.ts";
import type { Step } from "./step.ts";
import { type Declared, RELATIONS, readType } from "./types.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** An input as it is declared. */
export interface Parameter extends About, Declared {
  readonly part: Part;
  /** It may be left as nothing. */
  readonly optional: boolean;
}

/** An input that a person or a tactic fills in. */
export interface Input extends Parameter {
  /** Its local. */
  readonly index: number;
  readonly default: Formula | undefined;
  /** Which of its choices are open. */
  readonly where: Formula<boolean> | undefined;
  /** Whether it is asked for at all. */
  readonly when: Formula<boolean> | undefined;
  readonly min: Formula<number> | undefined;
  readonly max: Formula<number> | undefined;
  /** It takes no fractions. */
  readonly whole: boolean;
  readonly presets: readonly { readonly label: string; readonly value: number }[];
  /** It is usually the GM's to set. */
  readonly gm: boolean;
  /** It still means something when the check is opposed. */
  readonly opposed: boolean;
}

export function readParameters(section: Part, vocabulary: Vocabulary): Parameter[] {
  return section.pairs().map((part) => {
    if (part.isMap) checkBounds(part.only(KEYS.input));
    const optional = part.get("optional").flag() ?? false;
    return { ...readAbout(part, checkedName(part)), ...readType(part, vocabulary, RELATIONS), part, optional };
  });
}

const NO_DICE = "an input is chosen before anything is rolled";

/** Gives each input a local, and a scope that knows them. */
export function readInputs(parameters: readonly Parameter[], outer: GameScope): { inputs: Input[]; scope: GameScope } {
  const names = new Bindings({ prefix: "input" });
  const scope = within(outer, names);
  const dry = withoutDice(scope, NO_DICE);
  const inputs = parameters.map((parameter): Input => {
    const { part, key, label, type } = parameter;
    const local = newLocal(scope, label, type);
    const before = {
      default: readOptional(part.get("default"), dry, type),
      when: readOptional<boolean>(part.get("when"), dry, FLAG),
      min: readOptional<number>(part.get("min"), dry, NUMBER),
      max: readOptional<number>(part.get("max"), dry, NUMBER),
    };
    names.add(key, local);
    return {
      ...parameter,
      ...before,
      default: before.default ?? plainDefault(parameter, before.min),
      index: local.index,
      where: readOptional<boolean>(part.get("where"), dry, FLAG),
      presets: part
        .get("presets")
        .pairs()
        .map((preset) => ({ label: preset.key, value: preset.number() ?? 0 })),
      whole: part.get("whole").flag() ?? false,
      gm: part.get("gm").flag() ?? false,
      opposed: part.get("opposed").flag() ?? true,
    };
  });
  return { inputs, scope };
}

/** An entry, a held thing or a combatant that has to be given takes its first open choice, which only play can tell. */
function plainDefault(
  { type, of, optional, choices }: Parameter,
  min: Formula<number> | undefined,
): Formula | undefined {
  if (of && !optional) return undefined;
  if (min) return formulaOf({ kind: "math", type, name: "max", args: [constant(0), min.node] });
  return formulaOf(choices[0] && !optional ? constant(choices[0].key) : blank(type));
}

/** Inputs that a step gives `with:` formulas of its own. Adds to `steps` whatever has to be worked out first. */
export function passInputs(
  parameters: readonly Parameter[],
  given: Part,
  caller: GameScope,
  callee: GameScope,
  steps: Step[],
): { nodes: Node[]; scope: GameScope } {
  given.only(parameters.map(({ key }) => key));
  const names = new Bindings({ prefix: "input" });
  const scope = within(callee, names);
  const nodes = parameters.map((parameter) => {
    const { key, label, type } = parameter;
    const passed = given.get(key);
    const node = passed.present ? readNode(passed, caller, type) : omitted(parameter, given, scope);
    let held = hold(node.kind === "constant" ? { ...node, type, label } : node, label, scope, steps);
    if (passed.present && parameter.of?.kind === "group" && caller.self !== callee.self && !namesSelf(passed)) {
      const local = newLocal(scope, label, type);
      const [from, to] = [formulaOf<null>(caller.self), formulaOf<null>(callee.self)];
      steps.push({ kind: "counterpart", index: local.index, entries: formulaOf(held), from, to });
      held = local;
    }
    names.add(key, held);
    return held;
  });
  return { nodes, scope };
}

/** An input that a step leaves out is what it would be if a person left it out. */
function omitted(parameter: Parameter, given: Part, scope: GameScope): Node {
  const { key, part, type } = parameter;
  const dry = withoutDice(scope, NO_DICE);
  const preset =
    readOptional(part.get("default"), dry, type) ??
    plainDefault(parameter, readOptional<number>(part.get("min").forgiving(), dry, NUMBER));
  if (!preset && type.kind === "subject") given.failKey(`this needs '${key}' under '${given.key}:'`);
  return preset?.node ?? blank(type);
}

/** `self.Wits` says outright whose entry is meant. */
function namesSelf(passed: Part): boolean {
  return /\bself\s*\./i.test(passed.text() ?? "");
}

/** A node that is cheap to read, and that gives the same result every time. */
export function hold(node: Node, label: string, scope: GameScope, steps: Step[]): Node {
  if (node.kind === "constant" || node.kind === "local" || node.kind === "self") return node;
  const local = newLocal(scope, label, node.type);
  steps.push({ kind: "let", index: local.index, label, value: formulaOf(node), shownFor: undefined });
  return local;
}
