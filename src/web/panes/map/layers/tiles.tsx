import { memo, type ReactNode, useEffect, useState } from "react";
import { BLOCK } from "../../../../board/fog/block-text.ts";
import type { Cells } from "../../../../board/fog/cells.ts";
import { cellsOf, inCells } from "../../../../board/fog/cells.ts";
import type { Blocks } from "../../../../board/fog/region.ts";
import { blockKey } from "../../../../board/fog/region.ts";
import type { Overlay } from "../../../../board/fog/shapes.ts";
import { HALF } from "../../../../board/grid.ts";
import { TINY } from "../../../../board/walls/wall.ts";
import type { GameMap } from "../../../../table/protocol/command.ts";
import { overlayOf, TILE, TOP_LEVEL } from "../../../../table/scenes/tiles.ts";
import type { Viewport } from "../../../parts/canvas/camera.ts";
import { request } from "../../../parts/connection/request.ts";
import { useKnown, useTable } from "../../../parts/context/table.ts";

/** In milliseconds. A tile that is only panned or zoomed past is not fetched. */
const SETTLING = 80;
const MOST_KEPT = 150;

const fetched = new Map<string, Promise<Blob | undefined>>();

interface TilesProps {
  readonly map: GameMap;
  readonly viewport: Viewport;
}

/** The part of the scene's picture that is on the screen, over a coarse copy of the whole that shows while it loads. */
export function PictureTiles({ map, viewport: { least, most, zoom } }: TilesProps): ReactNode {
  const { view, isGm } = useTable();
  const { picture } = map;
  if (!picture) return null;
  const { id: scene, fog, explored } = view.scene;
  const isMasked = !isGm && fog !== "none";
  const widest = Math.max(map.width - picture.x, map.height - picture.y) * picture.scale;
  const top = Math.max(0, Math.min(TOP_LEVEL, Math.ceil(Math.log2(widest / TILE))));
  // By the page's pixels and not the screen's, which spares a phone's data.
  const level = Math.max(0, Math.min(top, Math.round(Math.log2(picture.scale / zoom))));

  const span = (TILE * 2 ** level) / picture.scale;
  const indexes = (axis: "x" | "y", extent: number): number[] => {
    const first = Math.max(0, Math.floor((least[axis] + HALF - picture[axis]) / span));
    const end = Math.ceil((Math.min(extent, most[axis] + HALF) - picture[axis]) / span - TINY);
    return Array.from({ length: Math.min(end, 2 ** TOP_LEVEL) - first }, (_, index) => first + index);
  };
  const sharp = indexes("x", map.width).flatMap((column) =>
    indexes("y", map.height).map((row) => ({ level, column, row })),
  );

  return [...(level < top ? [{ level: top, column: 0, row: 0 }] : []), ...sharp].map((address) => {
    const overlay = overlayOf(picture, address);
    const mask = isMasked ? blocksUnder(overlay, cellsOf(map), explored) : "whole";
    const path = `${scene}/tiles/${address.level}/${address.column}/${address.row}`;
    const [left, up] = [(overlay.corner.x + HALF) * zoom, (overlay.corner.y + HALF) * zoom];
    const edges = { left: Math.floor(left), top: Math.floor(up), width: Math.ceil(overlay.size * TILE * zoom) + 1 };
    // The coarse copy is not fetched again at each step. The fog is drawn over it.
    const version = `${Object.values(picture)} ${address.level === level || !isMasked ? mask : ""}`;
    return mask !== "" && <Tile key={`${picture.id} ${path}`} {...{ path, version, ...edges }} />;
  });
}

/** A text that changes whenever the explored ground under a tile does, and is empty while there is none. */
function blocksUnder({ corner, size }: Overlay, cells: Cells, explored: Blocks): string {
  const { x, y } = inCells(cells, corner);
  const width = (size * TILE) / cells.size;
  let text = "";
  for (let column = Math.floor(x / BLOCK); column * BLOCK < Math.min(cells.columns, x + width); column++) {
    for (let row = Math.floor(y / BLOCK); row * BLOCK < Math.min(cells.rows, y + width); row++) {
      const key = blockKey(column, row);
      if (explored[key]) text += `${key}:${explored[key]};`;
    }
  }
  return text;
}

interface TileProps {
  readonly path: string;
  readonly version: string;
  readonly left: number;
  readonly top: number;
  readonly width: number;
}

const Tile = memo(function Tile({ path, version, ...style }: TileProps): ReactNode {
  const url = useTile(path, version);
  return url && <img src={url} alt="" draggable={false} style={style} />;
});

/** The last version stays until the next has come. One that could not be fetched is tried again when the link comes back. */
function useTile(path: string, version: string): string | undefined {
  const { id, key } = useTable();
  const isLive = useKnown("link") === "live";
  const [blob, setBlob] = useState<Blob>();
  const [url, setUrl] = useState<string>();

  useEffect(() => {
    if (!isLive) return;
    const name = `${key} ${path} ${version}`;
    let isWanted = true;
    const load = async (): Promise<void> => {
      const coming = fetched.get(name) ?? fetchTile(`/tables/${id}/scenes/${path}`, key);
      fetched.set(name, coming);
      if (fetched.size > MOST_KEPT) fetched.delete(fetched.keys().next().value ?? "");
      const got = await coming;
      // The server masks by the fog as it is when asked, so a reply that was overtaken may not be this version.
      if (!got || !isWanted) fetched.delete(name);
      else setBlob(got);
    };
    const timer = setTimeout(load, fetched.has(name) ? 0 : SETTLING);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [id, key, path, version, isLive]);

  useEffect(() => {
    if (!blob) return;
    const made = URL.createObjectURL(blob);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [blob]);
  return url;
}

async function fetchTile(path: string, key: string): Promise<Blob | undefined> {
  const answer = await request<Blob>(path, key, { blob: true, inBackground: true });
  return answer.ok ? answer.value : undefined;
}
