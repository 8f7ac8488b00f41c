import type { ReactNode } from "react";
import type { Finding } from "../../../../character/finding.ts";
import type { Ledger } from "../../../../character/points/ledger.ts";
import { type Review, reviewLedger } from "../../../../character/review.ts";
import type { EntityType } from "../../../../game/model/sheet/entity-type.ts";
import { Notice, type Tone } from "../../../ui/display/notice.tsx";
import { orFault } from "../../context/safely.ts";
import { useBuilder } from "../state/context.ts";

/** Broken rules, kept in sight at the foot of the page that can mend them. Open choices show in their own rows. */
export function Findings({ about }: { about: EntityType | undefined }): ReactNode {
  const { ledger } = useBuilder();
  const { problems, warnings } = findingsOf(ledger);
  const here = ({ shapes = [], path }: Finding): boolean =>
    shapes.some((entityType) => entityType === about) && path.length < 3;
  return (
    <div className="builder-findings">
      <FindingList tone="bad" findings={problems.filter(here)} />
      <FindingList tone="warn" findings={warnings.filter(here)} />
    </div>
  );
}

export function findingsOf(ledger: Ledger): Pick<Review, "problems" | "warnings"> {
  const found = orFault(() => reviewLedger(ledger));
  return found instanceof Error ? { problems: [{ message: found.message, path: [] }], warnings: [] } : found;
}

function FindingList({ tone, findings }: { tone: Tone; findings: readonly { message: string }[] }): ReactNode {
  const messages = [...new Set(findings.map(({ message }) => message))];
  if (messages.length === 0) return null;
  return (
    <Notice tone={tone}>
      {messages.map((message) => (
        <p key={message}>{message}</p>
      ))}
    </Notice>
  );
}
