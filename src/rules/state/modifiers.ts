import { type Term, termsIn } from "../../formula/explain/term.ts";
import { add, divide, multiply } from "../../formula/run/arithmetic.ts";
import type { Frame } from "../../formula/run/frame.ts";
import type { Value } from "../../formula/value.ts";
import type { Modifier } from "../../game/model/sheet/modifier.ts";
import type { Actor } from "./actor.ts";
import type { Instance } from "./instance.ts";

export interface ActiveModifier {
  readonly modifier: Modifier;
  readonly source: Instance;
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
