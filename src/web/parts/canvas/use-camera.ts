import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import type { Place } from "../../../board/place.ts";
import { samePlace } from "../../../board/place.ts";
import type { GameMap } from "../../../table/protocol/command.ts";
import { bounded, type Camera, framing, type Offset, panned, placeAt, showing, wholeMap, zoomed } from "./camera.ts";
import type { Size } from "./geometry.ts";

export interface CameraControl {
  readonly camera: Camera;
  /** The board's size, in pixels. */
  readonly size: Size;
  /** A pointer's place on the screen, from the middle of the board. */
  offsetOf(event: { clientX: number; clientY: number }): Offset;
  placeOf(offset: Offset): Place;
  pan(by: Offset): void;
  zoom(factor: number, about?: Offset): void;
  show(place: Place): void;
  /** Goes between the tokens and the whole map. */
  fit(): void;
}

const MIDDLE = { x: 0, y: 0 };
const WHEEL = { pixels: 0.002, pinch: 0.01, line: 20 };

/** It frames the tokens until someone touches the board, and from then on stays where it is put until `isAlert` turns on. */
export function useCamera(
  board: RefObject<HTMLElement | null>,
  map: GameMap,
  places: readonly Place[],
  isAlert = false,
): CameraControl {
  const size = useSize(board);
  const [held, setHeld] = useState<Camera>();
  const [shape, setShape] = useState(shapeOf(map));
  if (shape !== shapeOf(map)) {
    setShape(shapeOf(map));
    setHeld(undefined);
  }
  const [wasAlert, setWasAlert] = useState(isAlert);
  if (wasAlert !== isAlert) {
    setWasAlert(isAlert);
    if (isAlert) setHeld(undefined);
  }
  const [lastSize, setLastSize] = useState(size);
  if (lastSize !== size) {
    setLastSize(size);
    // A bar that comes or grows under the board must not move the map from under a finger.
    if (lastSize.width === size.width)
      setHeld((now) => now && panned(now, { x: 0, y: (lastSize.height - size.height) / 2 }));
  }
  const framed = framing(map, places, size);
  const camera = held ?? framed;
  const change = (next: (now: Camera) => Camera): void => setHeld((now) => bounded(next(now ?? framed), map));

  const control: CameraControl = {
    camera,
    size,
    offsetOf({ clientX, clientY }) {
      const box = board.current?.getBoundingClientRect();
      return box ? { x: clientX - box.left - box.width / 2, y: clientY - box.top - box.height / 2 } : MIDDLE;
    },
    placeOf: (offset) => placeAt(camera, offset),
    pan: (by) => change((now) => panned(now, by)),
    zoom: (factor, about = MIDDLE) => change((now) => zoomed(now, factor, about, map, size)),
    show(place) {
      if (!samePlace(camera, showing(camera, place, size))) change((now) => showing(now, place, size));
    },
    fit: () => setHeld(held ? undefined : wholeMap(map, size)),
  };

  const wheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL.line);
    const rate = event.ctrlKey && Math.abs(pixels) < 50 ? WHEEL.pinch : WHEEL.pixels;
    control.zoom(Math.exp(-pixels * rate), control.offsetOf(event));
  });
  // React listens to the wheel passively, which would let the page scroll too.
  useEffect(() => {
    const element = board.current;
    const listener = (event: WheelEvent): void => wheel(event);
    element?.addEventListener("wheel", listener, { passive: false });
    return () => element?.removeEventListener("wheel", listener);
  }, [board]);

  return control;
}

/** A key that refits the camera when it changes: the picture and its scale, or the map's size if it has no picture. */
function shapeOf({ picture, width, height }: GameMap): string {
  return picture ? `${picture.id} ${picture.scale}` : `${width} ${height}`;
}

function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 1, height: 1 });
  useLayoutEffect(() => {
    const { current } = element;
    if (!current) return;
    const measure = (): void => setSize({ width: current.clientWidth || 1, height: current.clientHeight || 1 });
    const observer = new ResizeObserver(measure);
    observer.observe(current);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}
