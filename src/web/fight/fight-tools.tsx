import { type ReactNode, useState } from "react";
import { useTable } from "../table/context.ts";
import { Button } from "../ui/button.tsx";
import { NO_ROSTER } from "./roster.ts";
import { RosterDialog } from "./roster-dialog.tsx";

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
