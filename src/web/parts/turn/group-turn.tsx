import type { ReactNode } from "react";
import { Suspense, useState } from "react";
import type { Fight } from "../../../combat/fight.ts";
import { Button } from "../../ui/controls/button.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";

const GroupDialog = lazyPart(() => import("./group-dialog.tsx"), "gm");

/** Offers the GM the turns of a whole group at once. Its dialog lasts for as long as the group has the turn. */
export function GroupTurn({ fight, small }: { fight: Fight; small: boolean | undefined }): ReactNode {
  const [openFor, setOpenFor] = useState<string>();
  const { active, round } = fight;
  const turn = active?.group === undefined || fight.decided ? undefined : `${round} ${active.side} ${active.group}`;
  // An undo brings the same turn back, and should not bring its dialog.
  if (openFor !== undefined && openFor !== turn) setOpenFor(undefined);
  if (turn === undefined) return null;
  const { length } = fight.actingGroup;
  return (
    <>
      {length > 1 && (
        <Button small={small} kind="primary" icon="party" onClick={() => setOpenFor(turn)}>
          All {length} act
        </Button>
      )}
      <Suspense>{openFor === turn && <GroupDialog onClose={() => setOpenFor(undefined)} />}</Suspense>
    </>
  );
}
