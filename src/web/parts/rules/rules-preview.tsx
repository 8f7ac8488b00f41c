import { type ReactNode, useMemo } from "react";
import type { DataMap } from "../../../game/document/data.ts";
import type { Doc } from "../../../game/document/doc.ts";
import { describeProblem } from "../../../game/document/problem.ts";
import type { OptionValues } from "../../../game/load/game.ts";
import { atOnce } from "../../../game/load/in-steps.ts";
import { labelOf } from "../../../game/model/about.ts";
import type { Game } from "../../../game/model/game.ts";
import { percent } from "../../../rulebook/format.ts";
import { changedRules, impactOn, optionChanges } from "../../../table/rules/rule-change.ts";
import { type RuleDifference, ruleDifferences } from "../../../table/rules/rule-diff.ts";
import { gameOf } from "../../../table/rules/rules.ts";
import { Notice } from "../../ui/display/notice.tsx";
import { orFault } from "../context/safely.ts";
import { useTable } from "../context/table.ts";

const MOST_RULES = 8;
const MOST_NAMED = 8;

/** What another version of the game, or other options, would do to the rules and to each character. It changes nothing. */
export function RulesPreview({ doc, options }: { doc?: Doc; options?: OptionValues }): ReactNode {
  const { view, game } = useTable();
  const next = useMemo(() => atOnce(changedRules(view.rules, doc, options)), [view.rules, doc, options]);
  if (!next.ok) {
    return (
      <Notice tone="bad">
        {next.problems.map(describeProblem).map((problem) => (
          <p key={problem}>{problem}</p>
        ))}
      </Notice>
    );
  }
  return <Preview before={game} after={gameOf(next.value)} />;
}

function Preview({ before, after }: { before: Game; after: Game }): ReactNode {
  const { actors } = useTable().view;
  const rules = useMemo(() => ruleDifferences(before, after), [before, after]);
  return (
    <div className="stack tight">
      {optionChanges(before, after).map((change) => (
        <p key={change}>{change}</p>
      ))}
      <RuleList rules={rules.slice(0, MOST_RULES)} />
      {rules.length > MOST_RULES && (
        <details>
          <summary>{rules.length - MOST_RULES} more</summary>
          <RuleList rules={rules.slice(MOST_RULES)} />
        </details>
      )}
      <ul className="ruled">
        {Object.entries(actors)
          .filter(([, { kind }]) => kind === "character")
          .map(([id, { name, data }]) => (
            <li key={id} className="gm-impact">
              <b>{name}</b>
              <Changes data={data} before={before} after={after} />
            </li>
          ))}
      </ul>
      <p className="hint">Nothing on a sheet is erased, and you can undo the change.</p>
    </div>
  );
}

function RuleList({ rules }: { rules: readonly RuleDifference[] }): ReactNode {
  return rules.map(({ name, how, details }) => (
    <p key={`${how} ${name}`}>
      {labelOf(how)}: <b>{name}</b> <span className="muted">{firstFew(details, "; ")}</span>
    </p>
  ));
}

function Changes({ data, before, after }: { data: DataMap | null; before: Game; after: Game }): ReactNode {
  const impact = useMemo(() => orFault(() => impactOn(data ?? {}, before, after)), [data, before, after]);
  if (impact instanceof Error) return <p className="bad">{impact.message}</p>;
  const { values, chances, setAside, problems } = impact;
  if (values.length + chances.length + setAside.length + problems.length === 0)
    return <p className="muted">The sheet stays the same.</p>;
  return (
    <div>
      {values.map(({ label, from, to }) => (
        <p key={label}>
          {label}: {from} → <b>{to}</b>
        </p>
      ))}
      {chances.map(({ rolls, from, to }) => (
        <p key={rolls[0]}>
          {firstFew(rolls, ", ")}: {percent(from)} → <b>{percent(to)}</b>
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

function firstFew(items: readonly string[], separator: string): string {
  const more = items.length - MOST_NAMED;
  return items.slice(0, MOST_NAMED).join(separator) + (more > 0 ? ` and ${more} more` : "");
}
