import type { ReactNode } from "react";
import { between } from "../../../../board/place.ts";
import { lengthText } from "../../../../rules/steps/action.ts";
import type { GameMap } from "../../../../table/protocol/command.ts";
import type { Drawing } from "../../../../table/scenes/scene.ts";
import type { ById } from "../../../../table/state/state.ts";
import { Circle, Line } from "../../../parts/canvas/marks.tsx";
import { at } from "../../../parts/canvas/token.tsx";
import { useTable } from "../../../parts/context/table.ts";
import { Layer, pathThrough } from "./layer.tsx";

export function DrawingLayer({ map, drawings }: { map: GameMap; drawings: ById<Drawing> }): ReactNode {
  const table = useTable();
  const all = Object.entries(drawings);
  const lines = all.flatMap(([, { kind, points }]) => (kind === "pen" ? pathThrough(points) : [])).join("");
  return (
    <>
      {lines && (
        <Layer map={map}>
          <path className="map-halo pale" d={lines} />
          <path className="map-pen" d={lines} />
        </Layer>
      )}
      {all.map(([id, { kind, points, text }]) => {
        const [from, to = from] = points;
        if (!from || !to || kind === "pen") return null;
        const length = between(from, to);
        return kind === "text" ? (
          <span key={id} className="map-at map-text" style={at(from)}>
            {text}
          </span>
        ) : (
          <div key={id}>
            {kind === "circle" && <Circle center={from} radius={length} kind="area" />}
            <Line from={from} to={to} text={lengthText(table, length)} tone="accent" />
          </div>
        );
      })}
    </>
  );
}
