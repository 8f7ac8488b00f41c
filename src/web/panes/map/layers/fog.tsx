import { type ReactNode, useLayoutEffect, useRef } from "react";
import { BLOCK, rowsOfBlock } from "../../../../board/fog/block-text.ts";
import { cellsOf } from "../../../../board/fog/cells.ts";
import { blockKey } from "../../../../board/fog/region.ts";
import { sightFrom } from "../../../../board/fog/sight.ts";
import { eachSpan } from "../../../../board/fog/spans.ts";
import type { Place } from "../../../../board/place.ts";
import type { GameMap } from "../../../../table/protocol/command.ts";
import { terrainOf } from "../../../../table/scenes/ground.ts";
import { isInParty } from "../../../../table/scenes/party.ts";
import { wallsOf } from "../../../../table/state/scenes.ts";
import { useTable } from "../../../parts/context/table.ts";
import { covering } from "./layer.tsx";

/** How much of the ground the fog hides: for the GM, and for players where they have been but cannot see now. */
const THIN = { gm: 0.55, remembered: 0.45 };
const COLOR = "#17161c";

/** The fog, a pixel to a cell. The GM sees through it, unless looking `asPlayers`. */
export function FogLayer({ map, asPlayers }: { map: GameMap; asPlayers: boolean }): ReactNode {
  const { view } = useTable();
  const { fog, explored, range } = view.scene;
  const canvas = useRef<HTMLCanvasElement>(null);
  const terrain = asPlayers && fog === "sight" ? terrainOf(map, wallsOf(view)) : undefined;
  // As text, so that the fog is drawn again only when one of the party has moved.
  const eyes = JSON.stringify(
    Object.entries(view.actors).flatMap(([id, { place }]) => (terrain && place && isInParty(view, id) ? place : [])),
  );
  const { columns, rows, size } = cellsOf(map);

  useLayoutEffect(() => {
    const brush = canvas.current?.getContext("2d");
    if (!brush) return;
    brush.clearRect(0, 0, columns, rows);
    brush.fillStyle = COLOR;
    if (terrain) {
      brush.globalAlpha = THIN.remembered;
      brush.fillRect(0, 0, columns, rows);
      for (const eye of JSON.parse(eyes) as Place[]) {
        for (const [y, spans] of sightFrom(
          terrain,
          eye,
          Math.min(range ?? Infinity, (columns + rows) * size),
        ).entries()) {
          eachSpan(spans, (start, end) => brush.clearRect(start, y, end - start, 1));
        }
      }
    }
    brush.globalAlpha = asPlayers ? 1 : THIN.gm;
    for (let x = 0; x < columns; x += BLOCK) {
      for (let y = 0; y < rows; y += BLOCK) coverBlock(brush, { x, y }, explored[blockKey(x / BLOCK, y / BLOCK)]);
    }
  }, [columns, rows, size, explored, terrain, eyes, range, asPlayers]);

  const style = covering({ width: columns * size, height: rows * size });
  return <canvas ref={canvas} className="map-layer map-fog" width={columns} height={rows} style={style} />;
}

/** Fills what is not explored of one block. Rows that are alike are one object, and are filled at once. */
function coverBlock(brush: CanvasRenderingContext2D, { x, y }: Place, text: string | undefined): void {
  const rows = rowsOfBlock(text);
  for (let top = 0, bottom = 1; top < BLOCK; bottom++) {
    if (rows[bottom] === rows[top]) continue;
    eachSpan([0, ...(rows[top] ?? []), BLOCK], (start, end) =>
      brush.fillRect(x + start, y + top, end - start, bottom - top),
    );
    top = bottom;
  }
}
