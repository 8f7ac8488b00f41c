import { Frame } from "../formula/frame.ts";
import { trace } from "../formula/trace.ts";
import { hasDice } from "../formula/walk.ts";
import type { Method } from "../game/building.ts";
import type { Field } from "../game/field.ts";
import type { Formula } from "../game/formula.ts";
import type { Shape } from "../game/shape.ts";
import type { Actor } from "../rules/actor.ts";
import type { Scene } from "../rules/scene.ts";
import type { Thing } from "../rules/thing.ts";
import { labelFor } from "../rules/working.ts";

/** One number that a method decides. */
interface Slot {
  readonly thing: Thing;
  readonly field: Field;
  readonly formula: Formula;
  readonly rolled: boolean;
}

export function rollsDice(method: Method): boolean {
  return method.roll !== undefined || method.sets.some(({ to }) => hasDice(to.node));
}

/** Whether any of a group's main numbers has been set. */
export function isScored(actor: Actor, group: Shape): boolean {
  const { main } = group;
  return main !== undefined && actor.all(group).some(({ stored }) => stored[main.index] !== undefined);
}

/** Rolls for each entry in order, and then for what the method sets. Each roll gets a note. */
export function rollMethod(scene: Scene, actor: Actor, method: Method): void {
  for (const [i, { thing, field, formula, rolled }] of slotsOf(actor, method).entries()) {
    const { value, term } = trace(formula.node, new Frame(scene, actor, [thing]));
    const label = method.arrange && thing !== actor ? `Roll ${i + 1}` : labelFor(thing, field);
    if (rolled) scene.noteRoll(() => ({ kind: "roll", actor: actor.id, label, working: term }));
    thing.set(field, value);
  }
}

/** Does the same with the totals of rolls that were made elsewhere, as at a table. */
export function applyMethod(actor: Actor, method: Method, totals: readonly number[]): void {
  const rest = [...totals];
  for (const { thing, field, formula, rolled } of slotsOf(actor, method)) {
    thing.set(field, rolled ? rest.shift() : formula.run(thing.newFrame()));
  }
}

function slotsOf(actor: Actor, { for: group, roll, sets }: Method): Slot[] {
  const { main } = group;
  const scores =
    roll && main ? actor.all(group).map((thing) => ({ thing, field: main, formula: roll, rolled: true })) : [];
  return [...scores, ...sets.map(({ field, to }) => ({ thing: actor, field, formula: to, rolled: hasDice(to.node) }))];
}
