import type { ReactNode } from "react";
import { useTable } from "../context/table.ts";
import { rosterOf, startOf } from "../roster/roster.ts";
import { PageButton } from "./link-looks.tsx";

export default function EncounterButton({ id, label }: { id: string; label: string }): ReactNode {
  const table = useTable();
  const { view, send } = table;
  const encounter = view.gm?.encounters[id];
  if (!encounter) return label;
  const start = (): unknown =>
    send(
      view.fight
        ? { type: "fight.join", groups: [], encounter: id, grouped: true }
        : startOf(table, rosterOf(table, id, encounter)),
    );
  return (
    <PageButton icon="fight" onClick={start}>
      {view.fight ? "Add to the fight" : "Start the fight"}: {label}
    </PageButton>
  );
}
