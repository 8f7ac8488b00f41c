import type { Node, NodeOf } from "../formula/check/tree.ts";
import { walk } from "../formula/check/walk.ts";
import { shown } from "../formula/explain/trace.ts";
import { formulaOf } from "../game/load/formula.ts";
import type { Game } from "../game/model/game.ts";
import type { Field } from "../game/model/sheet/field.ts";
import type { Instance } from "../rules/state/instance.ts";

/**
 * Merges an instance that `list` has just gained into a matching stack, and returns the stack that now holds it.
 * It stays a line of its own if stacking would change any number on the sheet.
 */
export function stack(list: Field, instance: Instance): Instance {
  const { owner, entityType } = instance;
  const [quantity, equipped] = [entityType.member("quantity"), entityType.member("equipped")];
  if (!entityType.carried || !quantity || !equipped || hasOwnState(instance)) return instance;
  const held = owner.things(list);
  const likes = held.filter(
    (other) => other !== instance && !other.innate && isAlike(other, instance, [quantity, equipped]),
  );
  const like =
    likes.find((other) => other.get(equipped) === instance.get(equipped)) ??
    likes.find((other) => isIdle(other.get(equipped) ? other : instance, equipped));
  if (!like) return instance;
  const numbers = (): string =>
    JSON.stringify(owner.everything.flatMap((it) => (it === like || it === instance ? [] : valuesOf(it))));
  const [before, stored] = [numbers(), like.stored[quantity.index]];
  like.set(quantity, Number(like.base(quantity.index)) + Number(instance.base(quantity.index)));
  owner.set(list, held.toSpliced(held.indexOf(instance), 1));
  if (numbers() === before) return like;
  like.set(quantity, stored);
  owner.set(list, held);
  return instance;
}

function valuesOf(instance: Instance): unknown[] {
  const fields = instance.entityType.fields.filter(({ kind, holds }) => kind !== "inner" && !holds);
  const limits = fields.flatMap(({ max }) => max ?? []);
  return [...fields, ...limits].map((field) => shown(instance.get(field)));
}

/** Whether an instance has state of its own, such as ammunition or contents, which a stack could not keep per piece. */
function hasOwnState(instance: Instance): boolean {
  return instance.entityType.storable.some((field) => {
    if (field.holds) return instance.things(field).length > 0;
    if (field.kind !== "track" || field.only?.includes(instance.name) === false) return false;
    return field.max && field.min ? instance.number(field.max) > instance.number(field.min) : instance.applies(field);
  });
}

function isAlike(one: Instance, other: Instance, apart: readonly Field[]): boolean {
  const facts = (instance: Instance): string => {
    const fields = instance.entityType.storable.filter((field) => field.kind !== "value" && !apart.includes(field));
    return JSON.stringify([
      instance.text,
      instance.extra.modifiers,
      fields.map(({ index }) => shown(instance.base(index))),
    ]);
  };
  return one.name === other.name && facts(one) === facts(other);
}

/** Whether being equipped makes no difference to a thing, as with rations, and unlike armor or a weapon. */
function isIdle(instance: Instance, equipped: Field): boolean {
  const { entityType, traits, owner } = instance;
  const isVoid = (node: Node | undefined, local = 0): boolean =>
    node !== undefined && comesToNothing(node, local, instance);
  const worn = gathersIn(owner.game).filter((gather) =>
    walk(gather).some((part) => part.kind === "field" && part.slot === equipped),
  );
  return (
    entityType.storable.every((field) => field.type.kind !== "dice" || instance.get(field) === null) &&
    traits.every(({ modifiers }) =>
      modifiers.every(({ when, amount, stage }) => isVoid(when?.node) || (stage === "add" && isVoid(amount.node))),
    ) &&
    traits.every(({ reactions }) => reactions.every(({ when }) => isVoid(when?.node))) &&
    worn.every(({ where, each, index }) => isVoid(where, index) || isVoid(each, index))
  );
}

/** Whether a formula is 0 or no for the instance in `local`. If it cannot run alone, the fields it reads decide. */
function comesToNothing(node: Node, local: number, instance: Instance): boolean {
  const parts = walk(node);
  const isIt = (part: Node): boolean => part.kind === "local" && part.index === local;
  if (parts.every((part) => isIt(part) || (part.kind !== "local" && part.kind !== "self" && part.kind !== "lookup"))) {
    const frame = instance.newFrame();
    frame.locals[local] = instance;
    return !formulaOf(node).run(frame);
  }
  const read = parts.flatMap((part) => (part.kind === "field" && isIt(part.of) ? (part.slot as Field) : []));
  const traits = read.filter(({ key }) => key !== "equipped" && key !== "quantity");
  return traits.length > 0 && traits.every((field) => !shown(instance.get(field)));
}

const gathers = new WeakMap<Game, NodeOf<"gather">[]>();

/** Every `sum`, `count` and the like in a game's rules, wherever it is written. */
function gathersIn(game: Game): NodeOf<"gather">[] {
  const known = gathers.get(game);
  if (known) return known;
  const parts = new Set<object>([game.checks, game.initiative, game.vocabulary.entityTypes]);
  for (const part of parts) {
    for (const inner of Object.values(part)) if (typeof inner === "object" && inner !== null) parts.add(inner);
  }
  const found = [...parts].filter((part): part is NodeOf<"gather"> => "kind" in part && part.kind === "gather");
  gathers.set(game, found);
  return found;
}
