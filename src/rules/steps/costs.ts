import { add } from "../../formula/run/arithmetic.ts";
import type { Frame } from "../../formula/run/frame.ts";
import type { Cost, Requirement } from "../../game/model/play/cost.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { labelFor, sentence } from "../notes/working.ts";
import { contextOf } from "../run-context.ts";
import type { Actor } from "../state/actor.ts";
import type { Instance } from "../state/instance.ts";

export function refuseRequirements(requirements: readonly Requirement[], frame: Frame): string | undefined {
  for (let i = 0; i < requirements.length; i++) {
    const { test, message } = requirements[i] as Requirement;
    if (!test.run(frame)) return sentence(message, frame);
  }
  return undefined;
}

export function refuseCosts(costs: readonly Cost[], frame: Frame): string | undefined {
  for (let i = 0; i < costs.length; i++) {
    const cost = costs[i] as Cost;
    const left = leftFor(cost, frame);
    const needed = left === Infinity ? 0 : cost.amount.read(frame);
    if (needed <= left) continue;
    const [{ field }, instance] = [cost, cost.of.read(frame) as Instance];
    return field.spent ? sentence(field.spent, instance.newFrame()) : shortfall(instance, field, needed, left);
  }
  return undefined;
}

export function canPay(costs: readonly Cost[], frame: Frame): boolean {
  return costs.every((cost) => cost.amount.read(frame) <= leftFor(cost, frame));
}

function leftFor({ of, field }: Cost, frame: Frame): number {
  const instance = of.read(frame) as Instance | null;
  const bound = field.goesUp ? field.max : field.min;
  if (instance === null || bound === undefined) return Infinity;
  return Math.abs(add(instance.number(bound), 0 - instance.number(field)));
}

export function pay(costs: readonly Cost[], frame: Frame): void {
  for (let i = 0; i < costs.length; i++) {
    const { of, field, amount } = costs[i] as Cost;
    const paid = amount.read(frame);
    const instance = of.read(frame) as Instance | null;
    if (paid !== 0 && instance !== null)
      contextOf(frame).change(instance, field, field.goesUp ? paid : 0 - paid, frame.self as Actor);
  }
}

function shortfall(instance: Instance, field: Field, needed: number, left: number): string {
  const label = labelFor(instance, field);
  if (left === 0 && field.resets === "turn") return `${label}: none is left this turn.`;
  return `${label}: this takes ${needed}, with ${left} left.`;
}
