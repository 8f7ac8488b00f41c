import type { ReactNode } from "react";
import { useMemo, useState } from "react";
import type { CommandOf } from "../../../table/protocol/command.ts";
import { reportOn } from "../../../table/sheets/travel/homecoming.ts";
import type { Homecoming } from "../../../table/sheets/travel/passport.ts";
import { Button } from "../../ui/controls/button.tsx";
import { joined } from "../../ui/display/list.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { safely } from "../context/safely.ts";
import { useTable } from "../context/table.ts";

/** Shows the GM what a character's copy would change. */
export default function HomecomingPrompt({ actor, homecoming }: { actor: string; homecoming: Homecoming }): ReactNode {
  const { view, game, send } = useTable();
  const isMine = homecoming.seat === view.me.id;
  const [isOpen, setOpen] = useState(isMine);
  const { name = "A character", data } = view.actors[actor] ?? {};
  const report = useMemo(
    () => (isOpen && data ? safely(() => reportOn(game, data, homecoming)) : undefined),
    [isOpen, game, data, homecoming],
  );
  const settle = (answer: CommandOf<"character.settle">["answer"]): unknown =>
    send({ type: "character.settle", actor, homecoming: homecoming.id, answer });
  const list = (lines: readonly string[]): ReactNode => (
    <ul>{joined(lines.map((line) => <li>{capitalized(line)}</li>))}</ul>
  );

  const actions = (
    <>
      <Button kind="quiet" onClick={() => settle("separate")}>
        Add as another character
      </Button>
      <Button onClick={() => settle("decline")}>Decline</Button>
      <Button kind="primary" disabled={!report} onClick={() => settle("accept")}>
        Accept the changes
      </Button>
    </>
  );
  return (
    <Notice tone="warn">
      <div className="row">
        <p className="grow" role="status">
          {isMine ? "You have" : `${view.seats[homecoming.seat]?.name ?? "A player"} has`} brought <b>{name}</b> back
          with changes.
        </p>
        <Button small kind="primary" onClick={() => setOpen(true)}>
          See what changed
        </Button>
      </div>
      {isOpen && (
        <Dialog title={`What changes for ${name}`} onClose={() => setOpen(false)} actions={actions}>
          {report ? list(report.changes) : <p>The rules cannot work out this copy.</p>}
          {report && report.clashes.length + report.problems.length > 0 && (
            <Notice tone="warn">{list([...report.clashes, ...report.problems])}</Notice>
          )}
          <p className="hint">All else that has happened to {name} here is kept.</p>
        </Dialog>
      )}
    </Notice>
  );
}

function capitalized(line: string): string {
  return line.charAt(0).toUpperCase() + line.slice(1);
}
