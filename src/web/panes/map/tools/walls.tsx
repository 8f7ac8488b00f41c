import { useState } from "react";
import { gridCorner } from "../../../../board/grid.ts";
import type { Place } from "../../../../board/place.ts";
import { samePlace, straight } from "../../../../board/place.ts";
import { roundedPlace } from "../../../../board/walls/editing.ts";
import type { Segment, Wall, WallKind } from "../../../../board/walls/wall.ts";
import { distanceFrom, pointAlong, shareAlong, TINY } from "../../../../board/walls/wall.ts";
import { find } from "../../../../table/state/state.ts";
import type { Stroke } from "../../../parts/canvas/geometry.ts";
import type { Gesture } from "../../../parts/canvas/gestures.ts";
import { useTable } from "../../../parts/context/table.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Checkbox, Segmented, Select } from "../../../ui/controls/choice.tsx";
import { Layer, pathThrough } from "../layers/layer.tsx";
import type { Sketch, ToolParts } from "./tool.ts";

const MODES = [
  { value: "draw", label: "Draw" },
  { value: "edit", label: "Edit" },
] as const;

const KINDS = [
  { value: "wall", label: "Wall" },
  { value: "shut", label: "Shut door" },
  { value: "open", label: "Open door" },
  { value: "locked", label: "Locked door" },
  { value: "secret", label: "Secret door" },
  { value: "window", label: "Window" },
] as const;

/** In squares: how near a wall pulls a point onto itself, how near a tap picks it, and how near a drag takes its end. */
const [PULL, PICK, GRIP] = [0.25, 0.5, 0.75];

export function useWallTool({ map, scene, points, setPoints, finish }: Sketch): ToolParts {
  const { view, send } = useTable();
  const { walls, fog } = view.scene;
  const [mode, setMode] = useState<(typeof MODES)[number]["value"]>("draw");
  const [kind, setKind] = useState<WallKind>("wall");
  const [snaps, setSnaps] = useState(true);
  const [picked, pick] = useState("");
  const chosen = mode === "edit" ? find(walls, picked) : undefined;
  const cancel = (): void => setPoints([]);
  const remove = (): unknown => send({ type: "wall.remove", scene, wall: picked });

  const nearest = (place: Place, reach: number, but?: Wall): [string, Wall] | undefined =>
    Object.entries(walls)
      .filter(([, wall]) => wall !== but && distanceFrom(wall, place) < reach * map.square)
      .sort(([, a], [, b]) => distanceFrom(a, place) - distanceFrom(b, place))[0];

  /** A wall's end pulls first, so that rooms close, and then a wall itself, so that a door lies along it. */
  function snap(place: Place): Place {
    const free = snaps ? gridCorner(place, map) : roundedPlace(place);
    const wall = nearest(place, PULL, chosen)?.[1];
    if (!wall) return free;
    const end = [wall.from, wall.to].find((it) => straight(it, place) < PULL * map.square);
    if (end) return end;
    return distanceFrom(wall, free) < TINY ? free : roundedPlace(pointAlong(wall, shareAlong(wall, place)));
  }

  function tapToDraw({ to: tapped }: Stroke): void {
    const [from, to] = [points[0], snap(tapped)];
    const goesOn = !from || (kind === "wall" && !samePlace(from, to));
    if (from && !samePlace(from, to)) send({ type: "wall.add", scene, walls: [{ kind, from, to }] });
    setPoints(goesOn ? [to] : []);
  }

  /** The chosen wall with the end that is nearer to the start of a drag moved. */
  function stretched(wall: Wall, { from, to }: Stroke): Segment {
    return { from: straight(wall.from, from) < straight(wall.to, from) ? wall.to : wall.from, to: snap(to) };
  }

  const drawing: Gesture = {
    cancel,
    tap: tapToDraw,
    drag: ({ from, to }) => setPoints([snap(from), snap(to)]),
    drop: ({ from, to }) => finish({ type: "wall.add", scene, walls: [{ kind, from: snap(from), to: snap(to) }] }),
  };
  const editing: Gesture = {
    tap: ({ to }) => pick(nearest(to, PICK)?.[0] ?? ""),
    ...(chosen && {
      cancel,
      remove,
      grips: (place) => [chosen.from, chosen.to].some((end) => straight(end, place) < GRIP * map.square),
      drag: (stroke) => setPoints(Object.values(stretched(chosen, stroke))),
      drop: (stroke) => finish({ type: "wall.set", scene, wall: picked, ...stretched(chosen, stroke) }),
    }),
  };

  return {
    gesture: mode === "draw" ? drawing : editing,
    mark: (
      <Layer map={map}>
        {chosen && <path className="map-draft chosen" d={pathThrough([chosen.from, chosen.to])} />}
        {points.length > 0 && <path className="map-draft chosen" d={pathThrough(points)} />}
      </Layer>
    ),
    bar: (
      <div className="map-bar row">
        <Segmented
          label="Draw or edit"
          hideLabel
          value={mode}
          choices={MODES}
          onChange={(next) => {
            setMode(next);
            cancel();
          }}
        />
        {mode === "draw" && <Select label="What to draw" hideLabel value={kind} choices={KINDS} onChange={setKind} />}
        {chosen && (
          <>
            <Select
              label="What it is"
              hideLabel
              value={chosen.kind}
              choices={KINDS}
              onChange={(next) => send({ type: "wall.set", scene, wall: picked, kind: next })}
            />
            <Button small icon="trash" onClick={remove}>
              Remove
            </Button>
          </>
        )}
        <Checkbox label="Snap to the grid" checked={snaps} onChange={setSnaps} />
        {fog !== "sight" && (
          <Button small onClick={() => send({ type: "scene.set", scene, fog: "sight" })}>
            Let walls block sight
          </Button>
        )}
        <span className="hint" role="status">
          {mode === "draw"
            ? "Drag, or tap each corner and the last twice."
            : chosen
              ? "Drag an end to move it."
              : "Tap a wall or a door."}
        </span>
      </div>
    ),
  };
}
