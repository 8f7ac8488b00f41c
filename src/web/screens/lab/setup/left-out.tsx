import type { ReactNode } from "react";
import type { DataMap } from "../../../../game/document/data.ts";
import { memberName } from "../../../../lab/run/lineup.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Notice } from "../../../ui/display/notice.tsx";
import { memberOf } from "./setup.ts";
import type { SetupProps } from "./setup-form.tsx";

/** Says which of a table's characters are missing from the party, and offers to add them. */
export function LeftOut({ setup, change, unplayed }: SetupProps & { unplayed: readonly DataMap[] }): ReactNode {
  const { encounter } = setup;
  const [party] = encounter.sides;
  const fighting = encounter.sides.flatMap(({ members }) => members.map(memberName));
  const missing = unplayed
    .map((data) => memberOf(data, party?.members[0]))
    .filter((member) => !fighting.includes(memberName(member)));
  if (!party || missing.length === 0) return null;
  const sides = encounter.sides.with(0, { ...party, members: [...party.members, ...missing] });
  return (
    <Notice tone="warn">
      <div className="row">
        <p className="grow">
          Left out, because nobody plays them: {new Intl.ListFormat("en").format(missing.map(memberName))}.
        </p>
        <Button small onClick={() => change({ encounter: { ...encounter, sides } })}>
          Add to the party
        </Button>
      </div>
    </Notice>
  );
}
