import type { ReactNode } from "react";
import { choiceText } from "../../../table/sheets/advance/choice.ts";
import type { Misfit } from "../../../table/sheets/advance/make-choice.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { useBuilder } from "./state/context.ts";

/** The choices of a draft that the sheet has no room for any more, such as a purchase whose money is gone. */
export function Misfits({ misfits, onDrop }: { misfits: readonly Misfit[]; onDrop: () => void }): ReactNode {
  const { actor } = useBuilder().ledger;
  if (misfits.length === 0) return null;
  const lines = new Set(misfits.map(({ choice, reason }) => `${choiceText(choice, actor)}. ${reason}`));
  return (
    <Notice tone="warn">
      <b>The sheet has changed since you chose these, and Save will leave them out.</b>
      {[...lines].map((line) => (
        <p key={line}>{line}</p>
      ))}
      <Button small onClick={onDrop}>
        Drop them
      </Button>
    </Notice>
  );
}
