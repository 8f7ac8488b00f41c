import { useState } from "react";
import type { FogShape } from "../../../../board/fog/shapes.ts";
import { gridCorner } from "../../../../board/grid.ts";
import type { Place } from "../../../../board/place.ts";
import { samePlace, straight } from "../../../../board/place.ts";
import { roundedPlace } from "../../../../board/walls/editing.ts";
import { LIMITS } from "../../../../table/limits.ts";
import type { Gesture } from "../../../parts/canvas/gestures.ts";
import { useTable } from "../../../parts/context/table.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Segmented } from "../../../ui/controls/choice.tsx";
import { Layer, pathThrough } from "../layers/layer.tsx";
import type { Sketch, ToolParts } from "./tool.ts";
import { extended } from "./tool.ts";

const DEEDS = [
  { value: "reveal", label: "Reveal" },
  { value: "cover", label: "Cover" },
] as const;

const SHAPES = [
  { value: "rectangle", label: "Rectangle" },
  { value: "polygon", label: "Polygon" },
  { value: "brush", label: "Brush" },
] as const;

const HINTS = {
  rectangle: "Drag, or tap two corners.",
  polygon: "Drag round it, or tap its corners.",
  brush: "Drag or tap.",
};

/** In squares: the brush's radius, and how near to a grid corner, or to a polygon's first, a tap counts as on it. */
const [BRUSH, NEAR] = [0.75, 0.25];

export function useFogTool({ map, scene, points, setPoints, finish }: Sketch): ToolParts {
  const { view } = useTable();
  const [deed, setDeed] = useState<(typeof DEEDS)[number]["value"]>("reveal");
  const [kind, setKind] = useState<(typeof SHAPES)[number]["value"]>("rectangle");
  const radius = BRUSH * map.square;
  const paint = (shape: FogShape, reveals = deed === "reveal"): void =>
    finish({ type: "fog.paint", scene, reveals, shape });
  const fill = (marked: readonly Place[]): void => paint({ kind, points: marked, radius });
  const isNear = (one: Place, other: Place): boolean => straight(one, other) < NEAR * map.square;
  const corner = (place: Place): Place =>
    isNear(place, gridCorner(place, map)) ? gridCorner(place, map) : roundedPlace(place);
  const [first, last = first] = points;
  /** The first corner of the last polygon that was begun by a tap. */
  const [tapped, setTapped] = useState<Place>();
  const hasCorners = first !== undefined && tapped !== undefined && samePlace(first, tapped);
  const cancel = (): void => setPoints([]);

  if (view.scene.fog === "none") {
    return {
      bar: (
        <div className="map-bar row">
          <span className="hint">Players see all of this map.</span>
          <Button small kind="primary" onClick={() => paint({ kind: "all", points: [] }, false)}>
            Cover it in fog
          </Button>
        </div>
      ),
    };
  }

  const freehand: Gesture = {
    cancel,
    drag: (stroke) => setPoints((now) => extended(now, stroke)),
    drop: (stroke) => fill(extended(points, stroke)),
  };
  const gestures: Record<typeof kind, Gesture> = {
    rectangle: {
      cancel,
      drag: ({ from, to }) => setPoints([corner(from), corner(to)]),
      drop: ({ from, to }) => fill([corner(from), corner(to)]),
      tap: ({ to }) => (points.length === 1 ? fill([...points, corner(to)]) : setPoints([corner(to)])),
    },
    polygon: {
      // Once a corner has been tapped, a drag pans to the next.
      ...(!hasCorners && freehand),
      tap({ to }) {
        if (first && points.length > 2 && isNear(first, corner(to))) return fill(points);
        setTapped(first ?? corner(to));
        setPoints([...points, corner(to)].slice(0, LIMITS.points));
      },
    },
    brush: { ...freehand, tap: ({ to }) => fill([to]) },
  };
  const outline =
    kind === "rectangle" && first && last
      ? [first, { x: last.x, y: first.y }, last, { x: first.x, y: last.y }, first]
      : points;

  return {
    gesture: gestures[kind],
    mark: first && (
      <Layer map={map}>
        <path
          className={kind === "brush" ? "map-draft brush" : "map-draft area"}
          style={kind === "brush" ? { strokeWidth: 2 * radius } : undefined}
          d={pathThrough(outline)}
        />
        <path className="map-draft chosen" d={pathThrough([first])} />
      </Layer>
    ),
    bar: (
      <div className="map-bar row">
        <Segmented label="Reveal or cover" hideLabel value={deed} choices={DEEDS} onChange={setDeed} />
        <Segmented
          label="Shape"
          hideLabel
          value={kind}
          choices={SHAPES}
          onChange={(next) => {
            setKind(next);
            cancel();
          }}
        />
        {kind === "polygon" && hasCorners && points.length > 2 ? (
          <Button small kind="primary" onClick={() => fill(points)}>
            Close the shape
          </Button>
        ) : (
          <Button small onClick={() => paint({ kind: "all", points: [] })}>
            {deed === "reveal" ? "Reveal all" : "Cover all"}
          </Button>
        )}
        <span className="hint">{HINTS[kind]}</span>
      </div>
    ),
  };
}
