import type { ReactNode } from "react";
import { Suspense } from "react";
import { Announcer } from "../../panes/log/announcer.tsx";
import { Log } from "../../panes/log/log.tsx";
import { Party } from "../../panes/party/party.tsx";
import { useTable } from "../../parts/context/table.ts";
import { paneOfFight } from "../../parts/turn/your-turn.tsx";
import { classes } from "../../ui/browser/classes.ts";
import { Boundary } from "../../ui/display/boundary.tsx";
import { Title } from "./header.tsx";
import { PANES } from "./panes.tsx";
import { ShownPage } from "./prompts.tsx";

/** A screen for the whole room, which nobody touches: the map or the fight when there is one, and always the log. */
export default function Tv(): ReactNode {
  const { view } = useTable();
  const pane = PANES.find(({ id }) => id === (view.fight ? paneOfFight(view.fight) : view.map && "map"));
  return (
    <div className="table table-tv">
      <header className="table-header">
        <Title />
      </header>
      <main className="table-columns">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
        <section className="table-party" aria-label="Party" tabIndex={0}>
          <Party />
        </section>
        {pane && (
          <div className={classes("table-pane", pane.fills && "fills")}>
            <Boundary>
              <pane.Content />
            </Boundary>
          </div>
        )}
        <div className={classes("table-log", !pane && "grow")}>
          <Log />
        </div>
        <Suspense>{view.showing && <ShownPage showing={view.showing} />}</Suspense>
      </main>
      <Announcer logInSight />
    </div>
  );
}
