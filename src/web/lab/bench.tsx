import { type ReactNode, useEffect, useEffectEvent, useMemo } from "react";
import type { DataMap } from "../../game/data.ts";
import type { Encounter } from "../../game/encounter.ts";
import type { Game } from "../../game/game.ts";
import { classes } from "../ui/classes.ts";
import { Tabs } from "../ui/tabs.tsx";
import { Compare, type Compared } from "./compare.tsx";
import { LeftOut } from "./left-out.tsx";
import { OddsTables } from "./odds-tables.tsx";
import { Play, playOnce } from "./play.tsx";
import { blankEncounter, type Played, type Setup } from "./setup.ts";
import { SetupForm } from "./setup-form.tsx";
import { Sweep, type Swept } from "./sweep.tsx";
import { useKept } from "./use-kept.ts";
import { useSetup } from "./use-setup.ts";
import { useWork } from "./use-work.ts";
import "./lab.css";

const STUDIES = [
  { value: "play", label: "Fights" },
  { value: "compare", label: "Compare" },
  { value: "sweep", label: "Sweep" },
  { value: "odds", label: "Odds" },
];

/** A fight that a table has handed over. */
export interface Given extends Setup {
  readonly unplayed: readonly DataMap[];
}

/** The whole lab for one game. A `given` encounter is played at once. */
export function Bench({ game, given }: { game: Game; given?: Given | undefined }): ReactNode {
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
  const [plays, comparisons, sweeps] = [useWork<Played[]>(), useWork<Compared>(), useWork<Swept>()];
  const play = useEffectEvent(() => plays.start(playOnce(game, setup)));
  useEffect(() => given && play(), [given]);

  function addToParty(added: Partial<Setup>): void {
    change(added);
    plays.start(playOnce(game, { ...setup, ...added }));
  }

  return (
    <Tabs label="What to find out" tabs={STUDIES} value={study} onChange={setStudy}>
      {study === "odds" ? (
        <OddsTables {...props} />
      ) : (
        <div className="lab">
          <SetupForm {...props} encounters={encounters} />
          <div className={classes("stack", given && "lab-answer-first")}>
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
