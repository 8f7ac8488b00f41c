import { ownFields } from "../../../../character/choices.ts";
import { holdingFields } from "../../../../character/gear.ts";
import type { Balance } from "../../../../character/points/account.ts";
import type { Ledger } from "../../../../character/points/ledger.ts";
import { sourcesOf } from "../../../../character/points/sources.ts";
import type { EntityType } from "../../../../game/model/sheet/entity-type.ts";
import type { Field } from "../../../../game/model/sheet/field.ts";
import type { Actor } from "../../../../rules/state/actor.ts";

/** One page of the builder. */
export type BuilderStep = { readonly id: string; readonly label: string } & (
  | { readonly kind: "basics" | "finish" }
  | { readonly kind: "group"; readonly group: EntityType }
  | { readonly kind: "gear"; readonly field: Field }
);

export const BASICS: BuilderStep = { kind: "basics", id: "", label: "Basics" };
export const FINISH: BuilderStep = { kind: "finish", id: "/finish", label: "Finish" };

/** A page for each group that a player has a say in, and for each list that the character carries things from. */
export function stepsFor(actor: Actor): BuilderStep[] {
  const { vocabulary, methods, purchases } = actor.game;
  const isBuilt = (group: EntityType): boolean =>
    [...methods, ...purchases].some((rule) => rule.for === group) ||
    (!group.about.hidden && (group.open || actor.all(group).some((entry) => ownFields(entry).length > 0)));
  return [
    BASICS,
    ...vocabulary.groups
      .filter(isBuilt)
      .map((group): BuilderStep => ({ kind: "group", id: group.key, label: group.about.label, group })),
    ...holdingFields(actor)
      .filter(({ type, of }) => type.kind === "list" && !of?.deck && of?.entries.some(({ hidden }) => !hidden))
      .map((field): BuilderStep => ({ kind: "gear", id: field.key, label: field.label, field })),
    FINISH,
  ];
}

export function entityTypeOf(step: BuilderStep): EntityType | undefined {
  return step.kind === "group" ? step.group : step.kind === "gear" ? step.field.of : undefined;
}

/** The budgets that a page draws on. One with nothing in it is left out until the GM awards some. */
export function balancesFor(step: BuilderStep, { actor, balances }: Ledger): Balance[] {
  const { purchases } = actor.game;
  const counted = entityTypeOf(step);
  const entityType = step.kind === "group" ? step.group : step.kind === "basics" ? actor.entityType : undefined;
  const bought = purchases.filter((purchase) => purchase.for === entityType).flatMap(({ costs }) => costs);
  const draws = ({ budget }: Balance): boolean =>
    bought.some((cost) => cost.budget === budget) ||
    sourcesOf(budget.spent, actor.game).some((each) => each === counted);
  return balances.filter((balance) => (balance.total !== 0 || balance.spent !== 0) && draws(balance));
}

/** The first page on which something can still be bought. */
export function stepWithPoints(ledger: Ledger): BuilderStep | undefined {
  const { actor, balances } = ledger;
  return stepsFor(actor).find((step) => {
    const things = step.kind === "group" ? actor.all(step.group) : step.kind === "basics" ? [actor] : [];
    return things.some((instance) =>
      ledger
        .quotes(instance, balances)
        .some(({ refusal, costs }) => !refusal && costs.some(({ amount }) => amount > 0)),
    );
  });
}

/** In words, the budgets that can still buy something. */
export function leftToSpend(ledger: Ledger): string | undefined {
  const { actor, balances } = ledger;
  const quotes = actor.everything
    .flatMap((instance) => ledger.quotes(instance, balances))
    .filter(({ refusal }) => !refusal);
  const useful = balances.filter(
    ({ budget, left }) => left > 0 && quotes.some(({ costs }) => costs.some((cost) => cost.budget === budget)),
  );
  const amounts = useful.map(({ budget, left }) => `${budget.label.toLowerCase()} ${left}`);
  return amounts.length > 0 ? `Left to spend: ${amounts.join(", ")}.` : undefined;
}
