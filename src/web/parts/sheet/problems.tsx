import { type ReactNode, useMemo } from "react";
import { review } from "../../../character/review.ts";
import { shown } from "../../../rulebook/format.ts";
import { joined } from "../../ui/display/list.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { useSheet } from "../context/sheet.ts";

/** An illegal sheet is kept and played, with what is wrong written on it. */
export default function Problems(): ReactNode {
  const { actor, editor } = useSheet();
  const { problems, warnings, balances } = useMemo(() => review(actor), [actor]);
  const unspent = editor ? balances.filter(({ left, budget }) => left > 0 && !budget.hidden) : [];
  return (
    <>
      {problems.length > 0 && (
        <Notice tone="warn">
          <b className="warn">This sheet breaks {problems.length === 1 ? "a rule" : `${problems.length} rules`}</b>
          <ul className="small-text">{joined(problems.map(({ message }) => <li>{message}</li>))}</ul>
        </Notice>
      )}
      {warnings.length > 0 && <p className="hint no-print">{warnings.map(({ message }) => message).join(" ")}</p>}
      {unspent.length > 0 && (
        <p className="hint no-print">
          Left to spend: {unspent.map(({ budget, left }) => `${budget.label.toLowerCase()} ${shown(left)}`).join(", ")}
        </p>
      )}
    </>
  );
}
