import { useRef, useState } from "react";
import type { Place } from "../../../../board/place.ts";
import { straight } from "../../../../board/place.ts";
import { distanceFrom } from "../../../../board/walls/wall.ts";
import { LIMITS } from "../../../../table/limits.ts";
import type { Drawing } from "../../../../table/scenes/scene.ts";
import type { Stroke } from "../../../parts/canvas/geometry.ts";
import type { Gesture } from "../../../parts/canvas/gestures.ts";
import { useTable } from "../../../parts/context/table.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Segmented } from "../../../ui/controls/choice.tsx";
import { TextField } from "../../../ui/controls/field.tsx";
import { Layer, pathThrough } from "../layers/layer.tsx";
import type { Sketch, ToolParts } from "./tool.ts";
import { extended } from "./tool.ts";

const MODES = [
  { value: "pen", label: "Pen" },
  { value: "text", label: "Text" },
  { value: "eraser", label: "Eraser" },
] as const;

/** In squares. */
const ERASER = 0.5;

export function useDrawingTool({ map, scene, points, setPoints, finish }: Sketch): ToolParts {
  const { view, isGm } = useTable();
  const [mode, setMode] = useState<(typeof MODES)[number]["value"]>("pen");
  const [text, setText] = useState("");
  const bar = useRef<HTMLFormElement>(null);
  const erasable = Object.entries(view.scene.drawings).filter(([, { seat }]) => isGm || seat === view.me.id);

  function erase(places: readonly Place[]): void {
    const touched = erasable.filter(([, drawing]) =>
      places.some((place) => awayFrom(drawing, place) < ERASER * map.square),
    );
    if (touched.length > 0)
      finish({ type: "drawing.remove", scene, drawings: touched.slice(0, LIMITS.actors).map(([id]) => id) });
    else setPoints([]);
  }

  /** The text and its place can be given in either order. */
  function write(place: Place): void {
    if (text.trim() === "") {
      setPoints([place]);
      // The press that is ending has yet to give the focus to the map.
      setTimeout(() => bar.current?.querySelector<HTMLElement>("input:not([type])")?.focus());
      return;
    }
    finish({ type: "drawing.add", scene, kind: "text", points: [place], text: text.trim() });
    setText("");
  }

  const draw = (line: readonly Place[]): void => finish({ type: "drawing.add", scene, kind: "pen", points: line });
  const freehand = { drag: (stroke: Stroke) => setPoints((now) => extended(now, stroke)), cancel: () => setPoints([]) };
  const gestures: Record<typeof mode, Gesture> = {
    pen: {
      ...freehand,
      drop: (stroke) => draw(extended(points, stroke)),
      tap: ({ to }) => (points.length === 1 ? draw([...points, to]) : setPoints([to])),
    },
    text: { tap: ({ to }) => write(to) },
    eraser: { ...freehand, drop: (stroke) => erase(extended(points, stroke)), tap: ({ to }) => erase([to]) },
  };

  return {
    gesture: gestures[mode],
    mark: points.length > 0 && (
      <Layer map={map}>
        <path className={mode === "pen" ? "map-pen" : "map-draft chosen"} d={pathThrough(points)} />
      </Layer>
    ),
    bar: (
      <form
        ref={bar}
        className="map-bar row"
        onSubmit={(event) => {
          event.preventDefault();
          if (mode === "text" && points[0]) write(points[0]);
        }}
      >
        <Segmented
          label="Draw with"
          hideLabel
          value={mode}
          choices={MODES}
          onChange={(next) => {
            setMode(next);
            setPoints([]);
          }}
        />
        {mode === "text" && (
          <TextField
            label="Text to write"
            hideLabel
            placeholder={points.length > 0 ? "Type, then press Enter" : "Type, then tap the map"}
            maxLength={LIMITS.name}
            value={text}
            onChange={setText}
          />
        )}
        {mode === "eraser" && erasable.length > 0 && (
          <Button
            small
            onClick={() =>
              finish({ type: "drawing.remove", scene, drawings: erasable.slice(0, LIMITS.actors).map(([id]) => id) })
            }
          >
            {isGm ? "Erase everything" : "Erase all of mine"}
          </Button>
        )}
        <span className="hint">
          {mode === "eraser"
            ? `Tap or drag over ${isGm ? "a drawing" : "what you drew"}.`
            : "Everyone in this scene sees it."}
        </span>
      </form>
    ),
  };
}

function awayFrom({ kind, points }: Drawing, place: Place): number {
  const [center = place, edge = place] = points;
  const toRim = kind === "circle" ? Math.abs(straight(center, place) - straight(center, edge)) : Infinity;
  return Math.min(toRim, ...points.map((from, index) => distanceFrom({ from, to: points[index + 1] ?? from }, place)));
}
