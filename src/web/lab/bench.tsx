import { type ReactNode, useMemo, useState } from "react";
import type { Encounter } from "../../game/encounter.ts";
import type { Game } from "../../game/game.ts";
import { Tabs } from "../ui/tabs.tsx";
import { Compare } from "./compare.tsx";
import { OddsTables } from "./odds-tables.tsx";
import { Play } from "./play.tsx";
import { blankEncounter, type Setup } from "./setup.ts";
import { SetupForm } from "./setup-form.tsx";
import { Sweep } from "./sweep.tsx";
import "./lab.css";

const STUDIES = [
  { value: "play", label: "Fights" },
  { value: "compare", label: "Compare" },
  { value: "sweep", label: "Sweep" },
  { value: "odds", label: "Odds tables" },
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
  const [atOnce, setAtOnce] = useState(given !== undefined);
  const [setup, setSetup] = useState<Setup>(given ?? { encounter: encounters[0] as Encounter, options: {} });
  const props = { game, setup, change: (change: Partial<Setup>) => setSetup((before) => ({ ...before, ...change })) };

  function open(next: string): void {
    setStudy(next);
    setAtOnce(false);
  }

  return (
    <Tabs label="What to find out" tabs={STUDIES} value={study} onChange={open}>
      {study === "odds" ? (
        <OddsTables {...props} />
      ) : (
        <div className="lab">
          <div className="lab-study stack">
            {study === "play" && <Play {...props} atOnce={atOnce} />}
            {study === "compare" && <Compare {...props} />}
            {study === "sweep" && <Sweep {...props} />}
          </div>
          <SetupForm {...props} encounters={encounters} />
        </div>
      )}
    </Tabs>
  );
}
