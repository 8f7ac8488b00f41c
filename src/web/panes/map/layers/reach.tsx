import { type ReactNode, useEffect, useState } from "react";
import { HALF, isOn, stepOf } from "../../../../board/grid.ts";
import type { Place } from "../../../../board/place.ts";
import { between } from "../../../../board/place.ts";
import type { Ground } from "../../../../board/walls/paths.ts";
import { lengthsTo } from "../../../../board/walls/paths.ts";
import type { Reach } from "../../../../combat/movement.ts";
import type { GameMap } from "../../../../table/protocol/command.ts";
import { Circle } from "../../../parts/canvas/marks.tsx";
import { Layer } from "./layer.tsx";

/** A long reach is drawn in larger steps, so that it is at most this many from its middle to its edge. */
const MOST_STEPS = 40;
/** In milliseconds, how long the search runs before the page gets a turn. */
const SLICE = 6;

type Outlines = Record<keyof Reach, string>;

interface ReachProps {
  readonly map: GameMap;
  readonly ground: Ground | undefined;
  readonly from: Place;
  readonly reach: Reach;
}

/** How far a combatant can go: two rings, or among walls the squares that it can get to. */
export function ReachLayer({ map, ground, from: { x, y }, reach: { acting, farthest } }: ReachProps): ReactNode {
  const [paths, setPaths] = useState<Outlines>();
  useEffect(() => {
    if (!ground) return;
    const search = squaresReached(ground, { x, y }, { acting, farthest });
    const work = (): void => {
      const end = performance.now() + SLICE;
      let step = search.next();
      while (!step.done && performance.now() < end) step = search.next();
      if (step.done) setPaths(step.value);
      else timer = setTimeout(work);
    };
    let timer = setTimeout(work);
    return () => clearTimeout(timer);
  }, [ground, x, y, acting, farthest]);

  if (ground) {
    return (
      paths && (
        <Layer map={map}>
          <path className="map-reach acting" d={paths.acting} />
          <path className="map-reach farthest" d={paths.farthest} />
        </Layer>
      )
    );
  }
  return (
    <>
      {farthest > acting && <Circle center={{ x, y }} radius={farthest} kind="farthest" />}
      {acting > 0 && <Circle center={{ x, y }} radius={acting} kind="acting" />}
    </>
  );
}

function* squaresReached(ground: Ground, from: Place, reach: Reach): Generator<undefined, Outlines> {
  const { grid } = ground.terrain;
  const step = stepOf(grid, 1) * Math.max(1, Math.ceil(reach.farthest / stepOf(grid, 1) / MOST_STEPS));
  const steps = Math.ceil(reach.farthest / step);
  const offsets = Array.from({ length: 2 * steps + 1 }, (_, index) => (index - steps) * step);
  const places = offsets
    .flatMap((down) => offsets.map((across) => ({ x: from.x + across, y: from.y + down })))
    .filter(
      (to) => isOn(grid, to) && between(from, to) <= reach.farthest && (ground.isKnown?.({ from: to, to }) ?? true),
    );
  const lengths = yield* lengthsTo(ground, from, reach.farthest + HALF, places);
  const paths = { acting: "", farthest: "" };
  for (const [index, { x, y }] of places.entries()) {
    const length = Math.round(lengths[index] ?? Infinity);
    if (length <= reach.farthest)
      paths[length > reach.acting ? "farthest" : "acting"] +=
        `M${x - step / 2} ${y - step / 2}h${step}v${step}h${-step}z`;
  }
  return paths;
}
