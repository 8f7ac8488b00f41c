import type { ReactNode } from "react";
import type { Ledger } from "../../character/ledger.ts";
import { fieldsOf, reading } from "../sheet/reading.ts";
import { classes } from "../ui/classes.ts";
import { shown } from "../ui/format.ts";
import { balancesFor, type Step } from "./steps.ts";

/** What is left to spend on this page. */
export function Remaining({ step, ledger }: { step: Step; ledger: Ledger }): ReactNode {
  const { actor } = ledger;
  const costs = step.kind === "gear" ? (step.field.of?.costs ?? []) : [];
  const purses = costs.map(({ field }) => field).filter(({ shape }) => shape === actor.shape);
  // Such as the weight of all that is carried.
  const totals = fieldsOf(actor).filter((field) => step.kind === "gear" && step.field.readers.has(field));
  return (
    <div className="builder-remaining" role="status">
      {balancesFor(step, ledger).map(({ budget, total, left }) => (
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
