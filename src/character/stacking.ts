import { shown } from "../formula/trace.ts";
import type { Node, NodeOf } from "../formula/tree.ts";
import { walk } from "../formula/walk.ts";
import type { Field } from "../game/field.ts";
import { formulaOf } from "../game/formula.ts";
import type { Game } from "../game/game.ts";
import type { Thing } from "../rules/thing.ts";

/**
 * Moves a thing that `list` has just gained into a like one, and gives the one that it is now part of.
 * It stays a line of its own if stacking would change any number on the sheet.
 */
export function stack(list: Field, thing: Thing): Thing {
  const { owner, shape } = thing;
  const [quantity, equipped] = [shape.member("quantity"), shape.member("equipped")];
  if (!shape.carried || !quantity || !equipped || hasOwnState(thing)) return thing;
  const held = owner.things(list);
  const likes = held.filter((other) => other !== thing && !other.innate && isAlike(other, thing, [quantity, equipped]));
  const like =
    likes.find((other) => other.get(equipped) === thing.get(equipped)) ??
    likes.find((other) => isIdle(other.get(equipped) ? other : thing, equipped));
  if (!like) return thing;
  const numbers = (): string =>
    JSON.stringify(owner.everything.flatMap((it) => (it === like || it === thing ? [] : valuesOf(it))));
  const [before, stored] = [numbers(), like.stored[quantity.index]];
  like.set(quantity, Number(like.base(quantity.index)) + Number(thing.base(quantity.index)));
  owner.set(list, held.toSpliced(held.indexOf(thing), 1));
  if (numbers() === before) return like;
  like.set(quantity, stored);
  owner.set(list, held);
  return thing;
}

function valuesOf(thing: Thing): unknown[] {
  const fields = thing.shape.fields.filter(({ kind, holds }) => kind !== "inner" && !holds);
  const limits = fields.flatMap(({ max }) => max ?? []);
  return [...fields, ...limits].map((field) => shown(thing.get(field)));
}

/** A stack has one state, and a magazine or what a bag holds belongs to each piece. */
function hasOwnState(thing: Thing): boolean {
  return thing.shape.storable.some((field) => {
    if (field.holds) return thing.things(field).length > 0;
    if (field.kind !== "track" || field.only?.includes(thing.name) === false) return false;
    return field.max && field.min ? thing.number(field.max) > thing.number(field.min) : thing.applies(field);
  });
}

function isAlike(one: Thing, other: Thing, apart: readonly Field[]): boolean {
  const facts = (thing: Thing): string => {
    const fields = thing.shape.storable.filter((field) => field.kind !== "value" && !apart.includes(field));
    return JSON.stringify([thing.text, thing.extra.modifiers, fields.map(({ index }) => shown(thing.base(index)))]);
  };
  return one.name === other.name && facts(one) === facts(other);
}

/** Whether being equipped makes no difference to a thing, as with rations, and unlike armor or a weapon. */
function isIdle(thing: Thing, equipped: Field): boolean {
  const { shape, traits, owner } = thing;
  const isVoid = (node: Node | undefined, local = 0): boolean =>
    node !== undefined && comesToNothing(node, local, thing);
  const worn = gathersIn(owner.game).filter((gather) =>
    walk(gather).some((part) => part.kind === "field" && part.slot === equipped),
  );
  return (
    shape.storable.every((field) => field.type.kind !== "dice" || thing.get(field) === null) &&
    traits.every(({ modifiers }) =>
      modifiers.every(({ when, amount, stage }) => isVoid(when?.node) || (stage === "add" && isVoid(amount.node))),
    ) &&
    traits.every(({ reactions }) => reactions.every(({ when }) => isVoid(when?.node))) &&
    worn.every(({ where, each, index }) => isVoid(where, index) || isVoid(each, index))
  );
}

/** A formula about the thing in `local` is worked out if it needs nothing else, or else judged by what it reads of it. */
function comesToNothing(node: Node, local: number, thing: Thing): boolean {
  const parts = walk(node);
  const isIt = (part: Node): boolean => part.kind === "local" && part.index === local;
  if (parts.every((part) => isIt(part) || (part.kind !== "local" && part.kind !== "self" && part.kind !== "lookup"))) {
    const frame = thing.newFrame();
    frame.locals[local] = thing;
    return !formulaOf(node).run(frame);
  }
  const read = parts.flatMap((part) => (part.kind === "field" && isIt(part.of) ? (part.slot as Field) : []));
  const traits = read.filter(({ key }) => key !== "equipped" && key !== "quantity");
  return traits.length > 0 && traits.every((field) => !shown(thing.get(field)));
}

const gathers = new WeakMap<Game, NodeOf<"gather">[]>();

/** Every `sum`, `count` and the like in a game's rules, wherever it is written. */
function gathersIn(game: Game): NodeOf<"gather">[] {
  const known = gathers.get(game);
  if (known) return known;
  const parts = new Set<object>([game.checks, game.initiative, game.vocabulary.shapes]);
  for (const part of parts) {
    for (const inner of Object.values(part)) if (typeof inner === "object" && inner !== null) parts.add(inner);
  }
  const found = [...parts].filter((part): part is NodeOf<"gather"> => "kind" in part && part.kind === "gather");
  gathers.set(game, found);
  return found;
}
