import { shown } from "../../formula/explain/trace.ts";
import type { Frame } from "../../formula/run/frame.ts";
import type { Value } from "../../formula/value.ts";
import type { DataMap } from "../../game/document/data.ts";
import { LIMITS } from "../../game/limits.ts";
import type { GameFormula } from "../../game/model/formula.ts";
import type { Step } from "../../game/model/play/step.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { RuleError } from "../errors.ts";
import type { Note } from "../notes/note.ts";
import { sentence } from "../notes/working.ts";
import type { RunContext } from "../run-context.ts";
import { contextOf } from "../run-context.ts";
import type { Instance } from "../state/instance.ts";
import { loadHeld } from "../state/load.ts";

/** Gives a holder one more thing. A listed one that is carried joins its stack, unless `data` makes it different. */
export function addHeld(holder: Instance, field: Field, data: DataMap & { name: string }): Instance {
  const held = holder.things(field);
  const { quantity } = field.of ?? {};
  const isPlain = (each: Instance): boolean =>
    each.entityType.storable.every((it) => it === quantity || it.index === 0 || each.stored[it.index] === undefined);
  const stack =
    Object.keys(data).length === 1 ? held.find((each) => each.name === data.name && isPlain(each)) : undefined;
  if (stack && quantity) {
    stack.set(quantity, stack.pieces + 1);
    return stack;
  }
  if (holder.owner.everything.length >= LIMITS.held)
    throw new RuleError(`A character is limited to ${LIMITS.held} things.`);
  const id = 1 + held.reduce((most, each) => Math.max(most, Number(each.id) || 0), 0);
  const added = loadHeld(holder, field, String(id), data);
  holder.set(field, [...held, added]);
  return added;
}

export function runAdd(
  { into, name, sets }: Step & { kind: "add" },
  frame: Frame,
  evaluate: (formula: GameFormula) => Value,
): void {
  const holder = into.of.read(frame) as Instance | null;
  if (!holder) return;
  const written = sentence(name, frame);
  const data = Object.fromEntries(sets.map(({ field, to }) => [field.key, shown(evaluate(to))]));
  const added = addHeld(holder, into.field, { ...data, name: into.field.of?.entryName(written) ?? written });
  noteHeld(contextOf(frame), "gains", [added]);
}

/** Takes away one piece. What comes with something else, as an ability does with a class, stays. */
export function removeHeld(context: RunContext, instance: Instance | null): void {
  if (!instance || instance.innate) return;
  const { owner, entityType, pieces } = instance;
  for (const holder of owner.everything) {
    const field = holder.entityType.holders.find((each) => holder.things(each).includes(instance));
    if (!field) continue;
    noteHeld(context, "loses", [instance]);
    if (entityType.quantity && pieces > 1) instance.set(entityType.quantity, pieces - 1);
    else
      holder.set(
        field,
        field.type.kind === "list" ? holder.things(field).filter((each) => each !== instance) : undefined,
      );
    return;
  }
}

export function noteHeld(
  context: RunContext,
  verb: (Note & { kind: "held" })["verb"],
  things: readonly Instance[],
): void {
  const [first] = things;
  if (!first) return;
  const { one, about } = first.entityType;
  const unseen = `${things.length} ${things.length === 1 ? one : about.label.toLowerCase()}`;
  const names = things.map(({ name }) => name);
  context.notes?.push({ kind: "held", actor: first.owner.id, verb, names, ...(first.isPrivate && { unseen }) });
}
