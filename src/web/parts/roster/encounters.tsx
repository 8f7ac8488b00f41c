import { type ReactNode, useState } from "react";
import { FOES, isPlayersOwn, onFightsSides, PARTY } from "../../../table/fights/sides.ts";
import { travelers } from "../../../table/scenes/party.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Empty } from "../../ui/display/empty.tsx";
import { Section } from "../../ui/display/page.tsx";
import { Menu } from "../../ui/overlays/menu.tsx";
import { ridersOf } from "../context/riders.ts";
import { type SeatAtTable, useTable } from "../context/table.ts";
import { DangerButton } from "./danger.tsx";
import {
  gridFor,
  groupsOf,
  NO_ROSTER,
  nameOf,
  partyOf,
  type Roster,
  rosterOf,
  rowOf,
  sidesIn,
  startOf,
} from "./roster.ts";
import { RosterDialog } from "./roster-dialog.tsx";
import "../actors/fight.css";
import "./roster.css";

/** The GM's prepared fights, and the way to a new one. */
export default function Encounters(): ReactNode {
  const table = useTable();
  const { view, send } = table;
  const creatures = Object.entries(view.actors).filter(([, { kind, seat }]) => kind === "creature" && seat === null);
  const [editing, setEditing] = useState<Roster>();
  const notes = view.gm?.scenes[view.scene.id]?.notes;
  const rosters = Object.entries(view.gm?.encounters ?? {}).map(([id, encounter]) => rosterOf(table, id, encounter));
  const prepare = (
    <Button small kind="quiet" icon="plus" onClick={() => setEditing({ ...NO_ROSTER, rows: partyOf(table, PARTY) })}>
      Prepare one
    </Button>
  );
  const start = (
    <>
      <Button kind="primary" icon="fight" onClick={() => setEditing(asItStands(table))}>
        Start a fight
      </Button>
      <Button title="Effects that are counted in turns run down by one." onClick={() => send({ type: "round.pass" })}>
        Let a round pass
      </Button>
      {creatures.length > 0 && (
        <Button onClick={() => send({ type: "creature.clear" })}>
          Clear away {creatures.length === 1 ? creatures[0]?.[1].name : `${creatures.length} creatures`}
        </Button>
      )}
    </>
  );
  return (
    <div className="stack">
      {!view.fight && (
        <Empty title="All is quiet" action={start}>
          Pick who fights and roll initiative{rosters.length > 0 && ", or start a prepared encounter"}.
        </Empty>
      )}
      {notes && (
        <Section title="This scene’s notes">
          <p className="prose small-text">{notes}</p>
        </Section>
      )}
      <Section title="Encounters" actions={prepare}>
        <ul className="fight-encounters">
          {rosters.map((roster) => (
            <Prepared key={roster.id} roster={roster} onEdit={() => setEditing(roster)} />
          ))}
        </ul>
        {rosters.length === 0 && (
          <p className="hint">Prepare a fight before the game, and start it in one click. Players never see it.</p>
        )}
      </Section>
      {editing && <RosterDialog purpose="fight" first={editing} onClose={() => setEditing(undefined)} />}
    </div>
  );
}

/** The party, and whatever stands on the map where no wall or fog hides it, each where it is. */
export function asItStands(table: SeatAtTable): Roster {
  const { actors, scene } = table.view;
  const map = scene.isPicture ? null : table.view.map;
  const hasParty = travelers(table.view).some((id) => actors[id]?.place);
  const lurking = Object.entries(actors).filter(
    ([, { kind, place, condition, unseen }]) =>
      kind === "creature" && place && condition !== "out" && !(unseen && hasParty),
  );
  const isFriend = (id: string): boolean => actors[id]?.kind === "character" || isPlayersOwn(table.view, id);
  const rows = [
    ...partyOf(table, PARTY),
    ...lurking.map(([actor]) => rowOf({ actor }, [actor, ...ridersOf(table, actor)].some(isFriend) ? PARTY : FOES)),
  ];
  const placed = rows.map((row) => ({
    ...row,
    places: ["actor" in row.who ? (actors[row.who.actor]?.place ?? undefined) : undefined],
  }));
  return { ...NO_ROSTER, map, rows: placed };
}

function Prepared({ roster, onEdit }: { roster: Roster; onEdit: () => void }): ReactNode {
  const table = useTable();
  const { view, send } = table;
  const { id = "", name, text, rows, map } = roster;
  const strangers = rows.filter(({ who }) => !("actor" in who));
  const cast = strangers.map(
    ({ who, count, hidden }) => `${nameOf(table, who)}${count > 1 ? ` ×${count}` : ""}${hidden ? " (hidden)" : ""}`,
  );
  const party = rows.filter((row) => !strangers.includes(row)).map(({ who }) => nameOf(table, who));
  const otherwise = { ...roster, map: map ? null : ((view.scene.isPicture ? null : view.map) ?? gridFor(roster)) };
  const opposed = sidesIn(roster).length > 1;

  function addToFight(): void {
    const groups = onFightsSides(view, groupsOf({ ...roster, map: null }));
    send({ type: "fight.join", groups: groups.filter(({ who }) => !("actor" in who)), grouped: true });
  }

  return (
    <li>
      <div className="row spread nowrap">
        <h3>{name}</h3>
        <Menu
          small
          label={`More for ${name}`}
          items={[
            { label: "Change it…", onSelect: onEdit },
            { label: "Delete it", danger: true, onSelect: () => send({ type: "encounter.remove", encounter: id }) },
          ]}
        />
      </div>
      <p className="small-text">
        <span className="caps accent">{cast.join(" · ")}</span>
        {!view.fight && party.length > 0 && <span className="muted"> against {party.join(", ")}</span>}
      </p>
      {text && !view.fight && <p className="prose small-text muted">{text}</p>}
      <div className="row">
        {view.fight ? (
          <Button small onClick={addToFight}>
            Add to this fight
          </Button>
        ) : (
          <>
            <Button small icon={map ? "map" : "fight"} disabled={!opposed} onClick={() => send(startOf(table, roster))}>
              Start
            </Button>
            <Button small disabled={!opposed} onClick={() => send(startOf(table, otherwise))}>
              {map ? "Start without its map" : "Start on a map"}
            </Button>
          </>
        )}
        {opposed ? <DangerButton roster={roster} /> : <p className="hint">It needs a character to meet it.</p>}
      </div>
    </li>
  );
}
