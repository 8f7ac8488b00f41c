import { shown } from "../../formula/explain/trace.ts";
import type { Value } from "../../formula/value.ts";
import type { Purchase } from "../../game/model/building.ts";
import type { Game } from "../../game/model/game.ts";
import type { EntityType } from "../../game/model/sheet/entity-type.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Instance } from "../../rules/state/instance.ts";
import { refuseRequirements } from "../../rules/steps/costs.ts";
import type { Order } from "./history.ts";

/** An amount for each of the game's budgets, in their order. */
export type PointCost = readonly number[];

/** What some fields have stored. */
export type Stored = readonly (readonly [Field, Value | undefined])[];

/** A purchase that was made, with all that is needed to take it back. */
export interface PurchaseRecord extends Order {
  readonly cost: PointCost;
  readonly before: Stored;
}

/** The purchases that are on offer for a thing as it stands, whether or not it meets their requirements. */
export function onOffer(instance: Instance): Purchase[] {
  const frame = instance.newFrame();
  return instance.owner.game.purchases.filter(
    (each) => each.for === instance.entityType && (each.when?.run(frame) ?? true),
  );
}

export function isAllowed({ purchase, instance }: Order): boolean {
  const frame = instance.newFrame();
  return (purchase.when?.run(frame) ?? true) && refuseRequirements(purchase.requires, frame) === undefined;
}

export function costOf({ purchase, instance }: Order): PointCost {
  const frame = instance.newFrame();
  const { budgets } = instance.owner.game;
  return budgets.map((budget) => purchase.costs.find((cost) => cost.budget === budget)?.amount.run(frame) ?? 0);
}

export function makePurchase({ purchase, instance }: Order): PurchaseRecord {
  const frame = instance.newFrame();
  const cost = costOf({ purchase, instance });
  const after: Stored = purchase.sets.map(({ field, to }) => [field, to.run(frame)]);
  // A track moves on in play, so replaying a purchase must leave it alone.
  const lasting = after.filter(([field]) => field.kind === "field");
  const before: Stored = lasting.map(([field]) => [field, instance.stored[field.index]]);
  restore(instance, lasting);
  return { purchase, instance, cost, before };
}

/** The fields of a group or of the character that purchases set. */
export function boughtFields(game: Game, entityType: EntityType): Field[] {
  const purchases = game.purchases.filter((purchase) => purchase.for === entityType);
  const fields = new Set(purchases.flatMap(({ sets }) => sets.map(({ field }) => field)));
  return entityType.fields.filter((field) => field.kind === "field" && fields.has(field));
}

/** Whether a number also comes from a method or the GM, so that purchases start from wherever those left it. */
export function hasHeadStart(game: Game, field: Field): boolean {
  const fromMethod = game.methods.some(
    (method) => method.for.main === field || method.sets.some((setting) => setting.field === field),
  );
  return field.type.kind === "number" && (field.award || fromMethod);
}

export function storedIn(instance: Instance, fields: readonly Field[]): Stored {
  return fields.map((field) => [field, instance.stored[field.index]]);
}

export function restore(instance: Instance, stored: Stored): void {
  for (const [field, value] of stored) if (instance.stored[field.index] !== value) instance.store(field, value);
}

/** Equal for equal values, whether those are stored or defaults. */
export function stateOf(instance: Instance, fields: readonly Field[]): string {
  return JSON.stringify(fields.map(({ index }) => shown(instance.base(index))));
}
