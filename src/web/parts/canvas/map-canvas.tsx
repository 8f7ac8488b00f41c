import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
} from "react";
import { snapped, stepOf } from "../../../board/grid.ts";
import type { Place } from "../../../board/place.ts";
import { samePlace } from "../../../board/place.ts";
import type { GameMap } from "../../../table/protocol/command.ts";
import { classes } from "../../ui/browser/classes.ts";
import { Button, IconButton } from "../../ui/controls/button.tsx";
import { MapBackground, WholePicture } from "./background.tsx";
import type { Viewport } from "./camera.ts";
import { viewportOf } from "./camera.ts";
import { lengthOf, type Stroke } from "./geometry.ts";
import { type Gesture, useGestures } from "./gestures.ts";
import { type Caption, Line, Pings } from "./marks.tsx";
import { Ghost, Token, TokenLayer, type TokenLook } from "./token.tsx";
import { useCamera } from "./use-camera.ts";
import "./controls.css";
import "./map.css";

interface BoardProps {
  readonly map: GameMap;
  readonly tokens: readonly TokenLook[];
  readonly selected?: string;
  readonly onSelect?: (id: string | undefined) => void;
  /** The token shows at its new place until what this returns has settled. */
  readonly onMove?: (id: string, to: Place) => unknown;
  readonly describeMove?: (token: TokenLook, to: Place) => Caption;
  /** A tool that takes every drag and tap. Enter is a tap on the focused token, or on the middle of the board. */
  readonly tool?: Gesture;
  /** Escape asks for the tool to be put down. */
  readonly onPutDown?: () => void;
  /** What Ctrl+Z does. */
  readonly onUndo?: () => void;
  /** It is the table's own map, on which pings show. */
  readonly shared?: boolean;
  /** For a screen that nobody touches: it has no controls, and does not pan to a token or a ping. */
  readonly still?: boolean;
  /** As this turns on, every token is brought into sight again, wherever the map had been dragged. */
  readonly isAlert?: boolean;
  readonly hasGrid?: boolean;
  /** Draws the picture in place of the whole one. */
  readonly picture?: (viewport: Viewport) => ReactNode;
  /** Draws controls on the map, over the tokens. They handle their own events. */
  readonly controls?: (viewport: Viewport) => ReactNode;
  /** Marks, drawn under the tokens. */
  readonly children?: ReactNode;
}

/** A move that is not made yet. One from the keys or a tap `waits` to be confirmed. */
interface Plan {
  readonly id: string;
  readonly to: Place;
  readonly waits: boolean;
}

const ARROWS = new Map([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);
const KEYS = {
  plain: "Arrow keys pan, or move the token that has the focus. Plus and minus zoom.",
  tool: "Enter marks the token that has the focus, or else the middle of the map. Arrow keys pan.",
};
const ZOOM = 1.3;
const ZOOMS = new Map([
  ["+", ZOOM],
  ["=", ZOOM],
  ["-", 1 / ZOOM],
]);
const PAN = 60;
const STRIDE = 5;
const FINGER = 22;

export function MapCanvas(props: BoardProps): ReactNode {
  const { map, tokens, selected, onSelect, onMove, describeMove, tool, onPutDown, shared, still, children } = props;
  const ref = useRef<HTMLDivElement>(null);
  const help = useId();
  const control = useCamera(ref, map, tokens, props.isAlert);
  const { x, y, zoom } = control.camera;
  const viewport = viewportOf(control.camera, control.size);
  const [plan, setPlan] = useState<Plan>();
  const find = (id: string | undefined): TokenLook | undefined => tokens.find((token) => token.id === id);
  const tokenAt = (target: EventTarget): TokenLook | undefined =>
    find((target as Element).closest<HTMLElement>("[data-token]")?.dataset.token);
  const mover = tokens.find(({ id, movable }) => movable && id === plan?.id);
  const caption = plan && mover && describeMove?.(mover, plan.to);

  const active = tokens.find((token) => token.active);
  const follow = useEffectEvent((id: string | undefined) => {
    const token = find(id);
    if (token && !still) control.show(token);
    setPlan((now) => (now?.waits ? undefined : now));
  });
  useEffect(() => follow(active?.id), [active?.id]);

  async function move(token: TokenLook, to: Place): Promise<void> {
    const sent = { id: token.id, to, waits: false };
    setPlan(sent);
    if (!samePlace(token, to)) await onMove?.(token.id, to);
    setPlan((now) => (now === sent ? undefined : now));
  }

  function begin(event: PointerEvent): Gesture {
    const byTouch = event.pointerType === "touch";
    const token = tokenAt(event.target) ?? (byTouch && !find(selected)?.movable ? nearFinger(event) : undefined);
    if (!token) return { tap: ({ to }) => tapGround(to, byTouch) };
    const tap = (): void => onSelect?.(token.id);
    if (!token.movable) return { tap };
    const end = ({ from, to }: Stroke): Place =>
      snapped({ x: token.x + to.x - from.x, y: token.y + to.y - from.y }, map, token.size);
    return {
      tap,
      drag(stroke) {
        const to = end(stroke);
        setPlan((now) => (now?.id === token.id && samePlace(now.to, to) ? now : { id: token.id, to, waits: false }));
      },
      drop: (stroke) => move(token, end(stroke)),
      cancel: () => setPlan(undefined),
    };
  }

  function nearFinger(event: PointerEvent): TokenLook | undefined {
    const from = control.placeOf(control.offsetOf(event));
    const away = (to: Place): number => lengthOf({ from, to }) * zoom;
    return tokens.filter((token) => away(token) < FINGER).sort((a, b) => away(a) - away(b))[0];
  }

  function tapGround(place: Place, byTouch: boolean): void {
    const token = find(selected);
    const goes = token?.movable && (token.active || byTouch);
    setPlan(goes ? { id: token.id, to: snapped(place, map, token.size), waits: true } : undefined);
    if (!goes) onSelect?.(undefined);
  }

  function press(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if ((ctrlKey || metaKey) && key === "z" && !shiftKey && !event.repeat && props.onUndo) {
      event.preventDefault();
      props.onUndo();
    }
    if (ctrlKey || metaKey || altKey) return;
    const [token, arrow, factor] = [tokenAt(event.target), ARROWS.get(key), ZOOMS.get(key)];
    const stride = shiftKey ? STRIDE : 1;
    // A tool marks the middle of the board, which must be able to stop in every square.
    const step = stride * (tool ? Math.min(PAN, zoom * map.square) : PAN);
    if (arrow && token?.movable && !tool) nudge(token, arrow, stride);
    else if (arrow) control.pan({ x: -arrow.x * step, y: -arrow.y * step });
    else if ((key === "Delete" || key === "Backspace") && tool?.remove) tool.remove();
    else if (factor) control.zoom(factor);
    else if (key === "0") control.fit();
    else if (key === "Escape" && plan) setPlan(undefined);
    else if (key === "Escape" && tool && onPutDown) onPutDown();
    else if (key === "Escape" && selected) onSelect?.(undefined);
    else if (key === "Enter" || key === " ") confirm(token);
    else return;
    event.preventDefault();
  }

  function nudge(token: TokenLook, arrow: Place, stride: number): void {
    const from = plan?.id === token.id ? plan.to : token;
    const step = stepOf(map, token.size) * stride;
    const to = snapped({ x: from.x + arrow.x * step, y: from.y + arrow.y * step }, map, token.size);
    setPlan({ id: token.id, to, waits: true });
    control.show(to);
  }

  function confirm(token: TokenLook | undefined): void {
    const place = { x: token?.x ?? x, y: token?.y ?? y };
    if (tool) tool.tap?.({ from: place, to: place });
    else if (plan?.waits && mover && (!token || token === mover)) move(mover, plan.to);
    else onSelect?.(token?.id);
  }

  const gestures = useGestures(control, tool, begin);
  const world = { "--unit": `${zoom}px`, translate: `${-x * zoom}px ${-y * zoom}px` } as CSSProperties;
  return (
    <div className="map-frame">
      <div
        ref={ref}
        className={classes("map-board", tool && "drawing")}
        role="application"
        aria-label="Map"
        aria-describedby={help}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it.
        tabIndex={0}
        onKeyDown={press}
        onFocus={({ target }) => {
          const token = target.matches(":focus-visible") && tokenAt(target);
          if (token) control.show(token);
        }}
        // A screen reader clicks with no pointer.
        onClick={({ detail, target }) => detail === 0 && confirm(tokenAt(target))}
        {...gestures}
      >
        <div className="map-world" style={world}>
          <MapBackground map={map} zoom={zoom} hasGrid={props.hasGrid ?? true}>
            {map.picture &&
              (props.picture ? props.picture(viewport) : <WholePicture picture={map.picture} zoom={zoom} />)}
          </MapBackground>
          {children}
          {plan && mover && <Line from={mover} to={plan.to} {...caption} />}
          <TokenLayer zoom={zoom}>
            {tokens.map((token) => (
              <Token key={token.id} {...token} selected={token.id === selected} />
            ))}
            {plan && mover && <Ghost token={mover} place={plan.to} />}
          </TokenLayer>
          {!tool && props.controls?.(viewport)}
          {shared && <Pings onPing={(place) => !still && control.show(place)} />}
        </div>
      </div>
      <p id={help} className="sr-only" role="status">
        {plan?.waits && caption ? `${caption.text}. Enter moves, and Escape cancels.` : KEYS[tool ? "tool" : "plain"]}
      </p>
      {plan?.waits && mover && (
        <div className="map-confirm row nowrap">
          <Button small kind="primary" onClick={() => move(mover, plan.to)}>
            Move here
          </Button>
          <IconButton small icon="close" label="Do not move" onClick={() => setPlan(undefined)} />
        </div>
      )}
      {!still && (
        <div className="map-tools map-zoom">
          <IconButton small icon="plus" label="Zoom in" onClick={() => control.zoom(ZOOM)} />
          <IconButton small icon="minus" label="Zoom out" onClick={() => control.zoom(1 / ZOOM)} />
          <IconButton small icon="fit" label="Fit to the screen" onClick={control.fit} />
        </div>
      )}
    </div>
  );
}
