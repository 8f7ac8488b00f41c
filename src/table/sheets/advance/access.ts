import { ownFields } from "../../../character/choices.ts";
import { boughtFields } from "../../../character/points/purchase.ts";
import { isCounted } from "../../../character/points/sources.ts";
import type { DataMap } from "../../../game/document/data.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import type { Instance } from "../../../rules/state/instance.ts";
import { valueAt } from "../../state/patch.ts";
import { storedAt } from "./choice.ts";

/** What the builder starts from, and how much of that it may change. */
export interface Terms {
  readonly saved: DataMap;
  /** Nothing is fixed: the character is new, or the GM has reopened it. */
  readonly open: boolean;
  /** What the GM awards can be set too. */
  readonly mayAward: boolean;
}

/** A `paid` field can only grow, and only at a budget's expense. */
export type Access = "free" | "paid" | "fixed";

export const FIXED = "What was saved is fixed, unless the GM reopens it.";

/** How the builder may change a field, apart from purchases. */
export function accessTo(instance: Instance, field: Field, { saved, open, mayAward }: Terms): Access {
  const { entityType, owner } = instance;
  const { game } = owner;
  if (instance === owner && field === entityType.name) return "free";
  if (field.award) return mayAward ? "free" : "fixed";
  const isScore = field === entityType.main && game.methods.some((method) => method.for === entityType);
  const isOwn = ownFields(instance).includes(field) && (entityType.kind !== "list" || field.when !== undefined);
  if (!isScore && !isOwn) return "fixed";
  if (open || isFreeText(field)) return "free";
  const { kind } = field.type;
  const hasDefault = kind === "number" || kind === "flag" || (field.formula ?? field.initial) !== undefined;
  if (!hasDefault && String(valueAt(saved, storedAt(instance, field)) ?? "") === "") return "free";
  const grows = kind === "number" || kind === "flag" || kind === "list";
  return grows && isCounted(game, field) && !boughtFields(game, entityType).includes(field) ? "paid" : "fixed";
}

export function isFreeText({ type, choices }: Field): boolean {
  return type.kind === "text" && choices.length === 0;
}
