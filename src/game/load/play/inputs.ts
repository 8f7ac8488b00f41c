import { constant } from "../../../formula/check/nodes.ts";
import { Bindings, newLocal, within } from "../../../formula/check/scope.ts";
import type { Node } from "../../../formula/check/tree.ts";
import { FLAG, NUMBER } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { KEYS } from "../../document/keys.ts";
import type { GameFormula } from "../../model/formula.ts";
import type { Input, Parameter } from "../../model/play/input.ts";
import type { Step } from "../../model/play/step.ts";
import { RELATIONS } from "../../model/sheet/relation.ts";
import type { Vocabulary } from "../../model/sheet/vocabulary.ts";
import { readAbout } from "../about.ts";
import { blank, formulaOf, readNode, readOptional } from "../formula.ts";
import { type GameScope, withoutDice } from "../scope.ts";
import { checkBounds } from "../sheet/bounds.ts";
import { readType } from "../sheet/types.ts";
import { checkedName } from "./roll-builder.ts";

export function readParameters(section: DocCursor, vocabulary: Vocabulary): Parameter[] {
  return section.pairs().map((cursor) => {
    if (cursor.isMap) checkBounds(cursor.only(KEYS.input));
    const optional = cursor.get("optional").flag() ?? false;
    return { ...readAbout(cursor, checkedName(cursor)), ...readType(cursor, vocabulary, RELATIONS), cursor, optional };
  });
}

const NO_DICE = "an input is chosen before anything is rolled";

/** Gives each input a local, and a scope that knows them. */
export function readInputs(parameters: readonly Parameter[], outer: GameScope): { inputs: Input[]; scope: GameScope } {
  const names = new Bindings({ prefix: "input" });
  const scope = within(outer, names);
  const dry = withoutDice(scope, NO_DICE);
  const inputs = parameters.map((parameter): Input => {
    const { cursor, key, label, type } = parameter;
    const local = newLocal(scope, label, type);
    const before = {
      default: readOptional(cursor.get("default"), dry, type),
      when: readOptional<boolean>(cursor.get("when"), dry, FLAG),
      min: readOptional<number>(cursor.get("min"), dry, NUMBER),
      max: readOptional<number>(cursor.get("max"), dry, NUMBER),
    };
    names.add(key, local);
    return {
      ...parameter,
      ...before,
      default: before.default ?? plainDefault(parameter, before.min),
      index: local.index,
      where: readOptional<boolean>(cursor.get("where"), dry, FLAG),
      presets: cursor
        .get("presets")
        .pairs()
        .map((preset) => ({ label: preset.key, value: preset.number() ?? 0 })),
      whole: cursor.get("whole").flag() ?? false,
      gm: cursor.get("gm").flag() ?? false,
      opposed: cursor.get("opposed").flag() ?? true,
    };
  });
  return { inputs, scope };
}

/** An input's default when the file gives none. Undefined for a required instance, which is picked during play. */
function plainDefault(
  { type, of, optional, choices }: Parameter,
  min: GameFormula<number> | undefined,
): GameFormula | undefined {
  if (of && !optional) return undefined;
  if (min) return formulaOf({ kind: "math", type, name: "max", args: [constant(0), min.node] });
  return formulaOf(choices[0] && !optional ? constant(choices[0].key) : blank(type));
}

/** Inputs that a step gives `with:` formulas of its own. Adds to `steps` whatever has to be worked out first. */
export function passInputs(
  parameters: readonly Parameter[],
  given: DocCursor,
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
function omitted(parameter: Parameter, given: DocCursor, scope: GameScope): Node {
  const { key, cursor, type } = parameter;
  const dry = withoutDice(scope, NO_DICE);
  const preset =
    readOptional(cursor.get("default"), dry, type) ??
    plainDefault(parameter, readOptional<number>(cursor.get("min").forgiving(), dry, NUMBER));
  if (!preset && type.kind === "subject") given.failKey(`this needs '${key}' under '${given.key}:'`);
  return preset?.node ?? blank(type);
}

/** `self.Wits` says outright whose entry is meant. */
function namesSelf(passed: DocCursor): boolean {
  return /\bself\s*\./i.test(passed.text() ?? "");
}

/** A node that is cheap to read, and that gives the same result every time. */
export function hold(node: Node, label: string, scope: GameScope, steps: Step[]): Node {
  if (node.kind === "constant" || node.kind === "local" || node.kind === "self") return node;
  const local = newLocal(scope, label, node.type);
  steps.push({ kind: "let", index: local.index, label, value: formulaOf(node), shownFor: undefined });
  return local;
}
