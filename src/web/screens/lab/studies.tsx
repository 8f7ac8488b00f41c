import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import type { DataMap } from "../../../game/document/data.ts";
import type { Encounter } from "../../../game/model/encounter.ts";
import type { Game } from "../../../game/model/game.ts";
import { usePlaytest } from "../../parts/report/use-playtest.ts";
import { classes } from "../../ui/browser/classes.ts";
import { Boundary } from "../../ui/display/boundary.tsx";
import { Tabs } from "../../ui/display/tabs.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { LeftOut } from "./setup/left-out.tsx";
import { blankEncounter, type LabSetup, type PlayedTrial } from "./setup/setup.ts";
import { SetupForm } from "./setup/setup-form.tsx";
import { useSetup } from "./setup/use-setup.ts";
import { Compare, type Compared } from "./studies/compare.tsx";
import { OddsTables } from "./studies/odds-tables.tsx";
import { Play, playOnce } from "./studies/play.tsx";
import { Sweep, type Swept } from "./studies/sweep.tsx";
import { useKept } from "./work/use-kept.ts";
import { useWork } from "./work/use-work.ts";
import "./lab.css";

const LabReport = lazyPart(() => import("./studies/report.tsx"), "nobody");

const STUDIES = [
  { value: "play", label: "Fights" },
  { value: "compare", label: "Compare" },
  { value: "sweep", label: "Sweep" },
  { value: "odds", label: "Odds" },
  { value: "report", label: "Report" },
];

/** A fight that a table has handed over. */
export interface HandedFight extends LabSetup {
  readonly unplayed: readonly DataMap[];
}

/** The whole lab for one game. A `given` encounter is played at once. */
export function Studies({ game, given }: { game: Game; given?: HandedFight | undefined }): ReactNode {
  const encounters = useMemo(
    (): Encounter[] => [
      ...(given ? [given.encounter] : []),
      ...game.encounters.filter(({ key }) => key !== given?.encounter.key),
      blankEncounter(),
    ],
    [game, given],
  );
  const [study, setStudy] = useKept("study", "play");
  const [setup, change] = useSetup(game, encounters, given?.options ?? {});
  const props = { game, setup, change };

  // Kept here, so that a run goes on while another tab is open.
  const [plays, comparisons, sweeps] = [useWork<PlayedTrial[]>(), useWork<Compared>(), useWork<Swept>()];
  const play = useEffectEvent(() => plays.start(playOnce(game, setup)));
  useEffect(() => given && play(), [given]);

  const reporting = usePlaytest();
  // The button that opened a finding's fight is gone, and may have been far down the page.
  const [opened, setOpened] = useState<Encounter>();
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!opened) return;
    answer.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, [opened]);

  function openFight(fight: Encounter): void {
    // A duel that the report made up is in no list, so it becomes the user's own encounter.
    const encounter = encounters.find(({ key }) => key === fight.key) ?? { ...fight, key: "" };
    change({ encounter });
    plays.start(playOnce(game, { ...setup, encounter }));
    setStudy("play");
    setOpened({ ...encounter });
  }

  function addToParty(added: Partial<LabSetup>): void {
    change(added);
    plays.start(playOnce(game, { ...setup, ...added }));
  }

  return (
    <Tabs label="What to find out" tabs={STUDIES} value={study} onChange={setStudy}>
      {study === "odds" ? (
        <OddsTables {...props} />
      ) : study === "report" ? (
        <Boundary>
          <LabReport game={game} setup={setup} work={reporting} onFight={openFight} />
        </Boundary>
      ) : (
        <div className="lab">
          <SetupForm {...props} encounters={encounters} />
          <div ref={answer} tabIndex={-1} className={classes("stack", (given || opened) && "lab-answer-first")}>
            {given?.encounter.key === setup.encounter.key && (
              <LeftOut {...props} change={addToParty} unplayed={given.unplayed} />
            )}
            {study === "play" && <Play {...props} work={plays} />}
            {study === "compare" && <Compare {...props} work={comparisons} />}
            {study === "sweep" && <Sweep {...props} work={sweeps} />}
          </div>
        </div>
      )}
    </Tabs>
  );
}
