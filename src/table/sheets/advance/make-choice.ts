import {
  buyGear,
  heldNamed,
  holdingFields,
  isAsListed,
  quantityOf,
  returnGear,
  wareNamed,
} from "../../../character/gear.ts";
import type { Balance } from "../../../character/points/account.ts";
import { Ledger, rebuilt } from "../../../character/points/ledger.ts";
import { sameName } from "../../../formula/suggest.ts";
import type { Game } from "../../../game/model/game.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import type { Instance } from "../../../rules/state/instance.ts";
import { loadActor } from "../../../rules/state/load.ts";
import { saveActor } from "../../../rules/state/save.ts";
import { isSame, patched, valueAt } from "../../state/patch.ts";
import { FIXED, type Terms } from "./access.ts";
import { type BuilderChoice, type ChoiceOf, thingAt } from "./choice.ts";
import { raiseField, setField } from "./set-field.ts";

/** A choice that the sheet, as it now is, has no room for. */
export interface Misfit {
  readonly choice: BuilderChoice;
  readonly reason: string;
}

/** The saved sheet with every choice that fits. */
export interface Advanced {
  readonly ledger: Ledger;
  readonly misfits: readonly Misfit[];
}

const GONE = "The sheet has no place for it.";

/** The builder shows this and the table stores it, so that the two cannot disagree. */
export function makeChoices(game: Game, choices: readonly BuilderChoice[], terms: Terms): Advanced {
  let ledger = new Ledger(loadActor(game, "", terms.saved));
  const misfits: Misfit[] = [];
  for (const choice of choices) {
    const made = makeChoice(ledger, choice, terms);
    if (typeof made === "string") misfits.push({ choice, reason: made });
    else ledger = made;
  }
  return { ledger, misfits };
}

/** Gives the ledger to go on with, which may be this one, or changes nothing and gives the refusal. */
export function makeChoice(ledger: Ledger, choice: BuilderChoice, terms: Terms): Ledger | string {
  const before = ledger.balances;
  // An open sheet may be overspent for a while, as when points are moved from one score to another.
  const refuse = (after: Ledger): string | undefined => (terms.open ? undefined : overdraft(before, after.balances));
  const made =
    "thing" in choice
      ? forThing(ledger, choice, terms)
      : "group" in choice
        ? forGroup(ledger, choice, terms)
        : forHolding(ledger, choice, terms, refuse);
  return typeof made === "string" || made === ledger ? made : (refuse(made) ?? made);
}

function overdraft(before: readonly Balance[], after: readonly Balance[]): string | undefined {
  for (const [i, { budget, left }] of after.entries()) {
    const had = before[i]?.left ?? 0;
    if (left < 0 && left < had) return `${budget.label}: this takes ${had - left}, with ${Math.max(0, had)} left.`;
  }
  return undefined;
}

function forThing(
  ledger: Ledger,
  choice: ChoiceOf<"buy" | "takeBack" | "raise" | "set">,
  terms: Terms,
): Ledger | string {
  const instance = thingAt(ledger.actor, choice.thing);
  if (!instance) return GONE;
  if (choice.kind === "takeBack") return takeBack(ledger, instance, choice.purchase, terms) ?? ledger;
  if (choice.kind === "buy") {
    const purchase = ledger.actor.game.purchases.find(({ key }) => sameName(key, choice.purchase));
    return purchase ? (ledger.buy(purchase, instance) ?? ledger) : "The rules have no such purchase.";
  }
  const field = instance.entityType.member(choice.field);
  if (!field) return GONE;
  return choice.kind === "set"
    ? setField(ledger, instance, field, choice, terms)
    : raiseField(ledger, instance, field, choice.by, terms);
}

function takeBack(
  ledger: Ledger,
  instance: Instance,
  purchase: string | undefined,
  { open }: Terms,
): string | undefined {
  if (!open) return FIXED;
  const last = ledger.lastFor(instance)?.purchase.key;
  if (!sameName(last ?? "", purchase ?? "")) return `That is not the latest purchase for ${instance.name}.`;
  ledger.takeBack(instance);
  return undefined;
}

function forGroup(ledger: Ledger, choice: ChoiceOf<"addEntry" | "removeEntry">, { open }: Terms): Ledger | string {
  const { actor } = ledger;
  const group = actor.game.vocabulary.groups.find(({ key }) => sameName(key, choice.group));
  if (!group?.open) return GONE;
  const entry = actor.find(group, choice.name);
  const data = ledger.save();
  if (choice.kind === "addEntry") {
    return entry ? ledger : ledger.on(patched(data, [{ path: [group.key, choice.name], value: {} }]));
  }
  if (!entry) return ledger;
  const path = [group.key, entry.id];
  if (entry.entry || !(open || isSame(valueAt(data, path), {}))) return FIXED;
  return ledger.lastFor(entry) ? "Take back its purchases first." : ledger.on(patched(data, [{ path }]));
}

function forHolding(
  ledger: Ledger,
  choice: ChoiceOf<"take" | "putBack" | "pick">,
  terms: Terms,
  refuse: (after: Ledger) => string | undefined,
): Ledger | string {
  const { actor } = ledger;
  const field = holdingFields(actor).find(({ key }) => sameName(key, choice.field));
  if (!field || (field.type.kind === "list") === (choice.kind === "pick")) return GONE;
  if (choice.kind === "pick") return pick(ledger, field, choice, terms);
  const held = heldNamed(actor, field, choice.name);
  if (choice.kind === "putBack") {
    const instance = held.findLast(isAsListed) ?? held.at(-1);
    if (!terms.open) return FIXED;
    if (!instance) return `${actor.name} does not have it.`;
    returnGear(field, instance);
    return ledger;
  }
  const ware = wareNamed(actor, field, choice.name);
  if (!ware) return "The game does not offer it.";
  if (!quantityOf(ware) && heldNamed(actor, field, ware.name).length > 0) return `${ware.name} can be taken only once.`;
  const unaffordable = buyGear(field, ware);
  if (unaffordable !== undefined) return unaffordable;
  const refusal = refuse(ledger);
  if (refusal !== undefined) returnGear(field, heldNamed(actor, field, ware.name).find(isAsListed) ?? ware);
  return refusal ?? ledger;
}

function pick(ledger: Ledger, field: Field, { name, from }: ChoiceOf<"pick">, terms: Terms): Ledger | string {
  const { game } = ledger.actor;
  const [held] = ledger.actor.things(field);
  if (held?.name === name) return ledger;
  if (held && !terms.open) return FIXED;
  if (valueAt(terms.saved, [field.key, "name"]) !== from) return `${field.label} has been changed since.`;
  let refusal: string | undefined;
  const data = rebuilt(loadActor(game, "", ledger.save()), (bare) => {
    const next = loadActor(game, "", bare);
    const ware = wareNamed(next, field, name);
    refusal = ware ? buyGear(field, ware) : "The game does not offer it.";
    return saveActor(next);
  });
  return refusal ?? ledger.on(data);
}
