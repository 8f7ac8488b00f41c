import { constant } from "../formula/check/nodes.ts";
import { hasDice } from "../formula/check/walk.ts";
import { trace } from "../formula/explain/trace.ts";
import { Frame } from "../formula/run/frame.ts";
import { formulaOf } from "../game/load/formula.ts";
import type { Method } from "../game/model/building.ts";
import type { GameFormula } from "../game/model/formula.ts";
import type { EntityType } from "../game/model/sheet/entity-type.ts";
import type { Field } from "../game/model/sheet/field.ts";
import { labelFor } from "../rules/notes/working.ts";
import type { RunContext } from "../rules/run-context.ts";
import type { Actor } from "../rules/state/actor.ts";
import type { Instance } from "../rules/state/instance.ts";

/** One number that a method decides. */
interface Slot {
  readonly instance: Instance;
  readonly field: Field;
  readonly formula: GameFormula;
  readonly rolled: boolean;
}

export function rollsDice(method: Method): boolean {
  return method.roll !== undefined || method.sets.some(({ to }) => hasDice(to.node));
}

/** Whether any of a group's main numbers has been set. */
export function isScored(actor: Actor, group: EntityType): boolean {
  const { main } = group;
  return main !== undefined && actor.all(group).some(({ stored }) => stored[main.index] !== undefined);
}

/** Rolls for each entry in order, and then for what the method sets. Each roll gets a note. */
export function rollMethod(context: RunContext, actor: Actor, method: Method): void {
  for (const [i, { instance, field, formula, rolled }] of slotsOf(actor, method).entries()) {
    const { value, term } = trace(formula.node, new Frame(context, actor, [instance]));
    const label = method.arrange && instance !== actor ? `Roll ${i + 1}` : labelFor(instance, field);
    if (rolled) context.noteRoll(() => ({ kind: "roll", actor: actor.id, label, working: term }));
    instance.set(field, value);
  }
}

/** Does the same with the totals of rolls that were made elsewhere, as at a table. */
export function applyMethod(actor: Actor, method: Method, totals: readonly number[]): void {
  const rest = [...totals];
  for (const { instance, field, formula, rolled } of slotsOf(actor, method)) {
    instance.set(field, rolled ? rest.shift() : formula.run(instance.newFrame()));
  }
}

/** Whether the method gives the scores, so that nobody types them. */
export function givesScores({ roll, array }: Method): boolean {
  return roll !== undefined || array !== undefined;
}

/** What is wrong with a group whose every method is an array, if its scores are none of them. */
export function offArray(actor: Actor, group: EntityType): string | undefined {
  const { main } = group;
  const arrays = actor.game.methods.filter((method) => method.for === group).map(({ array }) => array);
  const sorted = (scores: readonly number[]): string => scores.toSorted((a, b) => b - a).join(", ");
  const isBought = actor.game.purchases.some((purchase) => purchase.for === group);
  if (!main || isBought || arrays.length === 0 || arrays.includes(undefined)) return undefined;
  const own = sorted(actor.all(group).map((instance) => instance.base(main.index) as number));
  const allowed = arrays.map((array) => sorted(array ?? []));
  return allowed.includes(own) ? undefined : `${group.about.label} should be ${allowed.join(" or ")}, in any order.`;
}

function slotsOf(actor: Actor, { for: group, roll, array, sets }: Method): Slot[] {
  const { main } = group;
  const scores = actor.all(group).flatMap((instance, at) => {
    const formula = roll ?? (array && formulaOf(constant(array[at] ?? 0)));
    return formula && main ? { instance, field: main, formula, rolled: roll !== undefined } : [];
  });
  return [
    ...scores,
    ...sets.map(({ field, to }) => ({ instance: actor, field, formula: to, rolled: hasDice(to.node) })),
  ];
}
