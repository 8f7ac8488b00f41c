import { add } from "../formula/arithmetic.ts";
import type { Frame } from "../formula/frame.ts";
import type { Cost, Requirement } from "../game/actions.ts";
import type { Actor } from "./actor.ts";
import { sceneOf } from "./scene.ts";
import type { Thing } from "./thing.ts";
import { labelFor, sentence } from "./working.ts";

export function refuseRequirements(requirements: readonly Requirement[], frame: Frame): string | undefined {
  for (const { test, message } of requirements) if (!test.run(frame)) return sentence(message, frame);
  return undefined;
}

export function refuseCosts(costs: readonly Cost[], frame: Frame): string | undefined {
  for (const { of, field, amount } of costs) {
    const thing = of.run(frame) as Thing | null;
    const bound = field.goesUp ? field.max : field.min;
    if (thing === null || bound === undefined) continue;
    const left = Math.abs(add(thing.number(bound), -thing.number(field)));
    const needed = amount.run(frame);
    if (needed <= left) continue;
    if (field.spent) return field.spent;
    const label = labelFor(thing, field);
    return left === 0 && field.resets === "turn"
      ? `${label}: none is left this turn.`
      : `${label}: this takes ${needed}, with ${left} left.`;
  }
  return undefined;
}

export function pay(costs: readonly Cost[], frame: Frame): void {
  for (const { of, field, amount } of costs) {
    const paid = amount.run(frame);
    const thing = of.run(frame) as Thing | null;
    if (paid === 0 || thing === null) continue;
    sceneOf(frame).set(
      thing,
      field,
      add(thing.base(field.index) as number, field.goesUp ? paid : -paid),
      frame.self as Actor,
    );
  }
}
