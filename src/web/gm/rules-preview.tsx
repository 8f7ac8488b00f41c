import { type ReactNode, useMemo } from "react";
import type { Doc } from "../../game/doc.ts";
import type { OptionValues } from "../../game/game.ts";
import { describeProblem } from "../../game/problem.ts";
import { changedRules, type Impact, impactOn, optionChanges } from "../../table/rule-change.ts";
import { gameOf } from "../../table/rules.ts";
import { orFault } from "../sheet/safely.ts";
import { useTable } from "../table/context.ts";
import { Notice } from "../ui/notice.tsx";

/** What another version of the game, or other options, would do to each character. It changes nothing. */
export function RulesPreview({ doc, options }: { doc?: Doc; options?: OptionValues }): ReactNode {
  const { view, game } = useTable();
  const next = useMemo(() => changedRules(view.rules, doc, options), [view.rules, doc, options]);
  if (!next.ok) {
    return (
      <Notice tone="bad">
        {next.problems.map(describeProblem).map((problem) => (
          <p key={problem}>{problem}</p>
        ))}
      </Notice>
    );
  }
  const characters = Object.entries(view.actors).filter(([, { kind }]) => kind === "character");
  return (
    <div className="stack tight">
      {optionChanges(game, gameOf(next.value)).map((change) => (
        <p key={change}>{change}</p>
      ))}
      <ul className="ruled">
        {characters.map(([id, { name, data }]) => (
          <li key={id} className="gm-impact">
            <b>{name}</b>
            <Changes impact={orFault(() => impactOn(data ?? {}, game, gameOf(next.value)))} />
          </li>
        ))}
      </ul>
      <p className="hint">Nothing on a sheet is erased, and you can undo the change.</p>
    </div>
  );
}

function Changes({ impact }: { impact: Impact | Error }): ReactNode {
  if (impact instanceof Error) return <p className="bad">{impact.message}</p>;
  const { values, setAside, problems } = impact;
  if (values.length + setAside.length + problems.length === 0)
    return <p className="muted">The sheet stays the same.</p>;
  return (
    <div>
      {values.map(({ label, from, to }) => (
        <p key={label}>
          {label}: {from} → <b>{to}</b>
        </p>
      ))}
      {setAside.length > 0 && <p className="warn">Kept, but no longer in the rules: {setAside.join(", ")}</p>}
      {problems.map((problem) => (
        <p key={problem} className="bad">
          {problem}
        </p>
      ))}
    </div>
  );
}
