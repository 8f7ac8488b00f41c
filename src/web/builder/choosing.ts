// How the builder's controls turn what a player does into choices.
import type { Data } from "../../game/data.ts";
import type { Field } from "../../game/field.ts";
import type { Thing } from "../../rules/thing.ts";
import { accessTo } from "../../table/advance/access.ts";
import { type BuilderChoice, storedAt } from "../../table/advance/choice.ts";
import { supersedes } from "../../table/advance/choice-list.ts";
import { isSame, valueAt } from "../../table/patch.ts";
import { toast } from "../ui/toast.tsx";
import type { Bench } from "./context.ts";

/** Whether a choice that takes something back is on offer: the sheet is open, or that thing is not saved yet. */
export function mayUndo({ terms, choices }: Bench, choice: BuilderChoice): boolean {
  return terms.open || choices.some((earlier) => supersedes(choice, earlier));
}

/** For a control that has no place of its own to show a refusal. */
export function chooseOrToast({ choose }: Bench, choice: BuilderChoice): void {
  const refusal = choose(choice);
  if (refusal !== undefined) toast(refusal, { tone: "bad" });
}

/** Gives a field a value. A saved number that a budget pays for is raised, so that it builds on the live sheet. */
export function enter(bench: Bench, thing: Thing, field: Field, value: Data | undefined): void {
  const { terms } = bench;
  const place = { thing: thing.path, field: field.key };
  const isPaid = accessTo(thing, field, terms) === "paid";
  if (isPaid && field.type.kind === "number") {
    const by = Number(value ?? savedNumber(bench, thing, field)) - Number(thing.base(field.index));
    chooseOrToast(bench, { kind: "raise", ...place, by });
    return;
  }
  const from = valueAt(terms.saved, storedAt(thing, field));
  const isUnticked = isPaid && from === undefined && (value === false || isSame(value, []));
  chooseOrToast(bench, { kind: "set", ...place, from, value: isUnticked ? undefined : value });
}

/** Forgets a choice that is made although it is locked, which even a fixed sheet allows. */
export function clearLocked(bench: Bench, thing: Thing, field: Field): void {
  const from = valueAt(bench.terms.saved, storedAt(thing, field));
  chooseOrToast(bench, { kind: "set", thing: thing.path, field: field.key, from });
}

/** What a number is without the draft's raises. */
export function savedNumber({ choices }: Bench, thing: Thing, field: Field): number {
  const isHere = (choice: BuilderChoice): boolean =>
    supersedes({ kind: "raise", thing: thing.path, field: field.key, by: 0 }, choice);
  const raised = choices.reduce((sum, choice) => sum + (choice.kind === "raise" && isHere(choice) ? choice.by : 0), 0);
  return Number(thing.base(field.index)) - raised;
}
