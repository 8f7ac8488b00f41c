import { binary, constant } from "../../../formula/check/nodes.ts";
import type { Local } from "../../../formula/check/scope.ts";
import { Bindings, membersOf, newLocal, within } from "../../../formula/check/scope.ts";
import type { Node } from "../../../formula/check/tree.ts";
import { hasDice, localsRead } from "../../../formula/check/walk.ts";
import { DIE, isPool } from "../../../formula/dice/pool-dice.ts";
import { nameKey, sameName, unknown } from "../../../formula/suggest.ts";
import { FLAG, NUMBER } from "../../../formula/value.ts";
import { DocCursor } from "../../document/doc-cursor.ts";
import { KEYS } from "../../document/keys.ts";
import { Problems } from "../../document/problem.ts";
import type { About } from "../../model/about.ts";
import type { GameFormula } from "../../model/formula.ts";
import type { Assignment, Choice, ChoosingSide, Stages } from "../../model/play/choice.ts";
import { readAbout } from "../about.ts";
import { formulaOf, readNode, readOptional } from "../formula.ts";
import type { GameScope } from "../scope.ts";
import { withoutDice } from "../scope.ts";
import { readCosts } from "./costs.ts";
import type { RollBuilder } from "./roll-builder.ts";
import { fewPairs, wrapped } from "./roll-builder.ts";
import { readSteps } from "./steps.ts";

const AFTER_THE_DICE = "this is settled before the choice is made";

/** One side of a check, as far as reading its choices goes. */
export interface ChoiceScope {
  readonly roll: RollBuilder;
  /** Knows the check's results too, as this side sees them. */
  readonly scope: GameScope;
}

/** A choice that an option of the game has turned off is left out. */
export function readCheckChoices(section: DocCursor, chooser: ChoiceScope): Choice[] {
  return fewPairs(section)
    .map((cursor) => readChoice(cursor.only(KEYS.choice), chooser))
    .filter(({ when }) => !when.some(({ node }) => node.kind === "constant" && node.value === false));
}

/** Whether any of a check's choices can come up, which is told before its roll is read. */
export function mayOffer(section: DocCursor, scope: GameScope): boolean {
  const isOff = (cursor: DocCursor): boolean => {
    const when = new DocCursor(cursor.get("when").doc, new Problems());
    const node = readNode(when, scope, FLAG);
    return when.present && when.problems.count === 0 && node.kind === "constant" && node.value === false;
  };
  return section.pairs().some((cursor) => !isOff(cursor));
}

function readChoice(cursor: DocCursor, { roll, scope: outer }: ChoiceScope): Choice {
  const about = readAbout(cursor);
  const amount = cursor.get("amount").present ? newLocal(outer, "Amount", NUMBER) : undefined;
  const before = withoutDice(outer, AFTER_THE_DICE);
  const named = amount ? within(outer, new Bindings({ hides: true }).add("amount", amount)) : outer;
  const scope = { ...named, purpose: about.label };
  const limit = (key: string): GameFormula<number> | undefined =>
    sameName(cursor.get(key).text() ?? "", "any") ? undefined : readOptional(cursor.get(key), before, NUMBER);

  const assignments = readChanges(cursor, about, roll, scope);
  const pools = assignments.filter(({ kind }) => kind === "pool");
  if (cursor.get("most").present && pools.length !== 1)
    cursor.get("most").failKey("'most:' goes with rerolling one pool, of one kind of dice");
  if (!["reroll", "add", "set"].some((key) => cursor.get(key).present)) {
    cursor.failKey("a choice needs 'reroll:', 'add:' or 'set:'; to only pick what happens next, use a 'choose:' step");
  }
  return {
    ...about,
    when: cursor.get("when").present
      ? conjuncts(readNode(cursor.get("when"), before, FLAG)).map((it) => formulaOf(it))
      : [],
    always: cursor.get("always").flag() ?? false,
    times: cursor.get("times").present ? limit("times") : formulaOf(constant(1)),
    amount: amount && { index: amount.index, max: limit("amount") },
    costs: readCosts(cursor.get("cost"), scope),
    most: readOptional(cursor.get("most"), withoutDice(scope, AFTER_THE_DICE), NUMBER),
    assignments,
    rollsDice: assignments.some((it) => it.kind === "pool" || hasDice(it.value.node)),
    default: readOptional(cursor.get("default"), withoutDice(scope, AFTER_THE_DICE), FLAG),
    steps: readSteps(cursor.get("steps"), scope),
  };
}

function conjuncts(node: Node): Node[] {
  return node.kind === "binary" && node.op === "and" ? [...conjuncts(node.left), ...conjuncts(node.right)] : [node];
}

/** New values are all worked out before any is put in place, so that two names can be swapped. */
function readChanges(cursor: DocCursor, { label }: About, roll: RollBuilder, scope: GameScope): Assignment[] {
  const assignments: Assignment[] = [];
  const changes = new Map<number, Assignment>();
  const put = ({ index, label }: Local, value: Node): Assignment => ({
    kind: "value",
    index,
    label,
    value: formulaOf(value),
  });
  const set = (local: Local, value: Node): void => {
    const spare = newLocal(scope, local.label, value.type);
    assignments.push({ kind: "value", index: spare.index, label: local.label, value: formulaOf(value), isSpare: true });
    changes.set(local.index, put(local, spare));
  };
  const labeled = (of: Node): Node => (of.type.kind === "number" ? { kind: "label", type: NUMBER, label, of } : of);

  for (const each of cursor.get("set").pairs()) {
    const local = rolledName(each.keyPart(), roll);
    if (local && isPool(local.type)) each.failKey("a pool can be rerolled, but not set");
    else if (local) set(local, labeled(readNode(each, scope, local.type)));
    if (local && local === roll.parts?.rolled) set(roll.parts.added, constant(0));
  }
  if (cursor.get("add").present && roll.parts) {
    const more = labeled(readNode(cursor.get("add"), scope, NUMBER));
    set(roll.parts.added, binary("+", roll.parts.added, more, 0));
  }
  const reroll = cursor.get("reroll");
  const rerolled = reroll.isMap ? reroll.pairs().map((it) => [it.keyPart(), it]) : reroll.names().map((it) => [it]);
  for (const [name, test] of rerolled) {
    const locals = name && (roll.pools.get(nameKey(name.text() ?? "")) ?? [rolledName(name, roll)]);
    for (const local of locals ?? []) {
      const again = name && local && rerollOf(local, name, test, roll, scope);
      if (again) changes.set(again.index, again);
    }
  }

  // A name with no dice of its own follows whatever it is worked out from.
  for (const layer of roll.layers) {
    if (layer.kind === "raise" || (layer.kind === "name" && !layer.isRoll)) continue;
    const { local } = layer;
    const follows =
      layer.kind === "name" && !hasDice(layer.value) && localsRead(layer.value).some((it) => changes.has(it));
    if (follows && !changes.has(local.index)) changes.set(local.index, put(local, layer.value));
    const change = changes.get(local.index);
    if (change) assignments.push(change);
  }
  return assignments;
}

/** A name under `pools:` or `roll:`. For the total, it is the part that was rolled. */
function rolledName(name: DocCursor, roll: RollBuilder): Local | undefined {
  const text = name.text() ?? "";
  if (sameName(text, "total") && roll.parts) return roll.parts.rolled;
  const known = roll.others.find(({ label }) => sameName(label, text));
  const names = ["total", ...roll.others.map(({ label }) => nameKey(label))];
  return (
    known ?? (sameName(text, "total") ? undefined : name.fail(unknown("name under 'roll:' or 'pools:'", text, names)))
  );
}

function rerollOf(
  local: Local,
  name: DocCursor,
  test: DocCursor | undefined,
  roll: RollBuilder,
  scope: GameScope,
): Assignment | undefined {
  const layer = roll.layers.find((it) => it.kind !== "raise" && it.local === local);
  if (!layer || layer.kind === "raise") return undefined;
  const { index, label } = local;
  if (layer.kind === "name") {
    if (test) return test.failKey(`only a pool's dice can be rerolled singly; put '${name.text()}' under 'pools:'`);
    if (!hasDice(layer.value))
      return name.fail(`'${name.text()}' has no dice of its own; reroll the names that it reads`);
    return { kind: "value", index, label, value: formulaOf(layer.value) };
  }
  const die = newLocal(scope, DIE.one, { kind: "subject", shape: DIE });
  const inner = within(withoutDice(scope, AFTER_THE_DICE), membersOf(die, true));
  const again = { die: die.index, test: formulaOf<boolean>(test ? readNode(test, inner, FLAG) : constant(true)) };
  return { kind: "pool", index, label, pool: layer.pool, again };
}

/** The stages of a check, from its layers and each side's choices. */
export function stagesOf({ layers }: RollBuilder, success: Node, sides: readonly ChoosingSide[]): Stages {
  const roll = layers.flatMap((layer): Assignment[] => {
    if (layer.kind === "raise") return [];
    const { index, label } = layer.local;
    if (layer.kind === "pool") return [{ kind: "pool", index, label, pool: layer.pool }];
    return layer.isRoll ? [{ kind: "value", index, label, value: formulaOf(layer.value) }] : [];
  });
  const settled = layers.filter((layer) => layer.kind === "name" && !layer.isRoll);
  const raised = layers.filter(({ kind }) => kind === "raise");
  return { roll, settle: formulaOf(wrapped(settled, success)), raise: formulaOf(wrapped(raised, success)), sides };
}
