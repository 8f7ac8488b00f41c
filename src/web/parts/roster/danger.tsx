import type { ReactNode } from "react";
import { Button } from "../../ui/controls/button.tsx";
import { useTable } from "../context/table.ts";
import { openInLab } from "./handoff.ts";
import { dataOf, groupsOf, type Roster, sidesIn } from "./roster.ts";

/** Hands a fight to the lab, with the characters as they are just now. */
export function DangerButton({ roster }: { roster: Roster }): ReactNode {
  const table = useTable();

  function simulate(): void {
    const groups = groupsOf(roster);
    const sides = sidesIn(roster).map((name) => ({
      name,
      members: groups.flatMap(({ who, side, count = 1, place }) => {
        const data = side === name && dataOf(table, who);
        return data ? { data, count, at: place } : [];
      }),
    }));
    const unplayed = Object.values(table.view.actors).flatMap(({ kind, seat, data }) =>
      kind === "character" && seat === null && data ? [data] : [],
    );
    openInLab({ rules: table.view.rules, name: roster.name, distance: roster.distance, sides, unplayed });
  }

  return (
    <Button small kind="quiet" onClick={simulate}>
      How dangerous is this?
    </Button>
  );
}
