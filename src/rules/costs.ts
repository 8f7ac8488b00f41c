import { add } from "../formula/arithmetic.ts";
import type { Frame } from "../formula/frame.ts";
import type { Cost, Requirement } from "../game/costs.ts";
import type { Field } from "../game/field.ts";
import type { Actor } from "./actor.ts";
import { sceneOf } from "./scene.ts";
import type { Thing } from "./thing.ts";
import { labelFor, sentence } from "./working.ts";

export function refuseRequirements(requirements: readonly Requirement[], frame: Frame): string | undefined {
  for (let i = 0; i < requirements.length; i++) {
    const { test, message } = requirements[i] as Requirement;
    if (!test.run(frame)) return sentence(message, frame);
  }
  return undefined;
}

export function refuseCosts(costs: readonly Cost[], frame: Frame): string | undefined {
  for (let i = 0; i < costs.length; i++) {
    const { of, field, amount } = costs[i] as Cost;
    const thing = of.read(frame) as Thing | null;
    const bound = field.goesUp ? field.max : field.min;
    if (thing === null || bound === undefined) continue;
    const left = Math.abs(add(thing.number(bound), 0 - thing.number(field)));
    const needed = amount.read(frame);
    if (needed > left)
      return field.spent ? sentence(field.spent, thing.newFrame()) : shortfall(thing, field, needed, left);
  }
  return undefined;
}

export function pay(costs: readonly Cost[], frame: Frame): void {
  for (let i = 0; i < costs.length; i++) {
    const { of, field, amount } = costs[i] as Cost;
    const paid = amount.read(frame);
    const thing = of.read(frame) as Thing | null;
    if (paid !== 0 && thing !== null)
      sceneOf(frame).change(thing, field, field.goesUp ? paid : 0 - paid, frame.self as Actor);
  }
}

function shortfall(thing: Thing, field: Field, needed: number, left: number): string {
  const label = labelFor(thing, field);
  if (left === 0 && field.resets === "turn") return `${label}: none is left this turn.`;
  return `${label}: this takes ${needed}, with ${left} left.`;
}
