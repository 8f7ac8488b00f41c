import { type ReactNode, Suspense, useEffect, useRef, useState } from "react";
import { Announcer } from "../../panes/log/announcer.tsx";
import { LogPane } from "../../panes/log/log-pane.tsx";
import { Party } from "../../panes/party/party.tsx";
import { OpenBuilder } from "../../parts/builder/new-character.tsx";
import { useHappening, useTable } from "../../parts/context/table.ts";
import { paneOfFight } from "../../parts/turn/your-turn.tsx";
import { classes } from "../../ui/browser/classes.ts";
import { useMedia } from "../../ui/browser/media.ts";
import { Icon } from "../../ui/controls/icon.tsx";
import { Boundary } from "../../ui/display/boundary.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { Header } from "./header.tsx";
import { PANES, type Pane } from "./panes.tsx";
import { Prompts } from "./prompts.tsx";

const PARTY: Pane = { id: "party", label: "Party", icon: "party", Content: Party };
const MapDrop = lazyPart(() => import("../../panes/map/scenes/map-drop.tsx"), "gm");

const LOG: Pane = { id: "log", label: "Log", icon: "log", Content: LogPane, fills: true, kept: true };

/** One pane at a time on a phone. As the screen widens, first the log and then the party get a column of their own. */
export function Layout(): ReactNode {
  const table = useTable();
  const logBeside = useMedia("(min-width: 56rem)");
  const partyBeside = useMedia("(min-width: 76rem)");
  const panes = [...PANES, ...(partyBeside ? [] : [PARTY]), ...(logBeside ? [] : [LOG])].filter(
    (pane) => pane.offered?.(table) ?? true,
  );
  const current = panes.find((pane) => pane.id === table.pane) ?? panes[0];
  const logInSight = logBeside || current === LOG;
  const unread = useUnread(logInSight);
  const isMapNew = useNewScene(current?.id === "map");
  const [visited] = useState(new Set<Pane | undefined>());
  visited.add(current);
  useSceneChange();
  useFightStart();
  useAdventureStart();

  return (
    <div className="table">
      <Header />
      <Prompts />
      <Suspense>{table.isGm && <MapDrop />}</Suspense>
      <OpenBuilder />
      <div className="table-columns">
        {partyBeside && (
          <aside className="table-party" aria-label="Party">
            <Party />
          </aside>
        )}
        <main className="table-main">
          {logBeside && (
            <a className="table-skip button no-print" href="#say">
              Skip to the dice and chat
            </a>
          )}
          <nav className="table-nav" aria-label="Table" hidden={panes.length < 2}>
            {panes.map((pane) => (
              <button
                key={pane.id}
                type="button"
                className="tab"
                aria-current={pane === current}
                title={pane.id === "map" && isMapNew ? "A new scene" : undefined}
                onClick={() => table.openPane(pane.id)}
              >
                <Icon name={pane.icon} />
                {pane.label}
                {pane === LOG && unread && <span className="table-unread" role="img" aria-label="(new lines)" />}
                {pane.id === "map" && isMapNew && <span className="table-unread" />}
              </button>
            ))}
          </nav>
          {panes
            .filter((pane) => pane === current || (pane.kept && visited.has(pane)))
            .map((pane) => (
              <div
                key={pane.id}
                className={classes("table-pane", pane.fills && "fills")}
                data-pane={pane.id}
                hidden={pane !== current}
              >
                <Boundary>
                  <pane.Content />
                </Boundary>
              </div>
            ))}
        </main>
        {logBeside && (
          <aside className="table-log" aria-label="Log and dice">
            <LogPane />
          </aside>
        )}
      </div>
      <Announcer logInSight={logInSight} />
    </div>
  );
}

/** A table that has just been made from an adventure opens at its first page. */
function useAdventureStart(): void {
  const { openPane } = useTable();
  useEffect(() => {
    if (location.hash !== "#journal") return;
    history.replaceState(history.state, "", location.pathname + location.search);
    openPane("journal");
  }, [openPane]);
}

function useUnread(inSight: boolean): boolean {
  const { view } = useTable();
  const [unread, setUnread] = useState(false);
  useHappening((happening) => happening.type === "line" && happening.line.seat !== view.me.id && setUnread(true));
  if (unread && inSight) setUnread(false);
  return unread;
}

/** Whether a player has been brought to a map that they have yet to look at. */
function useNewScene(inSight: boolean): boolean {
  const { view, isGm } = useTable();
  const scene = view.map ? view.scene.id : undefined;
  const [seen, setSeen] = useState(scene);
  if (inSight && seen !== scene) setSeen(scene);
  return !isGm && seen !== scene;
}

function isTyping(): boolean {
  return document.activeElement?.matches(".table-pane :is(textarea, input:not([type]))") ?? false;
}

/** Turns a player to the map when their character is brought to one, unless that would interrupt their typing. */
function useSceneChange(): void {
  const { view, isGm, shown, openPane } = useTable();
  const scene = view.scene.id;
  const hasMap = view.map !== null;
  const isPlaying = !isGm && shown !== undefined;
  // Picking up a character can change the scene too, and then the player wants the sheet.
  const before = useRef({ scene, isPlaying });
  useEffect(() => {
    if (hasMap && before.current.isPlaying && before.current.scene !== scene && !isTyping()) openPane("map");
    before.current = { scene, isPlaying };
  }, [scene, hasMap, isPlaying, openPane]);
}

/** Turns to a fight as it starts, unless that would interrupt someone's typing. */
function useFightStart(): void {
  const { view, openPane } = useTable();
  const fighting = view.fight !== null;
  const stage = paneOfFight(view.fight);
  const wasFighting = useRef(fighting);
  useEffect(() => {
    if (fighting && !wasFighting.current && !isTyping()) openPane(stage);
    wasFighting.current = fighting;
  }, [fighting, stage, openPane]);
}
