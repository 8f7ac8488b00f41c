// The choices that fill in or raise one field.
import { lockedChoices } from "../../../character/choices.ts";
import type { Ledger } from "../../../character/points/ledger.ts";
import { brokenRules } from "../../../character/review.ts";
import { add } from "../../../formula/run/arithmetic.ts";
import type { Data } from "../../../game/document/data.ts";
import { docOf } from "../../../game/document/doc.ts";
import { DocCursor } from "../../../game/document/doc-cursor.ts";
import { Problems } from "../../../game/document/problem.ts";
import { readValue } from "../../../game/load/sheet/instance-data.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import { labelFor } from "../../../rules/notes/working.ts";
import type { Instance } from "../../../rules/state/instance.ts";
import { LIMITS } from "../../limits.ts";
import { isSame, patched, valueAt } from "../../state/patch.ts";
import { accessTo, FIXED, isFreeText, type Terms } from "./access.ts";
import { type ChoiceOf, storedAt } from "./choice.ts";

export function raiseField(
  ledger: Ledger,
  instance: Instance,
  field: Field,
  by: number,
  terms: Terms,
): Ledger | string {
  if (field.type.kind !== "number" || accessTo(instance, field, terms) === "fixed" || by <= 0) return FIXED;
  const label = labelFor(instance, field);
  if (!Number.isInteger(by)) return `${label} is raised by whole numbers.`;
  const value = add(instance.base(field.index) as number, by);
  const methods = instance.owner.game.methods.filter((method) => method.for.main === field);
  const byMethod = methods.length > 0 ? Math.max(...methods.map(({ max }) => max ?? Infinity)) : Infinity;
  const most = Math.min(byMethod, field.max ? instance.number(field.max) : Infinity);
  if (value > most) return `${label} can be at most ${most}.`;
  const next = withValue(ledger, instance, field, value);
  return refuseUnpaid(ledger, next) ?? next;
}

export function setField(
  ledger: Ledger,
  instance: Instance,
  field: Field,
  { from, value }: ChoiceOf<"set">,
  terms: Terms,
): Ledger | string {
  if (value === undefined && lockedChoices(instance).includes(field))
    return withValue(ledger, instance, field, undefined);
  const access = accessTo(instance, field, terms);
  const label = labelFor(instance, field);
  const [saved, current] = [terms.saved, ledger.save()].map((data) => valueAt(data, storedAt(instance, field)));
  if (isSame(current, value)) return ledger;
  if (access === "fixed") return field.award ? `Only the GM awards ${label}.` : FIXED;
  if (!isSame(saved, from)) return `${label} has been changed since.`;
  // A choice on a saved sheet is made only once, or a player could unlock a purchase with it and then swap it.
  if (!terms.open && !isFreeText(field) && !isSame(current, saved)) return `${label} is chosen already.`;
  if (!instance.applies(field)) return `${label} is not unlocked.`;
  if (isFreeText(field) && typeof value === "string") {
    // It is kept as typed, since the builder makes this choice at each keystroke.
    if (value.length > LIMITS.name) return `${label} is limited to ${LIMITS.name} characters.`;
    return withValue(ledger, instance, field, value);
  }
  const problems = new Problems();
  const { vocabulary } = instance.owner.game;
  const read =
    value === undefined ? value : readValue(field, new DocCursor(docOf(value), problems), vocabulary, "character");
  if (problems.count > 0) return `${label}: ${problems.list()[0]?.message}.`;
  const next = withValue(ledger, instance, field, read);
  if (access === "free") return next;
  const kept = instance.things(field).every(({ name }) => Array.isArray(read) && read.includes(name));
  return kept && (read === true || Array.isArray(read)) ? (refuseUnpaid(ledger, next) ?? next) : FIXED;
}

function withValue(ledger: Ledger, instance: Instance, field: Field, value: Data | undefined): Ledger {
  return ledger.on(patched(ledger.save(), [{ path: storedAt(instance, field), value }]));
}

/** A saved field grows only where a budget pays for it, and no rule forbids it. */
function refuseUnpaid(before: Ledger, after: Ledger): string | undefined {
  const was = before.balances;
  const costs = after.balances.map(({ spent }, i) => spent - (was[i]?.spent ?? 0));
  if (!costs.some((cost) => cost > 0) || costs.some((cost) => cost < 0)) return FIXED;
  const [old, now] = [brokenRules(before.actor, false), brokenRules(after.actor, false)];
  if (now.length <= old.length) return undefined;
  return now.find(({ message }) => !old.some((known) => known.message === message))?.message;
}
