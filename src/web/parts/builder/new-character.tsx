import { type ReactNode, Suspense } from "react";
import { Button, type ButtonLook } from "../../ui/controls/button.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { useTable } from "../context/table.ts";
import { savedDrafts, storedProgress, tableKey } from "./state/progress.ts";

const TableBuilder = lazyPart(() => import("./table-builder.tsx"));

/** The way into the builder. */
export function NewCharacter(look: ButtonLook): ReactNode {
  const { id, view, setBuilding } = useTable();
  const begun = storedProgress(tableKey(id), savedDrafts(view.actors)).edits.length > 0;
  return (
    <Button icon={begun ? "edit" : "plus"} {...look} onClick={() => setBuilding({})}>
      {begun ? "Finish your character" : "New character"}
    </Button>
  );
}

/** The way back into it. */
export function Advance({ actor }: { actor: string }): ReactNode {
  const { setBuilding } = useTable();
  return (
    <Button small onClick={() => setBuilding({ actor })}>
      Advance
    </Button>
  );
}

/** Mounted apart from those buttons, which come and go as the table changes around whoever is building. */
export function OpenBuilder(): ReactNode {
  const { building, setBuilding, plays, actor } = useTable();
  const id = building?.actor;
  if (!building || (id !== undefined && !(plays(id) && actor(id)))) return null;
  return (
    <Suspense>
      <TableBuilder actor={id} onClose={() => setBuilding(undefined)} />
    </Suspense>
  );
}
