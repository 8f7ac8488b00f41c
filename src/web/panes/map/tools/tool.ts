import type { ReactNode, SetStateAction } from "react";
import type { Place } from "../../../../board/place.ts";
import { samePlace } from "../../../../board/place.ts";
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

/**
 * A freehand line with one more point. It starts afresh unless it began where the stroke did. When it gets too long
 * for a command, it loses every other point.
 */
export function extended(points: readonly Place[], { from, to }: Stroke): Place[] {
  const start = roundedPlace(from);
  const line = points[0] && samePlace(points[0], start) ? points : [start];
  return [...(line.length < LIMITS.points ? line : line.filter((_, index) => index % 2 === 0)), roundedPlace(to)];
}
