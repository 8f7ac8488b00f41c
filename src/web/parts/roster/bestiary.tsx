import { type ReactNode, useState } from "react";
import { LIMITS } from "../../../table/limits.ts";
import { Button } from "../../ui/controls/button.tsx";
import { NumberField, TextField } from "../../ui/controls/field.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { Section } from "../../ui/display/page.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { useTable } from "../context/table.ts";
import type { RosterSource } from "./roster.ts";

interface BestiaryProps {
  /** Those at the table who could still be picked. */
  readonly idle: readonly string[];
  readonly onPick: (who: RosterSource) => void;
}

/** Everyone who could be added to a fight: the game's creatures, those at the table, or one made up on the spot. */
export function Bestiary({ idle, onPick }: BestiaryProps): ReactNode {
  const { view, game } = useTable();
  const [search, setSearch] = useState("");
  const [improvising, setImprovising] = useState(false);
  const entryOf = (actor: string, text: string) => ({
    key: actor,
    name: view.actors[actor]?.name ?? "",
    text,
    who: { actor },
  });
  const all = [
    ...idle.flatMap((actor) => (view.actors[actor]?.place ? entryOf(actor, "On the map.") : [])),
    ...game.creatures.map(({ key, text }) => ({ key, name: key, text, who: { creature: key } })),
    ...idle.flatMap((actor) => (view.actors[actor]?.place ? [] : entryOf(actor, "At the table."))),
  ];
  const found = all.filter(({ name, text }) => `${name} ${text}`.toLowerCase().includes(search.trim().toLowerCase()));
  const improvise = (
    <Button small kind="quiet" icon="edit" onClick={() => setImprovising(true)}>
      Make one up
    </Button>
  );
  return (
    <Section level={3} title="Add" actions={improvise}>
      <TextField label="Search" hideLabel type="search" placeholder="Search" value={search} onChange={setSearch} />
      <ul className="fight-bestiary">
        {found.map(({ key, name, text, who }) => (
          <li key={key}>
            <button type="button" className="bare" onClick={() => onPick(who)}>
              <Icon name="plus" />
              <span>
                <b>{name}</b> <span className="hint">{text}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {found.length === 0 && <p className="hint">There is no such creature. You can make one up.</p>}
      {improvising && <Improvise first={search} onPick={onPick} onClose={() => setImprovising(false)} />}
    </Section>
  );
}

function Improvise({
  first,
  onPick,
  onClose,
}: Pick<BestiaryProps, "onPick"> & { first: string; onClose: () => void }): ReactNode {
  const asked = useTable().game.roles.improvise;
  const [name, setName] = useState(first);
  const [values, setValues] = useState(Object.fromEntries(asked.map((number) => [number.label, number.default])));

  function add(): void {
    onPick({ name: name.trim() || "Opponent", values });
    onClose();
  }

  const actions = (
    <Button type="submit" kind="primary">
      Add it
    </Button>
  );
  return (
    <Dialog title="Make up an opponent" onClose={onClose} onSubmit={add} enterMovesOn actions={actions}>
      <TextField
        label="Name"
        placeholder="Opponent"
        maxLength={LIMITS.name}
        value={name}
        onChange={setName}
        autoFocus
      />
      <div className="row">
        {asked.map(({ label }) => (
          <NumberField
            key={label}
            label={label}
            value={values[label]}
            onChange={(value) => setValues({ ...values, [label]: value })}
          />
        ))}
      </div>
    </Dialog>
  );
}
