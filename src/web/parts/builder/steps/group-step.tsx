import { type ReactNode, useState } from "react";
import { nameKey, nearest } from "../../../../formula/suggest.ts";
import type { EntityType } from "../../../../game/model/sheet/entity-type.ts";
import type { Instance } from "../../../../rules/state/instance.ts";
import { LIMITS } from "../../../../table/limits.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { TextField } from "../../../ui/controls/field.tsx";
import { chooseOrToast } from "../state/choosing.ts";
import { useBuilder } from "../state/context.ts";
import { EntryRow, isTaken } from "./entry-row.tsx";
import { Findings } from "./findings.tsx";
import { Scores } from "./scores.tsx";

/** More entries than this get a search box. */
const MANY = 12;

export function GroupStep({ group }: { group: EntityType }): ReactNode {
  const { methods, purchases } = useBuilder().ledger.actor.game;
  const bought = purchases.some((purchase) => purchase.for === group);
  const scored = methods.some((method) => method.for === group);
  return (
    <>
      {scored && <Scores group={group} />}
      {(bought || !scored) && <Entries group={group} />}
      <Findings about={group} />
    </>
  );
}

function Entries({ group }: { group: EntityType }): ReactNode {
  const builder = useBuilder();
  const { actor } = builder.ledger;
  const [search, setSearch] = useState("");
  const all = actor.all(group).filter((instance) => !instance.entry?.hidden);
  // Taken entries are sorted first only once, on mount, so that rows do not move while the player is tapping.
  const [leading] = useState(() => new Set(all.filter(isTaken).map(({ id }) => id)));
  const place = ({ id, entry }: Instance): number => (leading.has(id) ? 1 : entry ? 2 : 0);
  const typed = search.trim();
  const near = typed && nearest(typed, group.entryNames());
  const found = all.filter(({ name }) => nameKey(name).includes(nameKey(typed)) || name === near);
  const told = actor.game.purchases.filter((purchase) => purchase.for === group && purchase.text);

  function add(): void {
    chooseOrToast(builder, { kind: "addEntry", group: group.key, name: typed });
    setSearch("");
  }

  return (
    <div className="stack">
      {told.length === 0 && group.about.text && <p className="hint">{group.about.text}</p>}
      {told.length > 0 && (
        <details className="small-text">
          <summary className="caps accent">What things cost</summary>
          {told.map(({ key, label, text }) => (
            <p key={key}>
              <b>{label}.</b> {text}
            </p>
          ))}
        </details>
      )}
      {(group.open || all.length > MANY) && (
        <TextField
          hideLabel
          type="search"
          label={`Search ${group.about.label.toLowerCase()}`}
          placeholder={group.open ? "Search, or name one of your own" : "Search"}
          maxLength={LIMITS.name}
          value={search}
          onChange={setSearch}
        />
      )}
      <ul className="builder-rows">
        {found
          .sort((a, b) => place(a) - place(b))
          .map((instance) => (
            <EntryRow key={instance.id} instance={instance} />
          ))}
      </ul>
      {group.open && typed !== "" && !actor.find(group, typed) ? (
        <div>
          <Button icon="plus" onClick={add}>
            Add “{typed}” as a new {group.one}
          </Button>
        </div>
      ) : (
        found.length === 0 && typed !== "" && <p className="muted">Nothing goes by that name.</p>
      )}
    </div>
  );
}
