import type { ReactNode } from "react";

/** What most people do not need, behind one line. `summary` says how it stands while it is closed. */
export function Fold({ summary, children }: { summary?: string; children: ReactNode }): ReactNode {
  return (
    <details className="fold">
      <summary>
        <span className="caps accent">More</span> <span className="muted small-text">{summary}</span>
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
