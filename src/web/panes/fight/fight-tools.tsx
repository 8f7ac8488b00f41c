import { type ReactNode, useState } from "react";
import { useTable } from "../../parts/context/table.ts";
import { NO_ROSTER } from "../../parts/roster/roster.ts";
import { RosterDialog } from "../../parts/roster/roster-dialog.tsx";
import { Button } from "../../ui/controls/button.tsx";

/** What the GM does to the fight as a whole. */
export default function FightTools(): ReactNode {
  const { send } = useTable();
  const [adding, setAdding] = useState(false);
  return (
    <>
      <Button small kind="quiet" icon="plus" onClick={() => setAdding(true)}>
        Latecomers
      </Button>
      <Button small kind="quiet" onClick={() => send({ type: "fight.end" })}>
        End it
      </Button>
      {adding && <RosterDialog purpose="join" first={NO_ROSTER} onClose={() => setAdding(false)} />}
    </>
  );
}
