import type { ReactNode, SetStateAction } from "react";
import type { Place } from "../../../../board/place.ts";
import { roundedPlace } from "../../../../board/walls/editing.ts";
import { LIMITS } from "../../../../table/limits.ts";
import type { Command, GameMap } from "../../../../table/protocol/command.ts";
import type { Round, Stroke } from "../../../parts/canvas/geometry.ts";
import type { Gesture } from "../../../parts/canvas/gestures.ts";

/** What a tool in hand adds to the map. */
export interface ToolParts {
  readonly gesture?: Gesture;
  /** What it is drawing. */
  readonly mark?: ReactNode;
  /** Its choices and its hint, under the map. */
  readonly bar?: ReactNode;
  /** A button on the map, for what has just been drawn. */
  readonly offer?: ReactNode;
  readonly circle?: Round | undefined;
}

/** What every tool is handed. Each works by taps as well as by dragging, and so by keyboard. */
export interface Sketch {
  readonly map: GameMap;
  readonly scene: string;
  /** The points that have been marked so far. Taking up another tool clears them. */
  readonly points: readonly Place[];
  setPoints(points: SetStateAction<readonly Place[]>): void;
  /** Sends a command, and shows the points until it has been answered. */
  finish(command: Command): void;
}

/** A freehand line with one more point. When it gets too long for a command, it loses every other one. */
export function extended(points: readonly Place[], { from, to }: Stroke): Place[] {
  const kept = points.length < LIMITS.points ? points : points.filter((_, index) => index % 2 === 0);
  return [...(kept.length > 0 ? kept : [roundedPlace(from)]), roundedPlace(to)];
}
