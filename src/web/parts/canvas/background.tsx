import { memo, type ReactNode } from "react";
import type { GameMap } from "../../../table/protocol/command.ts";
import { classes } from "../../ui/browser/classes.ts";
import type { Backdrop } from "./alignment.ts";
import type { Size } from "./geometry.ts";
import { usePicture } from "./picture.ts";

/** Below this many pixels a square, only every fifth line is drawn. */
const CROWDED = 9;

interface BackgroundProps {
  readonly map: GameMap;
  readonly zoom: number;
  readonly hasGrid: boolean;
  /** The picture. */
  readonly children: ReactNode;
}

export function MapBackground({ map, zoom, hasGrid, children }: BackgroundProps): ReactNode {
  let spacing = map.square;
  while (spacing * zoom < CROWDED) spacing *= 5;
  return (
    <div
      className={classes("map-ground", !!map.picture && "pictured")}
      style={{ width: map.width * zoom, height: map.height * zoom }}
    >
      {children}
      {hasGrid && <GridLines width={map.width} height={map.height} spacing={spacing} />}
    </div>
  );
}

const GridLines = memo(function GridLines({ width, height, spacing }: Size & { spacing: number }): ReactNode {
  const lines = (extent: number, line: (at: number) => string): string =>
    Array.from({ length: Math.floor(extent / spacing) }, (_, index) => line((index + 1) * spacing)).join("");
  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path d={lines(width, (x) => `M${x} 0V${height}`) + lines(height, (y) => `M0 ${y}H${width}`)} />
    </svg>
  );
});

/** A picture as it was uploaded, for the GM to fit a grid to. */
export function WholePicture({ picture, zoom }: { picture: Backdrop; zoom: number }): ReactNode {
  const loaded = usePicture(picture.id);
  const style = loaded && {
    left: picture.x * zoom,
    top: picture.y * zoom,
    width: (loaded.width / picture.scale) * zoom,
  };
  return loaded && <img src={loaded.url} alt="" decoding="async" draggable={false} style={style} />;
}
