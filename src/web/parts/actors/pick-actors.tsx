import type { ReactNode } from "react";
import { IS_SITE } from "../../ui/browser/site.ts";
import { Checkbox } from "../../ui/controls/choice.tsx";
import { useTable } from "../context/table.ts";

interface PickActorsProps {
  readonly label: string;
  readonly among: readonly string[];
  readonly picked: readonly string[];
  readonly onChange: (picked: string[]) => void;
}

export function PickActors({ label, among, picked, onChange }: PickActorsProps): ReactNode {
  const { view } = useTable();
  const toggle = (id: string, on: boolean): void =>
    onChange(among.filter((it) => (it === id ? on : picked.includes(it))));
  return (
    <fieldset className="field">
      <legend className="label">{label}</legend>
      <div className="gm-picks">
        {among.map((id) => (
          <Checkbox
            key={id}
            label={view.actors[id]?.name ?? ""}
            checked={picked.includes(id)}
            onChange={(on) => toggle(id, on)}
          />
        ))}
      </div>
    </fieldset>
  );
}

/** The ids of the table's characters, and of those among them that someone plays. */
export function useParty(): { characters: string[]; played: string[] } {
  const { actors } = useTable().view;
  const characters = Object.keys(actors).filter((id) => actors[id]?.kind === "character");
  // On a published site, everyone is played from the one screen.
  return { characters, played: characters.filter((id) => IS_SITE || actors[id]?.seat !== null) };
}
