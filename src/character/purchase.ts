import { shown } from "../formula/trace.ts";
import type { Value } from "../formula/value.ts";
import type { Purchase } from "../game/building.ts";
import type { Field } from "../game/field.ts";
import type { Game } from "../game/game.ts";
import type { Shape } from "../game/shape.ts";
import { refuseRequirements } from "../rules/costs.ts";
import type { Thing } from "../rules/thing.ts";
import type { Order } from "./history.ts";

/** An amount for each of the game's budgets, in their order. */
export type Cost = readonly number[];

/** What some fields have stored. */
export type Stored = readonly (readonly [Field, Value | undefined])[];

/** A purchase that was made, with all that is needed to take it back. */
export interface Receipt extends Order {
  readonly cost: Cost;
  readonly before: Stored;
}

/** The purchases that are on offer for a thing as it stands, whether or not it meets their requirements. */
export function onOffer(thing: Thing): Purchase[] {
  const frame = thing.newFrame();
  return thing.owner.game.purchases.filter((each) => each.for === thing.shape && (each.when?.run(frame) ?? true));
}

export function isAllowed({ purchase, thing }: Order): boolean {
  const frame = thing.newFrame();
  return (purchase.when?.run(frame) ?? true) && refuseRequirements(purchase.requires, frame) === undefined;
}

export function costOf({ purchase, thing }: Order): Cost {
  const frame = thing.newFrame();
  const { budgets } = thing.owner.game;
  return budgets.map((budget) => purchase.costs.find((cost) => cost.budget === budget)?.amount.run(frame) ?? 0);
}

export function makePurchase({ purchase, thing }: Order): Receipt {
  const frame = thing.newFrame();
  const cost = costOf({ purchase, thing });
  const after: Stored = purchase.sets.map(({ field, to }) => [field, to.run(frame)]);
  // A track moves on in play, so replaying a purchase must leave it alone.
  const lasting = after.filter(([field]) => field.kind === "field");
  const before: Stored = lasting.map(([field]) => [field, thing.stored[field.index]]);
  restore(thing, lasting);
  return { purchase, thing, cost, before };
}

/** The fields of a shape that purchases set. */
export function boughtFields(game: Game, shape: Shape): Field[] {
  const purchases = game.purchases.filter((purchase) => purchase.for === shape);
  const fields = new Set(purchases.flatMap(({ sets }) => sets.map(({ field }) => field)));
  return shape.fields.filter((field) => field.kind === "field" && fields.has(field));
}

/** Whether a number also comes from a method or the GM, so that purchases start from wherever those left it. */
export function hasHeadStart(game: Game, field: Field): boolean {
  const fromMethod = game.methods.some(
    (method) => method.for.main === field || method.sets.some((setting) => setting.field === field),
  );
  return field.type.kind === "number" && (field.award || fromMethod);
}

export function storedIn(thing: Thing, fields: readonly Field[]): Stored {
  return fields.map((field) => [field, thing.stored[field.index]]);
}

export function restore(thing: Thing, stored: Stored): void {
  for (const [field, value] of stored) if (thing.stored[field.index] !== value) thing.store(field, value);
}

/** Equal for equal values, whether those are stored or defaults. */
export function stateOf(thing: Thing, fields: readonly Field[]): string {
  return JSON.stringify(fields.map(({ index }) => shown(thing.base(index))));
}
