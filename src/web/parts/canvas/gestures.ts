import { type ComponentProps, type PointerEvent, useRef } from "react";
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
}

interface Press {
  readonly gesture: Gesture;
  readonly start: Offset;
  moved: boolean;
}

/** A finger wanders this many pixels in a tap. */
const SLOP = 6;

/** A second finger always pans and zooms, and so does any mouse button but the first. */
export function useGestures(control: CameraControl, begin: (event: PointerEvent) => Gesture): ComponentProps<"div"> {
  const pointers = useRef(new Map<number, Offset>()).current;
  const press = useRef<Press>(undefined);
  const strokeOf = ({ start }: Press, at: Offset): Stroke => ({
    from: control.placeOf(start),
    to: control.placeOf(at),
  });

  function down(event: PointerEvent): void {
    const start = control.offsetOf(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, start);
    press.current?.gesture.cancel?.();
    const plain = pointers.size === 1 && event.button === 0;
    press.current = { gesture: plain ? begin(event) : {}, start, moved: !plain };
    // The camera stops framing the tokens, so that it cannot shift under a drag.
    control.pan({ x: 0, y: 0 });
  }

  function move(event: PointerEvent): void {
    const [last, at, now] = [pointers.get(event.pointerId), control.offsetOf(event), press.current];
    if (!last || !now || (!now.moved && lengthOf({ from: now.start, to: at }) < SLOP)) return;
    now.moved = true;
    pointers.set(event.pointerId, at);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) pinch(other, last, at);
    else if (now.gesture.drag) now.gesture.drag(strokeOf(now, at));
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
    if (event.type === "pointercancel") now.gesture.cancel?.();
    else if (now.moved) now.gesture.drop?.(strokeOf(now, control.offsetOf(event)));
    else now.gesture.tap?.(strokeOf(now, now.start));
  }

  return { onPointerDown: down, onPointerMove: move, onPointerUp: up, onPointerCancel: up };
}
