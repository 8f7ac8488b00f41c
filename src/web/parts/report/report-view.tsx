import type { ReactNode } from "react";
import type { Flaw } from "../../../playtest/finding.ts";
import { findingMarkup, measuresMarkup } from "../../../playtest/show/report-markup.ts";
import { REPORT_STYLE, reportPage } from "../../../playtest/show/report-page.ts";
import { summaryText } from "../../../playtest/show/sections.ts";
import { download } from "../../ui/browser/files.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { drawn } from "../rulebook/marked-up.tsx";
import type { ReportWork } from "./use-playtest.ts";
import { OWN_FILE } from "./use-playtest.ts";
import "./report.css";

interface ReportViewProps {
  readonly work: ReportWork;
  /** The words on the button that starts it. */
  readonly label: string;
  readonly onRun: () => void;
  /** What can be done about a finding, set under it. */
  readonly actions: (flaw: Flaw) => ReactNode;
  readonly isNew?: (flaw: Flaw) => boolean;
  /** Set above the findings. */
  readonly children?: ReactNode;
}

/** A report as it is worked out, under the button that starts and stops it. */
export function ReportView({ work, label, onRun, actions, isNew, children }: ReportViewProps): ReactNode {
  const { asked, report, progress, error, isCanceled, cancel } = work;
  const isIdle = progress === undefined;
  return (
    <div className="stack">
      <style>{REPORT_STYLE}</style>
      <div className="report-run row">
        <Button kind={isIdle ? "primary" : "plain"} icon={isIdle ? "die" : "close"} onClick={isIdle ? onRun : cancel}>
          {isIdle ? label : "Cancel"}
        </Button>
        {!isIdle && <progress className="grow" aria-label="The report so far" value={progress} />}
        {!isIdle && <span className="numeric muted">{Math.floor(progress * 100)}%</span>}
        {isIdle && report && (
          <Button
            kind="quiet"
            icon="download"
            onClick={() => download(`${report.name} report.html`, reportPage(report))}
          >
            Save as a page
          </Button>
        )}
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
      <p role="status">
        {isCanceled && "Stopped before the end. "}
        {isIdle && report && summaryText(report)}
        {isIdle &&
          report &&
          !isCanceled &&
          !report.done.includes("worth") &&
          " This version’s fights have not been played."}
      </p>
      {children}
      {report && (
        <div className="report">
          {report.findings.length > 0 && (
            <section>
              <h2>Findings</h2>
              <ol className="report-findings">
                {report.findings.map((flaw) => (
                  <li key={flaw.text}>
                    {drawn(findingMarkup(flaw, isNew?.(flaw)))}
                    {actions(flaw)}
                  </li>
                ))}
              </ol>
              {asked?.name === OWN_FILE && (
                <p className="report-hint">
                  The commands are for a terminal, where {OWN_FILE} stands for the game’s file.
                </p>
              )}
            </section>
          )}
          {drawn(measuresMarkup(report, !isIdle))}
        </div>
      )}
    </div>
  );
}
