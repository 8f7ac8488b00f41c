import { memo, type ReactNode } from "react";
import type { LogLine } from "../../../table/state/journal-entry.ts";
import type { SeatAtTable } from "../../parts/context/table.ts";
import { Notes } from "../../parts/notes/note.tsx";
import { classes } from "../../ui/browser/classes.ts";
import { IconButton } from "../../ui/controls/button.tsx";
import { Tag } from "../../ui/display/notice.tsx";

interface LineProps {
  readonly line: LogLine;
  readonly undone: boolean;
  /** The GM’s name is set in a box, which no name can imitate. */
  readonly byGm: boolean;
  /** Given to the GM, for a line that can be undone. */
  readonly send: SeatAtTable["send"] | undefined;
}

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export const Line = memo(function Line({ line, undone, byGm, send }: LineProps): ReactNode {
  const { id, at, by, notes, audience, typed } = line;
  const day = DAY.format(at);
  return (
    <li className={classes("log-line", undone && "undone")}>
      <div className="log-by">
        <span>
          {byGm ? <Tag tone="accent">{by === "GM" ? by : `${by} (GM)`}</Tag> : by} ·{" "}
          {day !== DAY.format() && `${day}, `}
          {TIME.format(at)}
        </span>
        {typed && <Tag>Real dice</Tag>}
        {audience && <Tag tone="warn">{audience === "gm" ? "GM only" : "Blind"}</Tag>}
        {undone && <Tag>Undone</Tag>}
        {send && (
          <IconButton small icon="undo" label="Take this back" onClick={() => send({ type: "undo", entry: id })} />
        )}
      </div>
      <div className="log-notes">
        <Notes notes={notes} line={line} />
      </div>
    </li>
  );
});
