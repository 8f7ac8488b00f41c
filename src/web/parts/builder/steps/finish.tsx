import type { ReactNode } from "react";
import type { Finding } from "../../../../character/finding.ts";
import { holdingFields } from "../../../../character/gear.ts";
import { isScored } from "../../../../character/methods.ts";
import type { Ledger } from "../../../../character/points/ledger.ts";
import { unpaidGear } from "../../../../character/purse.ts";
import { loadActor } from "../../../../rules/state/load.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Notice, type Tone } from "../../../ui/display/notice.tsx";
import { safely } from "../../context/safely.ts";
import { Sheet } from "../../sheet/sheet.tsx";
import { useBuilder } from "../state/context.ts";
import { saveFile } from "../state/save-file.ts";
import { BASICS, type BuilderStep, entityTypeOf, leftToSpend, stepWithPoints } from "../state/steps.ts";
import { findingsOf } from "./findings.tsx";

interface Remark {
  readonly message: string;
  readonly step: BuilderStep | undefined;
}

/** What is wrong or left undone, each with the way to it, above the sheet as it will be. */
export function Finish({ steps, go }: { steps: readonly BuilderStep[]; go: (step: string) => void }): ReactNode {
  const { ledger, isNew } = useBuilder();
  const { problems, warnings } = findingsOf(ledger);
  const actor = loadActor(ledger.actor.game, "", { ...ledger.save(), name: ledger.actor.name || "No name yet" });
  const placed = ({ message, shapes = [] }: Finding): Remark => ({
    message,
    step: steps.findLast((step) => shapes.some((entityType) => entityType === entityTypeOf(step))),
  });
  const unpaid = (isNew && safely(() => unpaidGear(actor))) || [];
  const list = (tone: Tone, title: string, remarks: readonly Remark[]): ReactNode =>
    remarks.length > 0 && (
      <Notice tone={tone}>
        <b>{title}</b>
        {remarks.map(({ message, step }) => (
          <p key={message} className="row nowrap">
            <span className="grow">{message}</span>
            {step && (
              <Button small kind="quiet" onClick={() => go(step.id)}>
                {step.label}
              </Button>
            )}
          </p>
        ))}
      </Notice>
    );
  return (
    <>
      <div className="stack tight">
        {problems.length === 0 && <Notice tone="good">This character is legal.</Notice>}
        {list("bad", "Against the rules. You can still play it, if the GM agrees.", problems.map(placed))}
        {list(
          "warn",
          "Not paid for. The GM will be told.",
          unpaid.map(({ message }) => ({ message, step: undefined })),
        )}
        {list("warn", "Worth a look", [...(safely(() => undone(ledger, steps)) ?? []), ...warnings.map(placed)])}
      </div>
      <Sheet
        actor={actor}
        actions={
          <Button small icon="download" onClick={() => saveFile(actor)}>
            File
          </Button>
        }
      />
    </>
  );
}

/** What is legal to skip, and seldom skipped on purpose. */
function undone(ledger: Ledger, steps: readonly BuilderStep[]): Remark[] {
  const { actor } = ledger;
  const unpicked = holdingFields(actor).filter((field) => actor.get(field) === null && field.of?.entries.length);
  const untouched = steps.filter((step) => {
    if (step.kind !== "group" || !actor.game.methods.some((method) => method.for === step.group)) return false;
    return !isScored(actor, step.group);
  });
  const spending = stepWithPoints(ledger);
  const unspent = leftToSpend(ledger);
  return [
    ...unpicked.map(({ label }) => ({ message: `No ${label.toLowerCase()} is chosen.`, step: BASICS })),
    ...untouched.map((step) => ({ message: `${step.label} are not set yet.`, step })),
    ...(unspent ? [{ message: unspent, step: spending }] : []),
  ];
}
