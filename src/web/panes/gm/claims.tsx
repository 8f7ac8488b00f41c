import type { ReactNode } from "react";
import { attempt } from "../../parts/connection/request.ts";
import { useKnown, useTable } from "../../parts/context/table.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Notice } from "../../ui/display/notice.tsx";

/** Those who ask the GM for their seats back. */
export function Claims(): ReactNode {
  const { id, key } = useTable();
  const { claims, online } = useKnown("presence");
  const answer = (claim: string, approve: boolean): unknown =>
    attempt(`/tables/${id}/claims/${claim}`, key, { body: { approve } });
  return claims.map((claim) => (
    <Notice key={claim.id} tone="warn">
      <div className="row">
        <p className="grow" role="alert">
          Someone on a new device says they are <b>{claim.name}</b>
          {online.includes(claim.seat) && ", who is here already"}.
        </p>
        <Button small onClick={() => answer(claim.id, false)}>
          Refuse
        </Button>
        <Button small kind="primary" onClick={() => answer(claim.id, true)}>
          Let them in
        </Button>
      </div>
    </Notice>
  ));
}
