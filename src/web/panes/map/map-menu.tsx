import { type ReactNode, useState } from "react";
import { entrance, freePlace } from "../../../board/placement.ts";
import { PARTY } from "../../../table/fights/sides.ts";
import type { GameMap } from "../../../table/protocol/command.ts";
import { useTable } from "../../parts/context/table.ts";
import { present } from "../../parts/context/use-fight.ts";
import { asItStands } from "../../parts/roster/encounters.tsx";
import { NO_ROSTER, partyOf } from "../../parts/roster/roster.ts";
import { RosterDialog } from "../../parts/roster/roster-dialog.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Empty } from "../../ui/display/empty.tsx";
import { Menu } from "../../ui/overlays/menu.tsx";
import { MapDialog } from "./map-dialog.tsx";
import type { Arrival } from "./scenes/arrival.ts";

const MOST_NAMED = 8;

/** What the GM does to the map as a whole. Where there is none, it offers one. */
export default function MapMenu({ onArrive }: { onArrive: (arrival: Arrival) => void }): ReactNode {
  const table = useTable();
  const { view, send } = table;
  const { map, fight, actors } = view;
  const [editing, setEditing] = useState(false);
  const [adding, setAdding] = useState<Pick<Parameters<typeof RosterDialog>[0], "purpose" | "first">>();
  const absent = Object.keys(actors).filter(
    (id) => !actors[id]?.place && actors[id]?.away === undefined && !view.scene.isPicture,
  );
  const party = partyOf(table, PARTY).flatMap(({ who }) =>
    "actor" in who && absent.includes(who.actor) ? who.actor : [],
  );
  const everyone = !fight ? party : fight.placed ? [] : present(fight);

  /** Puts actors on the map. Those already there are sent too, so that a fight begun without the map moves onto it. */
  function bring(ids: readonly string[], on: GameMap): void {
    if (view.scene.fog === "sight" && !fight) {
      onArrive({ actors: ids });
      return;
    }
    const taken = Object.values(actors).flatMap(({ place }) => place ?? []);
    const tokens = ids.map((actor) => {
      const near = entrance(on, actors[actor]?.kind === "character");
      const to = actors[actor]?.place ?? freePlace(near, on, taken);
      taken.push(to);
      return { actor, to };
    });
    send({ type: "map.bring", tokens });
  }

  return (
    <>
      {map ? (
        <div className="map-gm row">
          {everyone.length > 0 && (
            <Button small kind="primary" onClick={() => bring(everyone, map)}>
              {fight ? "Put the fight on the map" : "Bring the party"}
            </Button>
          )}
          <Menu
            small
            icon="map"
            label="Set the scene"
            items={[
              { label: "Picture and grid…", onSelect: () => setEditing(true) },
              {
                label: fight ? "Latecomers…" : "Add creatures…",
                onSelect: () => setAdding({ purpose: fight ? "join" : "add", first: NO_ROSTER }),
              },
              fight
                ? { label: "End the fight", onSelect: () => send({ type: "fight.end" }) }
                : {
                    label: "Start a fight…",
                    onSelect: () => setAdding({ purpose: "fight", first: asItStands(table) }),
                  },
              ...absent
                .slice(0, MOST_NAMED)
                .map((id) => ({ label: `Put ${actors[id]?.name} on the map`, onSelect: () => bring([id], map) })),
            ]}
          >
            Scene
          </Menu>
        </div>
      ) : (
        <Empty
          title="There is no map"
          action={
            <Button kind="primary" icon="map" onClick={() => setEditing(true)}>
              Lay out a map
            </Button>
          }
        >
          A bare grid, or a picture of your own. Or drop a .dd2vtt file here, with its walls and doors. A fight works
          without one too.
        </Empty>
      )}
      {editing && <MapDialog onClose={() => setEditing(false)} />}
      {adding && <RosterDialog {...adding} onClose={() => setAdding(undefined)} />}
    </>
  );
}
