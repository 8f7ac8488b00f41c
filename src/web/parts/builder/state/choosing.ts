// How the builder's controls turn what a player does into choices.
import type { Data } from "../../../../game/document/data.ts";
import type { Field } from "../../../../game/model/sheet/field.ts";
import type { Instance } from "../../../../rules/state/instance.ts";
import { accessTo } from "../../../../table/sheets/advance/access.ts";
import { type BuilderChoice, storedAt } from "../../../../table/sheets/advance/choice.ts";
import { supersedes } from "../../../../table/sheets/advance/choice-list.ts";
import { isSame, valueAt } from "../../../../table/state/patch.ts";
import { toast } from "../../../ui/overlays/toast.tsx";
import type { BuilderState } from "./context.ts";

/** Whether a choice that takes something back is on offer: the sheet is open, or that thing is not saved yet. */
export function mayUndo({ terms, choices }: BuilderState, choice: BuilderChoice): boolean {
  return terms.open || choices.some((earlier) => supersedes(choice, earlier));
}

/** For a control that has no place of its own to show a refusal. */
export function chooseOrToast({ choose }: BuilderState, choice: BuilderChoice): void {
  const refusal = choose(choice);
  if (refusal !== undefined) toast(refusal, { tone: "bad" });
}

/** Sets a field. A saved number that a budget pays for is sent as a raise, so that it adds to the live sheet. */
export function enter(builder: BuilderState, instance: Instance, field: Field, value: Data | undefined): void {
  const { terms } = builder;
  const place = { thing: instance.path, field: field.key };
  const isPaid = accessTo(instance, field, terms) === "paid";
  if (isPaid && field.type.kind === "number") {
    const by = Number(value ?? savedNumber(builder, instance, field)) - Number(instance.base(field.index));
    chooseOrToast(builder, { kind: "raise", ...place, by });
    return;
  }
  const from = valueAt(terms.saved, storedAt(instance, field));
  const isUnticked = isPaid && from === undefined && (value === false || isSame(value, []));
  chooseOrToast(builder, { kind: "set", ...place, from, value: isUnticked ? undefined : value });
}

/** Forgets a choice that is made although it is locked, which even a fixed sheet allows. */
export function clearLocked(builder: BuilderState, instance: Instance, field: Field): void {
  const from = valueAt(builder.terms.saved, storedAt(instance, field));
  chooseOrToast(builder, { kind: "set", thing: instance.path, field: field.key, from });
}

/** What a number is without the draft's raises. */
export function savedNumber({ choices }: BuilderState, instance: Instance, field: Field): number {
  const isHere = (choice: BuilderChoice): boolean =>
    supersedes({ kind: "raise", thing: instance.path, field: field.key, by: 0 }, choice);
  const raised = choices.reduce((sum, choice) => sum + (choice.kind === "raise" && isHere(choice) ? choice.by : 0), 0);
  return Number(instance.base(field.index)) - raised;
}
