import type { ReactNode } from "react";
import { plainAbout } from "../../../game/model/about.ts";
import type { Encounter, Member } from "../../../game/model/encounter.ts";
import type { Group } from "../../../table/protocol/command.ts";
import { Button } from "../../ui/controls/button.tsx";
import type { SeatAtTable } from "../context/table.ts";
import { useTable } from "../context/table.ts";
import { openInLab } from "./handoff.ts";
import { dataOf, groupsOf, type Roster, sidesIn } from "./roster.ts";

/** Hands a fight to the lab, with the characters as they are just now. */
export function DangerButton({ roster }: { roster: Roster }): ReactNode {
  const table = useTable();

  function simulate(): void {
    const unplayed = Object.values(table.view.actors).flatMap(({ kind, seat, data }) =>
      kind === "character" && seat === null && data ? [data] : [],
    );
    openInLab({ rules: table.view.rules, encounter: encounterOf(table, roster), unplayed });
  }

  return (
    <Button small kind="quiet" onClick={simulate}>
      How dangerous is this?
    </Button>
  );
}

function encounterOf(table: SeatAtTable, roster: Roster): Encounter {
  const groups = groupsOf(roster);
  const memberOf = ({ who, count = 1, hidden = false, place }: Group): Member[] => {
    const data = dataOf(table, who);
    const size = "actor" in who ? table.view.actors[who.actor]?.size : undefined;
    return data ? [{ data, count, hidden, size, at: place, tactics: "simple", fleeBelow: 0 }] : [];
  };
  const sides = sidesIn(roster).map((name) => ({
    name,
    members: groups.filter(({ side }) => side === name).flatMap(memberOf),
  }));
  return { ...plainAbout(roster.name, roster.name), distance: roster.distance, sides };
}
