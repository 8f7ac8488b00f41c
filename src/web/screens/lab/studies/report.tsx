import type { ReactNode } from "react";
import { useContext } from "react";
import type { Encounter } from "../../../../game/model/encounter.ts";
import type { Game } from "../../../../game/model/game.ts";
import type { Flaw } from "../../../../playtest/finding.ts";
import { markingMarkup } from "../../../../playtest/show/report-markup.ts";
import { ReportView } from "../../../parts/report/report-view.tsx";
import type { ReportWork } from "../../../parts/report/use-playtest.ts";
import { OWN_FILE } from "../../../parts/report/use-playtest.ts";
import { drawn } from "../../../parts/rulebook/marked-up.tsx";
import { IS_SITE } from "../../../ui/browser/site.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Empty } from "../../../ui/display/empty.tsx";
import type { LabSetup } from "../setup/setup.ts";
import { KeptUnder } from "../work/use-kept.ts";

interface LabReportProps {
  readonly game: Game;
  readonly setup: LabSetup;
  readonly work: ReportWork;
  /** Opens a finding's fight among the lab's other studies. */
  readonly onFight: (encounter: Encounter) => void;
}

export default function LabReport({ game, setup, work, onFight }: LabReportProps): ReactNode {
  const { options, seed = 1 } = setup;
  // A draft, a followed folder and a table's game are each kept under some other name than the id in their file.
  const name = useContext(KeptUnder) === game.id && !IS_SITE ? game.id : OWN_FILE;
  const actions = (flaw: Flaw): ReactNode => {
    const { fight } = flaw;
    return (
      <>
        {fight && (
          <Button small onClick={() => onFight(fight)}>
            {game.encounters.some(({ key }) => key === fight.key) ? "Open this fight" : "Open one of these fights"}
          </Button>
        )}
        {drawn(markingMarkup(flaw))}
      </>
    );
  };
  return (
    <ReportView
      work={work}
      label="Write the report"
      onRun={() => work.start({ doc: game.doc, options, name }, { seed })}
      actions={actions}
    >
      {!work.report && work.progress === undefined && (
        <Empty title="What is broken in this game?">
          The report reads every rule, works out the odds and plays the fights, with the options set under Fights. It
          takes up to a minute, and shows each finding as it comes.
        </Empty>
      )}
    </ReportView>
  );
}
