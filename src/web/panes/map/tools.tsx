import { type ReactNode, useState } from "react";
import { snapped } from "../../../board/grid.ts";
import { between, samePlace } from "../../../board/place.ts";
import { lengthText } from "../../../rules/steps/action.ts";
import type { GameMap } from "../../../table/protocol/command.ts";
import type { Round, Stroke } from "../../parts/canvas/geometry.ts";
import type { Gesture } from "../../parts/canvas/gestures.ts";
import { Circle, Line } from "../../parts/canvas/marks.tsx";
import { useTable } from "../../parts/context/table.ts";
import { IconButton } from "../../ui/controls/button.tsx";

const TOOLS = {
  pointer: "Select and move",
  place: "Place anyone, spending no movement",
  ruler: "Ruler",
  circle: "Circle",
  ping: "Ping",
} as const;
type ToolName = keyof typeof TOOLS;

interface Tool {
  readonly name: ToolName;
  readonly gesture: Gesture | undefined;
  /** What it has drawn. */
  readonly mark: ReactNode;
  readonly circle: Round | undefined;
  readonly buttons: ReactNode;
  putDown(): void;
}

/** The ruler and the circle are dragged, or tapped once at each end. Only a ping is seen by others. */
export function useTool(map: GameMap): Tool {
  const table = useTable();
  const [name, setName] = useState<ToolName>("pointer");
  const [stroke, setStroke] = useState<Stroke>();
  const length = stroke ? between(stroke.from, stroke.to) : 0;

  function choose(next: ToolName): void {
    setName(next === name ? "pointer" : next);
    setStroke(undefined);
  }

  function draw(drawn: Stroke): void {
    const [from, to] = [snapped(drawn.from, map), snapped(drawn.to, map)];
    setStroke((now) => (now && samePlace(now.from, from) && samePlace(now.to, to) ? now : { from, to }));
  }

  function ping({ to }: Stroke): void {
    table.send({ type: "map.ping", at: snapped(to, map) });
    setName("pointer");
  }

  const measure: Gesture = {
    drag: draw,
    tap: ({ to }) => draw({ from: stroke && length === 0 ? stroke.from : to, to }),
  };
  const gestures = { pointer: undefined, place: undefined, ruler: measure, circle: measure, ping: { tap: ping } };
  const circle = stroke && name === "circle" ? { center: stroke.from, radius: length } : undefined;
  const names = (Object.keys(TOOLS) as ToolName[]).filter(
    (tool) => tool !== "place" || (table.isGm && table.view.fight),
  );
  return {
    name,
    circle,
    gesture: gestures[name],
    putDown: () => choose("pointer"),
    mark: (
      <div role="status">
        {circle && <Circle {...circle} kind="area" />}
        {stroke && <Line {...stroke} text={lengthText(table, length)} tone="accent" />}
      </div>
    ),
    buttons: names.map((tool) => (
      <IconButton
        key={tool}
        small
        icon={tool}
        label={TOOLS[tool]}
        aria-pressed={tool === name}
        onClick={() => choose(tool)}
      />
    )),
  };
}
