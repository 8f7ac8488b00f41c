import type { ReactNode } from "react";
import { useEffect, useRef, useState } from "react";
import { plainAbout } from "../../../game/model/about.ts";
import type { Member } from "../../../game/model/encounter.ts";
import type { Staged } from "../../../lab/run/trial.ts";
import type { Group } from "../../../table/protocol/command.ts";
import { isSame } from "../../../table/state/patch.ts";
import type { View } from "../../../table/visibility/view.ts";
import { Thread } from "../../ui/browser/thread.ts";
import { Button } from "../../ui/controls/button.tsx";
import type { SeatAtTable } from "../context/table.ts";
import { useTable } from "../context/table.ts";
import type { DangerChores } from "./danger-worker.ts";
import { openInLab } from "./handoff.ts";
import { amongWalls, dataOf, groupsOf, type Roster, sidesIn } from "./roster.ts";

/** Plays a fight many times, with the characters as they are just now, and says in a line how it went. */
export function DangerButton({ roster }: { roster: Roster }): ReactNode {
  const table = useTable();

  const [asked, setAsked] = useState<{ question: string; answer?: string }>();
  const thread = useRef<Thread<DangerChores>>(undefined);
  useEffect(() => () => thread.current?.stop(), []);
  const encounter = encounterOf(table, roster);

  async function ask(): Promise<void> {
    const question = JSON.stringify(encounter);
    setAsked({ question });
    thread.current?.stop();
    const worker = new Thread<DangerChores>(
      new Worker(new URL("./danger-worker.ts", import.meta.url), { type: "module" }),
    );
    thread.current = worker;
    const answer = await worker
      .ask((chores) => chores.danger(table.view.rules, encounter))
      .catch((error: Error) => error.message);
    worker.stop();
    setAsked({ question, answer });
  }

  function simulate(): void {
    const unplayed = Object.values(table.view.actors).flatMap(({ kind, seat, data }) =>
      kind === "character" && seat === null && data ? [data] : [],
    );
    openInLab({ rules: table.view.rules, encounter, unplayed });
  }

  // An answer holds only until someone's sheet or the roster changes.
  if (asked && asked.question === JSON.stringify(encounter)) {
    return (
      <p className="row small-text fight-danger">
        <span role="status">{asked.answer ?? "Playing it out…"}</span>
        <Button small kind="quiet" onClick={simulate} autoFocus>
          Open in the lab
        </Button>
      </p>
    );
  }

  return (
    <Button small kind="quiet" onClick={ask}>
      How dangerous is this?
    </Button>
  );
}

function encounterOf(table: SeatAtTable, roster: Roster): Staged {
  const groups = groupsOf(amongWalls(table, roster));
  const memberOf = ({ who, count = 1, hidden = false, place }: Group): Member[] => {
    const data = dataOf(table, who);
    const size = "actor" in who ? table.view.actors[who.actor]?.size : undefined;
    return data ? [{ data, count, hidden, size, at: place, tactics: "simple", fleeBelow: 0 }] : [];
  };
  const sides = sidesIn(roster).map((name) => ({
    name,
    members: groups.filter(({ side }) => side === name).flatMap(memberOf),
  }));
  return {
    ...plainAbout(roster.name, roster.name),
    distance: roster.distance,
    sides,
    layout: layoutOf(table.view, roster),
  };
}

/** The scene's walls, for a fight on its map. */
function layoutOf({ map, scene }: View, roster: Roster): Staged["layout"] {
  const walls = Object.values(scene.walls);
  return map && walls.length > 0 && isSame(roster.map, map) ? { grid: map, walls } : undefined;
}
