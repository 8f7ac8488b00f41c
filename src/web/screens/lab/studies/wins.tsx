import type { ReactNode } from "react";
import type { Interval } from "../../../../lab/report/interval.ts";
import { percent } from "../../../../rulebook/format.ts";

/** Shares as bars, each with its 95% interval marked at its end. */
export function Wins({ rows }: { rows: readonly { readonly name: string; readonly wins: Interval }[] }): ReactNode {
  return (
    <ul className="lab-wins">
      {rows.map(({ name, wins: { value, low, high } }) => (
        <li key={name}>
          <span>{name}</span>
          <b>{percent(value)}</b>
          <span className="lab-bar">
            <span style={{ width: `${value * 100}%` }} />
            <span style={{ left: `${low * 100}%`, width: `${(high - low) * 100}%` }} />
          </span>
          <span className="hint">
            95% interval: {percent(low)} to {percent(high)}
          </span>
        </li>
      ))}
    </ul>
  );
}
