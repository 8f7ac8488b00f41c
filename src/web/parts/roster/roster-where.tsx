import type { ReactNode } from "react";
import type { Place } from "../../../board/place.ts";
import { lengthText } from "../../../rules/steps/action.ts";
import type { GameMap } from "../../../table/protocol/command.ts";
import { Segmented } from "../../ui/controls/choice.tsx";
import { NumberField } from "../../ui/controls/field.tsx";
import { MapEditor } from "../canvas/map-editor.tsx";
import { useTable } from "../context/table.ts";
import { colorOf } from "../context/use-fight.ts";
import { gridFor, membersOn, nameOf, placeOn, type Roster, type RosterMember, sidesIn } from "./roster.ts";

/** An encounter's map, and where everyone starts on it. */
export default function RosterWhere({
  roster,
  onChange,
}: {
  roster: Roster;
  onChange: (roster: Roster) => void;
}): ReactNode {
  const table = useTable();
  const { view } = table;
  const { map, distance } = roster;
  const members = map ? membersOn(map, roster) : [];
  const sides = sidesIn(roster);
  const maps = { none: null, table: view.map, own: roster.shelvedMap ?? gridFor(roster) };
  const where = !map ? "none" : map === view.map ? "table" : "own";
  const choices = [
    { value: "none", label: "No map" },
    { value: "table", label: "The table’s map", disabled: !view.map },
    { value: "own", label: "A map of its own" },
  ] as const;

  function place(id: string, to: Place): void {
    const moved = members[Number(id)];
    const rows = roster.rows.map((row) => ({
      ...row,
      places: members.filter((member) => member.row === row).map((member) => (member === moved ? to : member.place)),
    }));
    onChange({ ...roster, rows });
  }

  function setMap(next: GameMap | null): void {
    onChange({ ...roster, map: next, ...(map && where === "own" && { shelvedMap: map }) });
  }

  const tokens = members.map(({ row: { who, side, count, hidden }, index, place: at }: RosterMember, id) => {
    const seen = "actor" in who ? view.actors[who.actor] : undefined;
    const name = `${nameOf(table, who)}${count > 1 ? ` ${index + 1}` : ""}`;
    return {
      id: String(id),
      ...at,
      name,
      hidden,
      size: seen?.size ?? 1,
      portrait: seen?.portrait,
      color: colorOf(sides, side),
      movable: true,
    };
  });

  return (
    <>
      <div className="row bottom spread">
        <Segmented
          label="Where"
          hideLabel
          value={where}
          choices={choices}
          onChange={(choice) => setMap(maps[choice])}
        />
        {map && members.some(({ row, index }) => !placeOn(map, row.places[index])) && (
          <div className="row">
            <span className="hint">They start {lengthText(table, distance)} apart</span>
            <NumberField
              label="Distance apart"
              hideLabel
              min={1}
              max={1000}
              value={distance}
              onChange={(next) => onChange({ ...roster, distance: next })}
            />
          </div>
        )}
      </div>
      {map ? (
        <MapEditor map={map} onChange={setMap} tokens={tokens} onMove={place} />
      ) : (
        <p className="muted">
          Without a map you say where everyone is, and are asked for a distance only when a rule needs one.
        </p>
      )}
    </>
  );
}
