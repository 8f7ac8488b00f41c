import { type ComponentProps, type PointerEvent, useRef } from "react";
import type { Place } from "../../../board/place.ts";
import type { Offset } from "./camera.ts";
import { lengthOf, type Stroke } from "./geometry.ts";
import type { CameraControl } from "./use-camera.ts";

/** What one finger, or the mouse, does between going down and coming up. */
export interface Gesture {
  /** Without this, dragging pans. */
  readonly drag?: (stroke: Stroke) => void;
  readonly drop?: (stroke: Stroke) => void;
  readonly tap?: (stroke: Stroke) => void;
  readonly cancel?: () => void;
  /** Whether a drag from there is its own. Any other pans. */
  readonly grips?: (from: Place) => boolean;
  /** What the Delete key does. */
  readonly remove?: () => void;
}

interface Press {
  /** Without this the press is the tool's. */
  readonly gesture: Gesture | undefined;
  readonly start: Offset;
  /** Where it began on the map, which holds if the wheel zooms meanwhile. */
  readonly from: Place;
  moved: boolean;
}

/** A finger wanders this many pixels in a tap. */
const SLOP = 6;

/**
 * A second finger always pans and zooms, and so does any mouse button but the first. Any other press goes to the `tool`
 * as it is at each event, so that a drop knows what the drag has drawn. Without a tool, `begin` says what it does.
 */
export function useGestures(
  control: CameraControl,
  tool: Gesture | undefined,
  begin: (event: PointerEvent) => Gesture,
): ComponentProps<"div"> {
  function gestureOf(of: Press | undefined): Gesture {
    const gesture = (of && (of.gesture ?? tool)) ?? {};
    return of && gesture.grips?.(of.from) === false ? { tap: gesture.tap } : gesture;
  }
  const pointers = useRef(new Map<number, Offset>()).current;
  const press = useRef<Press>(undefined);
  const strokeOf = ({ from }: Press, at: Offset): Stroke => ({ from, to: control.placeOf(at) });

  function down(event: PointerEvent): void {
    const start = control.offsetOf(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, start);
    gestureOf(press.current).cancel?.();
    const plain = pointers.size === 1 && event.button === 0;
    press.current = {
      gesture: !plain ? {} : tool ? undefined : begin(event),
      start,
      from: control.placeOf(start),
      moved: !plain,
    };
    // The camera stops framing the tokens, so that it cannot shift under a drag.
    control.pan({ x: 0, y: 0 });
  }

  function move(event: PointerEvent): void {
    const [last, at, now] = [pointers.get(event.pointerId), control.offsetOf(event), press.current];
    if (!last || !now || (!now.moved && lengthOf({ from: now.start, to: at }) < SLOP)) return;
    now.moved = true;
    pointers.set(event.pointerId, at);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    const { drag } = gestureOf(now);
    if (other) pinch(other, last, at);
    else if (drag) drag(strokeOf(now, at));
    else control.pan({ x: at.x - last.x, y: at.y - last.y });
  }

  function pinch(still: Offset, last: Offset, at: Offset): void {
    const spread = (to: Offset): number => Math.max(1, lengthOf({ from: still, to }));
    control.pan({ x: (at.x - last.x) / 2, y: (at.y - last.y) / 2 });
    control.zoom(spread(at) / spread(last), { x: (still.x + at.x) / 2, y: (still.y + at.y) / 2 });
  }

  function up(event: PointerEvent): void {
    const now = press.current;
    if (!pointers.delete(event.pointerId) || !now) return;
    if (pointers.size === 0) press.current = undefined;
    const { cancel, drop, tap } = gestureOf(now);
    if (event.type === "pointercancel") cancel?.();
    else if (now.moved) drop?.(strokeOf(now, control.offsetOf(event)));
    else tap?.(strokeOf(now, now.start));
  }

  return { onPointerDown: down, onPointerMove: move, onPointerUp: up, onPointerCancel: up };
}
