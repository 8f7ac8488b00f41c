import { snapped } from "../../../../board/grid.ts";
import { between, samePlace } from "../../../../board/place.ts";
import { lengthText } from "../../../../rules/steps/action.ts";
import type { Stroke } from "../../../parts/canvas/geometry.ts";
import { Circle, Line } from "../../../parts/canvas/marks.tsx";
import type { SeatAtTable } from "../../../parts/context/table.ts";
import { Button } from "../../../ui/controls/button.tsx";
import type { Sketch, ToolParts } from "./tool.ts";

/** The ruler and the circle are dragged, or tapped once at each end. Others see one only when it is shown to them. */
export function measuring(
  table: SeatAtTable,
  kind: "ruler" | "circle",
  { map, scene, points, setPoints, finish }: Sketch,
): ToolParts {
  const [from, to] = points;
  const length = from && to ? between(from, to) : 0;
  const circle = from && kind === "circle" ? { center: from, radius: length } : undefined;

  function draw(drawn: Stroke): void {
    const [start, end] = [snapped(drawn.from, map), snapped(drawn.to, map)];
    if (!(from && to && samePlace(from, start) && samePlace(to, end))) setPoints([start, end]);
  }

  return {
    circle,
    gesture: { drag: draw, tap: (tap) => draw({ from: from && length === 0 ? from : tap.to, to: tap.to }) },
    mark: (
      <div role="status">
        {circle && <Circle {...circle} kind="area" />}
        {from && to && <Line from={from} to={to} text={lengthText(table, length)} tone="accent" />}
      </div>
    ),
    offer: length > 0 && (
      <div className="map-confirm">
        <Button small onClick={() => finish({ type: "drawing.add", scene, kind, points })}>
          Show everyone
        </Button>
      </div>
    ),
  };
}
