import { type ReactNode, useEffect } from "react";
import { hostKey } from "../../parts/connection/keys.ts";
import { useKnown, useTable } from "../../parts/context/table.ts";
import { IS_SITE } from "../../ui/browser/site.ts";
import { IconButton } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { Link } from "../../ui/controls/link.tsx";
import { useTitle } from "../../ui/display/page.tsx";
import { TableMenu } from "./table-menu.tsx";

export function Header(): ReactNode {
  const { view, isGm, send } = useTable();
  return (
    <header className="table-header">
      {hostKey() && (
        <Link href="/" className="wordmark" aria-label="All tables" title="All tables">
          <Icon name="die" />
        </Link>
      )}
      <Title />
      {isGm && (
        <>
          <IconButton
            icon="undo"
            label={view.undo ? `Undo: ${view.undo}` : "Undo"}
            disabled={!view.undo}
            onClick={() => send({ type: "undo" })}
          />
          <IconButton
            icon="redo"
            label={view.redo ? `Redo: ${view.redo}` : "Redo"}
            disabled={!view.redo}
            onClick={() => send({ type: "redo" })}
          />
        </>
      )}
      <TableMenu />
    </header>
  );
}

const PRIVATE = { gm: "Rolling in private", blind: "Rolling blind" };

/** The table's name, over the state of the link. */
export function Title(): ReactNode {
  const { view, game, audience } = useTable();
  const link = useKnown("link");
  const unsent = useKnown("unanswered");
  const stranded = link !== "live" && unsent > 0;
  useTitle(view.name);

  useEffect(() => {
    if (!stranded) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [stranded]);

  return (
    <div className="table-title">
      <h1>{view.name}</h1>
      <p>
        <span className={`table-link ${link}`} role="status">
          {link === "live"
            ? IS_SITE
              ? "Kept in this browser"
              : "Connected"
            : `Reconnecting…${stranded ? ` ${unsent} to send` : ""}`}
        </span>
        {audience !== "public" && <b className="warn"> · {PRIVATE[audience]}</b>}
        {view.me.role !== "tv" && ` · ${view.me.name}`}
        {game.name !== view.name && ` · ${game.name}`}
      </p>
    </div>
  );
}
