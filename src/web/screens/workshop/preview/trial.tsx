import { type ReactNode, Suspense, useMemo, useState } from "react";
import type { DataMap } from "../../../../game/document/data.ts";
import type { Game } from "../../../../game/model/game.ts";
import { loadActor } from "../../../../rules/state/load.ts";
import { safely } from "../../../parts/context/safely.ts";
import { Sheet } from "../../../parts/sheet/sheet.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { Select } from "../../../ui/controls/choice.tsx";
import { Notice } from "../../../ui/display/notice.tsx";
import { lazyPart } from "../../../ui/overlays/lazy-part.ts";
import { CheckTrial } from "./check-trial.tsx";

const Builder = lazyPart(async () => ({ default: (await import("../../../parts/builder/builder.tsx")).Builder }));

/** What is being tried. It is all names and data, so that it outlasts each new version of the game. */
export interface TrialChoices {
  readonly who?: string;
  readonly built?: DataMap;
  readonly check?: string;
  readonly inputs?: DataMap;
}

interface TrialProps {
  readonly id: string;
  readonly game: Game;
  readonly sample: DataMap;
  readonly side: "sheet" | "checks";
  readonly subject: TrialChoices;
  readonly onSubject: (subject: TrialChoices, rolling?: boolean) => void;
}

/** One character under the draft's rules: its sheet, or its checks. */
export function Trial({ id, game, sample, side, subject, onSubject }: TrialProps): ReactNode {
  const [building, setBuilding] = useState(false);
  const cast = [
    ...game.characters.map(({ key, data }) => ({ value: `character ${key}`, label: key, data })),
    ...(game.characters.length === 0 ? [{ value: "sample", label: "A random character", data: sample }] : []),
    ...(subject.built ? [{ value: "built", label: `${subject.built.name} (yours)`, data: subject.built }] : []),
    ...game.creatures.map(({ key, data }) => ({ value: `creature ${key}`, label: key, data })),
  ];
  const who = cast.find(({ value }) => value === subject.who) ?? cast[0];
  const data = who?.data ?? sample;
  const actor = useMemo(() => safely(() => loadActor(game, "tried", data)), [game, data]);

  function keep(built: DataMap): boolean {
    onSubject({ ...subject, built, who: "built" });
    return true;
  }

  return (
    <>
      <div className="row nowrap">
        <Select
          label="Character"
          hideLabel
          className="grow"
          value={who?.value}
          choices={cast}
          onChange={(value) => onSubject({ ...subject, who: value })}
        />
        <Button onClick={() => setBuilding(true)}>Try the builder</Button>
      </div>
      {!actor && <Notice tone="bad">These rules cannot be worked out for this character.</Notice>}
      {actor && side === "sheet" && (
        <Sheet actor={actor} onRoll={({ key }, inputs) => onSubject({ ...subject, check: key, inputs }, true)} />
      )}
      {actor && side === "checks" && (
        <CheckTrial
          actor={actor}
          chosen={subject.check}
          data={subject.inputs ?? {}}
          onChange={(check, inputs) => onSubject({ ...subject, check, inputs })}
        />
      )}
      <Suspense>
        {building && (
          <Builder game={game} storageKey={`workshop/${id}`} onDone={keep} onClose={() => setBuilding(false)} />
        )}
      </Suspense>
    </>
  );
}
