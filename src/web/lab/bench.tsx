import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { Encounter } from "../../game/encounter.ts";
import type { Game } from "../../game/game.ts";
import { classes } from "../ui/classes.ts";
import { Tabs } from "../ui/tabs.tsx";
import { Compare, type Compared } from "./compare.tsx";
import { OddsTables } from "./odds-tables.tsx";
import { Play, playOnce } from "./play.tsx";
import { blankEncounter, type Played, type Setup } from "./setup.ts";
import { SetupForm } from "./setup-form.tsx";
import { Sweep, type Swept } from "./sweep.tsx";
import { useWork } from "./use-work.ts";
import "./lab.css";

const STUDIES = [
  { value: "play", label: "Fights" },
  { value: "compare", label: "Compare" },
  { value: "sweep", label: "Sweep" },
  { value: "odds", label: "Odds" },
];

/** The whole lab for one game. A `given` encounter is played at once. */
export function Bench({ game, given }: { game: Game; given?: Setup | undefined }): ReactNode {
  const encounters = useMemo(
    (): Encounter[] => [
      ...(given ? [given.encounter] : []),
      ...game.encounters.filter(({ key }) => key !== given?.encounter.key),
      blankEncounter(),
    ],
    [game, given],
  );
  const [study, setStudy] = useState("play");
  const [setup, setSetup] = useState<Setup>(given ?? { encounter: encounters[0] as Encounter, options: {} });
  const props = { game, setup, change: (change: Partial<Setup>) => setSetup((before) => ({ ...before, ...change })) };

  // Kept here, so that a run goes on while another tab is open.
  const [plays, comparisons, sweeps] = [useWork<Played[]>(), useWork<Compared>(), useWork<Swept>()];
  const { start } = plays;
  useEffect(() => given && start(playOnce(game, given)), [start, game, given]);

  return (
    <Tabs label="What to find out" tabs={STUDIES} value={study} onChange={setStudy}>
      {study === "odds" ? (
        <OddsTables {...props} />
      ) : (
        <div className="lab">
          <SetupForm {...props} encounters={encounters} />
          <div className={classes("stack", given && "lab-answer-first")}>
            {study === "play" && <Play {...props} work={plays} />}
            {study === "compare" && <Compare {...props} work={comparisons} />}
            {study === "sweep" && <Sweep {...props} work={sweeps} />}
          </div>
        </div>
      )}
    </Tabs>
  );
}
