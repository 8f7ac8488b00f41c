import { type ReactNode, useMemo } from "react";
import type { GameMap } from "../../../table/protocol/command.ts";
import { wallsKnown } from "../../../table/scenes/ground.ts";
import { wallsOf } from "../../../table/state/scenes.ts";
import { knownWalls, playersDrawings } from "../../../table/visibility/scene-view.ts";
import { useTable } from "../../parts/context/table.ts";
import { DrawingLayer } from "./layers/drawings.tsx";
import { FogLayer } from "./layers/fog.tsx";
import { WallLayer } from "./layers/walls.tsx";

/** A scene's fog, walls and drawings. The GM can look at them `asPlayers`, from what players would be sent. */
export function SceneLayers({ map, asPlayers }: { map: GameMap; asPlayers: boolean }): ReactNode {
  const { view, isGm } = useTable();
  const { scene } = view;
  const shown = useMemo(() => {
    if (!isGm || !asPlayers) return { walls: wallsOf({ scene }), drawings: scene.drawings };
    const whole = { ...scene, map };
    return { walls: wallsKnown(knownWalls(whole)), drawings: playersDrawings(whole, view.me.id) };
  }, [scene, map, isGm, asPlayers, view.me.id]);
  return (
    <>
      {scene.fog !== "none" && <FogLayer map={map} asPlayers={asPlayers} />}
      <WallLayer map={map} walls={shown.walls} doorsOnly={asPlayers && map.picture !== null} />
      <DrawingLayer map={map} drawings={shown.drawings} />
    </>
  );
}
