import { type ReactNode, useMemo } from "react";
import { HALF, isOn, stepOf } from "../../../../board/grid.ts";
import type { Place } from "../../../../board/place.ts";
import type { Ground } from "../../../../board/walls/paths.ts";
import { lengthsFrom } from "../../../../board/walls/paths.ts";
import type { Reach } from "../../../../combat/movement.ts";
import type { GameMap } from "../../../../table/protocol/command.ts";
import { Circle } from "../../../parts/canvas/marks.tsx";
import { Layer } from "./layer.tsx";

/** A long reach is drawn in larger steps, so that it is at most this many from its middle to its edge. */
const MOST_STEPS = 20;

interface ReachProps {
  readonly map: GameMap;
  readonly ground: Ground | undefined;
  readonly from: Place;
  readonly reach: Reach;
}

/** How far a combatant can go: two rings, or among walls the squares that it can get to. */
export function ReachLayer({ map, ground, from: { x, y }, reach: { acting, farthest } }: ReachProps): ReactNode {
  const paths = useMemo(
    () => ground && squaresReached(ground, { x, y }, { acting, farthest }),
    [ground, x, y, acting, farthest],
  );
  if (paths) {
    return (
      <Layer map={map}>
        <path className="map-reach acting" d={paths.acting} />
        <path className="map-reach farthest" d={paths.farthest} />
      </Layer>
    );
  }
  return (
    <>
      {farthest > acting && <Circle center={{ x, y }} radius={farthest} kind="farthest" />}
      {acting > 0 && <Circle center={{ x, y }} radius={acting} kind="acting" />}
    </>
  );
}

function squaresReached(ground: Ground, from: Place, reach: Reach): Record<keyof Reach, string> {
  const { grid } = ground.terrain;
  const step = stepOf(grid, 1) * Math.max(1, Math.ceil(reach.farthest / stepOf(grid, 1) / MOST_STEPS));
  const steps = Math.ceil(reach.farthest / step);
  const lengthOf = lengthsFrom(ground, from, reach.farthest + HALF);
  const paths = { acting: "", farthest: "" };
  for (let across = -steps; across <= steps; across++) {
    for (let down = -steps; down <= steps; down++) {
      const to = { x: from.x + across * step, y: from.y + down * step };
      const length = isOn(grid, to) ? Math.round(lengthOf(to)) : Infinity;
      if (length > reach.farthest) continue;
      paths[length > reach.acting ? "farthest" : "acting"] +=
        `M${to.x - step / 2} ${to.y - step / 2}h${step}v${step}h${-step}z`;
    }
  }
  return paths;
}
