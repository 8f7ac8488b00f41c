import { Fragment, type ReactNode, useRef, useState } from "react";
import { snapped } from "../../../../board/grid.ts";
import type { Place } from "../../../../board/place.ts";
import type { Command, GameMap } from "../../../../table/protocol/command.ts";
import type { Stroke } from "../../../parts/canvas/geometry.ts";
import { useTable } from "../../../parts/context/table.ts";
import { IconButton } from "../../../ui/controls/button.tsx";
import { useDrawingTool } from "./drawing.tsx";
import { useFogTool } from "./fog.tsx";
import { measuring } from "./measure.tsx";
import type { ToolParts } from "./tool.ts";
import { useWallTool } from "./walls.tsx";

const TOOLS = {
  pointer: "Select and move",
  place: "Place anyone, spending no movement",
  ruler: "Ruler",
  circle: "Circle",
  ping: "Ping",
  edit: "Draw",
  fog: "Fog",
  wall: "Walls and doors",
} as const;

type ToolName = keyof typeof TOOLS;

interface Tool extends ToolParts {
  readonly name: ToolName;
  readonly buttons: ReactNode;
  /** Drops what is half drawn, or else the tool itself. */
  putDown(): void;
}

export function useTool(map: GameMap): Tool {
  const table = useTable();
  const { view, isGm, send } = table;
  const [name, setName] = useState<ToolName>("pointer");
  const [points, setPoints] = useState<readonly Place[]>([]);
  /** What has been sent, which shows until the table has it. */
  const [sent, setSent] = useState<readonly ReactNode[]>([]);
  const sendings = useRef(0);

  function choose(next: ToolName): void {
    setName(next === name ? "pointer" : next);
    setPoints([]);
  }

  async function finish(command: Command): Promise<void> {
    const mark = <Fragment key={sendings.current++}>{tool.mark}</Fragment>;
    setSent((now) => [...now, mark]);
    setPoints([]);
    await send(command);
    setSent((now) => now.filter((other) => other !== mark));
  }

  function ping({ to }: Stroke): void {
    send({ type: "map.ping", at: snapped(to, map) });
    setName("pointer");
  }

  const sketch = { map, scene: view.scene.id, points, setPoints, finish };
  const parts: Record<ToolName, ToolParts> = {
    pointer: {},
    place: {},
    ruler: measuring(table, "ruler", sketch),
    circle: measuring(table, "circle", sketch),
    ping: { gesture: { tap: ping } },
    edit: useDrawingTool(sketch),
    fog: useFogTool(sketch),
    wall: useWallTool(sketch),
  };
  const tool = parts[name];
  const isOffered = (other: ToolName): boolean =>
    other === "place" ? isGm && view.fight !== null : isGm || (other !== "fog" && other !== "wall");
  return {
    ...tool,
    name,
    mark: (
      <>
        {sent}
        {tool.mark}
      </>
    ),
    putDown: () => (points.length > 0 && name !== "ruler" && name !== "circle" ? setPoints([]) : choose("pointer")),
    buttons: (Object.keys(TOOLS) as ToolName[])
      .filter(isOffered)
      .map((other) => (
        <IconButton
          key={other}
          small
          icon={other}
          label={TOOLS[other]}
          aria-pressed={other === name}
          onClick={() => choose(other)}
        />
      )),
  };
}
