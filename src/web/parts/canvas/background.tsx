import { type CSSProperties, memo, type ReactNode } from "react";
import type { GameMap } from "../../../table/protocol/command.ts";
import { classes } from "../../ui/browser/classes.ts";
import { usePicture } from "./picture.ts";

/** Below this many pixels a square, only every fifth line is drawn. */
const CROWDED = 9;

/** The picture, and the grid over it. */
export const MapBackground = memo(function MapBackground({ map, zoom }: { map: GameMap; zoom: number }): ReactNode {
  const { width, height, square, picture } = map;
  const loaded = usePicture(picture?.id);
  let spacing = square;
  while (spacing * zoom < CROWDED) spacing *= 5;
  const lines = (extent: number, line: (at: number) => string): string =>
    Array.from({ length: Math.floor(extent / spacing) }, (_, index) => line((index + 1) * spacing)).join("");
  const size: CSSProperties = { width: width * zoom, height: height * zoom };
  return (
    <div className={classes("map-ground", !!loaded && "pictured")} style={size}>
      {picture && loaded && (
        <img
          src={loaded.url}
          alt=""
          decoding="async"
          draggable={false}
          style={{ left: picture.x * zoom, top: picture.y * zoom, width: (loaded.width / picture.scale) * zoom }}
        />
      )}
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <path d={lines(width, (x) => `M${x} 0V${height}`) + lines(height, (y) => `M0 ${y}H${width}`)} />
      </svg>
    </div>
  );
});
