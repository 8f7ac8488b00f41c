import type { ReactNode } from "react";
import type { Ledger } from "../../../character/points/ledger.ts";
import { fieldsIn } from "../../../character/points/sources.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import { shown } from "../../../rulebook/format.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import { classes } from "../../ui/browser/classes.ts";
import { safely } from "../context/safely.ts";
import { fieldsOf, reading } from "../sheet/fields/reading.ts";
import { type BuilderStep, balancesFor } from "./state/steps.ts";

/** What is left to spend on this page. */
export function Remaining({ step, ledger }: { step: BuilderStep; ledger: Ledger }): ReactNode {
  const { actor } = ledger;
  const costs = step.kind === "gear" ? (step.field.of?.costs ?? []) : [];
  const purses = costs.map(({ field }) => field).filter(({ entityType }) => entityType === actor.entityType);
  const totals = step.kind === "gear" ? totalsOf(actor, step.field) : [];
  return (
    <div className="builder-remaining" role="status">
      {safely(() => balancesFor(step, ledger))?.map(({ budget, total, left }) => (
        <p key={budget.key} className={classes(left < 0 && "bad")}>
          <span className="label">{budget.label}</span>{" "}
          <span>
            <b>{shown(Math.abs(left))}</b> {left < 0 ? "too many" : `left of ${shown(total)}`}
          </span>
        </p>
      ))}
      {purses.map((field) => (
        <p key={field.key}>
          <span className="label">{field.label}</span>{" "}
          <span>
            <b>{reading(actor, field)}</b> {field.goesUp ? "used" : "left"}
          </span>
        </p>
      ))}
      {totals.map((field) => (
        <p key={field.key}>
          <span className="label">{field.label}</span> <b>{reading(actor, field)}</b>
        </p>
      ))}
    </div>
  );
}

/** Values that add up what a field holds, such as a weight, with the limits that the rules compare them with. */
function totalsOf(actor: Actor, held: Field): Field[] {
  const totals = [...held.readers];
  const tests = [
    ...actor.game.rules.map(({ test }) => test),
    ...actor.entityType.fields.map(({ type, formula }) => (type.kind === "flag" ? formula : undefined)),
  ];
  const compared = tests.map(fieldsIn).filter((read) => read.some((field) => totals.includes(field)));
  return fieldsOf(actor).filter((field) => [...totals, ...compared.flat()].includes(field));
}
