import type { ReactNode } from "react";
import type { FightData } from "../../../combat/fight-data.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { useTable } from "../context/table.ts";

export function paneOfFight(fight: FightData | null): string {
  return fight?.placed ? "map" : "fight";
}

/** Calls a player back from another pane. */
export function YourTurn(): ReactNode {
  const { view, pane, openPane } = useTable();
  const active = view.actors[view.fight?.active ?? ""];
  if (active?.seat !== view.me.id || pane === "fight" || pane === "map") return null;
  return (
    <Notice>
      <div className="row nowrap">
        <p className="grow" role="status">
          <b>Your turn</b>, {active.name}.
        </p>
        <Button small kind="primary" onClick={() => openPane(paneOfFight(view.fight))}>
          To the fight
        </Button>
      </div>
    </Notice>
  );
}
