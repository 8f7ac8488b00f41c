import type { CSSProperties, ReactNode } from "react";
import { HALF } from "../../../../board/grid.ts";
import type { Place } from "../../../../board/place.ts";
import type { GameMap } from "../../../../table/protocol/command.ts";
import type { Size } from "../../../parts/canvas/geometry.ts";
import "./layers.css";

/** Makes something of the class `map-layer` cover the map. */
export function covering({ width, height }: Size): CSSProperties {
  return { width: `calc(${width} * var(--unit))`, height: `calc(${height} * var(--unit))` };
}

/** Shapes that are drawn in the map's own coordinates. */
export function Layer({ map, children }: { map: GameMap; children: ReactNode }): ReactNode {
  return (
    <svg
      className="map-layer"
      style={covering(map)}
      viewBox={`${-HALF} ${-HALF} ${map.width} ${map.height}`}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

/** An SVG path through some places. One place makes a dot. */
export function pathThrough(places: readonly Place[]): string {
  return `M${places.map(({ x, y }) => `${x} ${y}`).join("L")}h0`;
}
