import { binary, constant } from "../../formula/check/nodes.ts";
import type { Node } from "../../formula/check/tree.ts";
import { type Term, termsIn } from "../../formula/explain/term.ts";
import { add, divide, multiply } from "../../formula/run/arithmetic.ts";
import { compile } from "../../formula/run/compile.ts";
import { Frame } from "../../formula/run/frame.ts";
import type { Unrolled, Value } from "../../formula/value.ts";
import { DICE, NUMBER } from "../../formula/value.ts";
import type { Modifier } from "../../game/model/sheet/modifier.ts";
import { STAGES } from "../../game/model/sheet/modifier.ts";
import type { Actor } from "./actor.ts";
import type { Instance } from "./instance.ts";
import { NO_DICE } from "./instance.ts";

export interface ActiveModifier {
  readonly modifier: Modifier;
  readonly source: Instance;
}

/** Within a stage, effects apply last and in the order started, so the newest effect's `set` wins. */
export function modifierRank({ modifier, source }: ActiveModifier): number {
  return 2 * STAGES.indexOf(modifier.stage) + Number(source.entityType === source.owner.game.vocabulary.effects);
}

/** `locals` are the thing that is changed, or the check's inputs. `entry` is that thing's name. */
export function applyModifiers(
  modifiers: readonly ActiveModifier[],
  base: number,
  actor: Actor,
  locals: readonly Value[],
  entry: string | undefined,
  applied?: (active: ActiveModifier, amount: number, value: number) => void,
): number {
  let value = base;
  let frame: Frame | undefined;
  let once: ActiveModifier[] | undefined;
  for (const active of modifiers) {
    const { modifier, source } = active;
    actor.meter.charge(1 + modifier.amount.text.length + (modifier.when?.text.length ?? 0));
    if ((modifier.entry !== undefined && modifier.entry !== entry) || !source.active) continue;
    const { pieces } = source;
    if (pieces <= 0 || once?.some((it) => it.modifier === modifier && it.source.name === source.name)) continue;
    if (frame === undefined) {
      frame = actor.newFrame();
      frame.locals.push(...locals);
    }
    frame.locals[0] = source;
    if (modifier.when && !modifier.when.run(frame)) continue;
    if (!modifier.stacks) once = [...(once ?? []), active];
    const [each, times] = [modifier.amount.run(frame), modifier.perPiece ? pieces : 1];
    const isSum = modifier.stage === "add";
    const amount = isSum && times !== 1 ? multiply(each, times) : each;
    for (let left = isSum ? 1 : times; left > 0; left--) {
      const changed = change(modifier, value, amount);
      if (changed === value) break;
      actor.meter.charge(1);
      applied?.(active, amount, changed);
      value = changed;
    }
  }
  return value;
}

/** The dice that modifiers add to a check, as one formula, in which each is labeled. */
export function addedDice(modifiers: readonly ActiveModifier[], actor: Actor, inputs: readonly Value[]): Unrolled {
  const counted = new Set<Modifier>();
  const parts = modifiers.flatMap(({ modifier, source }): Node[] => {
    const { dice, when, stacks } = modifier;
    if (!dice || !source.active || (!stacks && counted.has(modifier))) return [];
    if (when && !when.run(new Frame(NO_DICE, actor, [source, ...inputs]))) return [];
    counted.add(modifier);
    const held: Node = {
      kind: "constant",
      type: DICE,
      value: { text: dice.text, node: dice.node, run: dice.run, self: actor, it: source },
    };
    const of: Node = { kind: "unroll", type: NUMBER, of: held, roller: undefined, purpose: "" };
    return Array(stacks ? source.pieces : Math.min(1, source.pieces)).fill({
      kind: "label",
      type: NUMBER,
      label: modifier.label || source.name,
      of,
    });
  });
  const node = parts.length > 0 ? parts.reduce((sum, part) => binary("+", sum, part, 0)) : constant(0, "Bonus");
  return { text: "", node, run: compile(node), self: actor, it: actor };
}

/** The term with a labeled part for each modifier that makes a difference. */
export function explainModifiers(
  modifiers: readonly ActiveModifier[],
  base: Term,
  actor: Actor,
  locals: readonly Value[],
  entry: string | undefined,
): Term {
  let term = base;
  applyModifiers(modifiers, base.value as number, actor, locals, entry, ({ modifier, source }, amount, value) => {
    const { stage, round } = modifier;
    const part = { value: amount, label: modifier.label || source.name, owner: actor.id, signed: stage === "add" };
    const isRolled = stage === "set" && [...termsIn(term)].some(({ dice }) => dice);
    const worked = stage === "set" && !isRolled ? part : { value, op: OPERATIONS[stage], parts: [term, part] };
    const rounded = round && (stage === "multiply" || stage === "divide");
    term = rounded ? { value, op: round === "up" ? "ceil" : "floor", parts: [worked] } : worked;
  });
  return term;
}

/** The operator shown for each stage. A `min` modifier is a floor, so it shows as `max`, and the reverse. */
const OPERATIONS = { set: "then", multiply: "*", divide: "/", add: "+", min: "max", max: "min" } as const;

function change({ stage, round }: Modifier, value: number, amount: number): number {
  switch (stage) {
    case "set":
      return amount;
    case "add":
      return add(value, amount);
    case "min":
      return Math.max(value, amount);
    case "max":
      return Math.min(value, amount);
    default: {
      const scaled = stage === "multiply" ? multiply(value, amount) : divide(value, amount, 0);
      return round === undefined ? scaled : (round === "up" ? Math.ceil(scaled) : Math.floor(scaled)) + 0;
    }
  }
}
