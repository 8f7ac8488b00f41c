import { hasDice } from "../formula/check/walk.ts";
import { trace } from "../formula/explain/trace.ts";
import { Frame } from "../formula/run/frame.ts";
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

function slotsOf(actor: Actor, { for: group, roll, sets }: Method): Slot[] {
  const { main } = group;
  const scores =
    roll && main ? actor.all(group).map((instance) => ({ instance, field: main, formula: roll, rolled: true })) : [];
  return [
    ...scores,
    ...sets.map(({ field, to }) => ({ instance: actor, field, formula: to, rolled: hasDice(to.node) })),
  ];
}
