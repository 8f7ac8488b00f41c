import type { ReactNode } from "react";
import type { Encounter } from "../../../../game/model/encounter.ts";
import type { Game } from "../../../../game/model/game.ts";
import { usualFights } from "../../../../lab/run/simulate.ts";
import { LAB_LIMITS } from "../../../../lab/run/trial.ts";
import { withSetting } from "../../../../lab/vary/setting.ts";
import { OptionsForm } from "../../../parts/rules/options-form.tsx";
import { Select } from "../../../ui/controls/choice.tsx";
import { NumberField } from "../../../ui/controls/field.tsx";
import { Section } from "../../../ui/display/page.tsx";
import { type LabSetup, trialOf } from "./setup.ts";
import { SideForm } from "./side-form.tsx";

export interface SetupProps {
  readonly game: Game;
  readonly setup: LabSetup;
  readonly change: (change: Partial<LabSetup>) => void;
}

export function SetupForm(props: SetupProps & { encounters: readonly Encounter[] }): ReactNode {
  const { game, setup, change, encounters } = props;
  const { encounter } = setup;
  const placed = encounter.sides.some(({ members }) => members.some(({ at }) => at));

  function moveApart(distance: number): void {
    const moved = withSetting(game, trialOf(game, setup), "distance", String(distance));
    if (typeof moved !== "string") change({ encounter: moved.encounter });
  }

  return (
    <Section title="The encounter" className="lab-setup">
      <div className="stack">
        <Select
          label="Start from"
          value={String(encounters.findIndex(({ key }) => key === encounter.key))}
          choices={encounters.map(({ label }, index) => ({ value: String(index), label }))}
          onChange={(index) => change({ encounter: encounters[Number(index)] })}
        />
        {encounter.sides.map((side, index) => (
          <SideForm
            key={side.name}
            game={game}
            side={side}
            onChange={(next) => change({ encounter: { ...encounter, sides: encounter.sides.with(index, next) } })}
          />
        ))}
        <NumberField
          label={`Distance apart, by the ${game.unit}`}
          hint={placed && "Everyone starts at their place on the map. A distance replaces those places."}
          value={placed ? undefined : encounter.distance}
          min={0}
          max={1e6}
          onChange={moveApart}
        />
        <div className="lab-pair">
          <NumberField
            label="Fights"
            bare
            placeholder={usualFights([trialOf(game, setup)]).toLocaleString("en-US")}
            value={setup.fights}
            min={1}
            max={LAB_LIMITS.fights}
            onChange={(fights) => change({ fights: Math.round(fights) })}
            onClear={() => change({ fights: undefined })}
          />
          <NumberField
            label="Seed"
            bare
            placeholder="New each time"
            value={setup.seed}
            min={0}
            max={Number.MAX_SAFE_INTEGER}
            onChange={(seed) => change({ seed: Math.round(seed) })}
            onClear={() => change({ seed: undefined })}
          />
        </div>
        <Options {...props} />
      </div>
    </Section>
  );
}

export function Options({ game, setup, change }: SetupProps): ReactNode {
  const changed = Object.keys(setup.options).length;
  if (game.options.length === 0) return null;
  return (
    <details className="lab-more">
      <summary className="caps">The game’s options{changed > 0 && ` (${changed} set)`}</summary>
      <div className="stack">
        <OptionsForm options={game.options} values={setup.options} onChange={(options) => change({ options })} />
      </div>
    </details>
  );
}
