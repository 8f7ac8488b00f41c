import { type ReactNode, useMemo } from "react";
import type { Wall } from "../../../board/walls/wall.ts";
import type { GameMap } from "../../../table/protocol/command.ts";
import { wallsKnown } from "../../../table/scenes/ground.ts";
import type { Drawing } from "../../../table/scenes/scene.ts";
import { wallsOf } from "../../../table/state/scenes.ts";
import type { ById } from "../../../table/state/state.ts";
import { knownWalls, playersDrawings } from "../../../table/visibility/scene-view.ts";
import { useTable } from "../../parts/context/table.ts";
import { DrawingLayer } from "./layers/drawings.tsx";
import { FogLayer } from "./layers/fog.tsx";
import { WallLayer } from "./layers/walls.tsx";

interface Shown {
  readonly walls: ById<Wall>;
  readonly drawings: ById<Drawing>;
}

/** The walls and drawings to show. The GM can look at them `asPlayers`, from what players would be sent. */
export function useShown(map: GameMap, asPlayers: boolean): Shown {
  const { view, isGm } = useTable();
  const { scene } = view;
  return useMemo(() => {
    if (!isGm || !asPlayers) return { walls: wallsOf({ scene }), drawings: scene.drawings };
    const whole = { ...scene, map };
    return { walls: wallsKnown(knownWalls(whole)), drawings: playersDrawings(whole, view.me.id) };
  }, [scene, map, isGm, asPlayers, view.me.id]);
}

/** A scene's fog, walls and drawings. */
export function SceneLayers({ map, shown, asPlayers }: { map: GameMap; shown: Shown; asPlayers: boolean }): ReactNode {
  const { scene } = useTable().view;
  return (
    <>
      {scene.fog !== "none" && <FogLayer map={map} asPlayers={asPlayers} />}
      <WallLayer map={map} walls={shown.walls} openingsOnly={asPlayers && map.picture !== null} />
      <DrawingLayer map={map} drawings={shown.drawings} />
    </>
  );
}
