import { type CSSProperties, memo, type ReactNode } from "react";
import type { Place } from "../../../board/place.ts";
import { classes } from "../../ui/browser/classes.ts";
import { Icon } from "../../ui/controls/icon.tsx";
import { joined } from "../../ui/display/list.tsx";
import { usePicture } from "./picture.ts";

/** All plain values, so that a token is drawn again only when one of them changes. */
export interface TokenLook extends Place {
  readonly id: string;
  readonly name: string;
  readonly size: number;
  /** The class that colors its side. */
  readonly color: string;
  readonly movable: boolean;
  readonly portrait?: string | null;
  /** Its side, health and effects, in words. */
  readonly state?: string;
  /** What is left of each of its health tracks, as in `0% 60%`, where this seat may know it. */
  readonly health?: string;
  readonly hurt?: boolean;
  readonly out?: boolean;
  readonly effects?: number;
  readonly hidden?: boolean;
  /** It is this one's turn. */
  readonly active?: boolean;
  /** It is inside a circle. */
  readonly caught?: boolean;
}

/** Puts something that has the class `map-at` on a place. */
export function at({ x, y }: Place, size = 0): CSSProperties {
  return { "--x": x, "--y": y, "--size": size } as CSSProperties;
}

/** A token on the map. It has no handlers of its own: the board handles its pointer and key events. */
export const Token = memo(function Token(look: TokenLook & { selected: boolean }): ReactNode {
  const { id, name, size, color, movable, state, health, hurt, out, effects, hidden, active, caught, selected } = look;
  const marks = Object.entries({ movable, out, unseen: hidden, active, caught }).map(([mark, on]) => !!on && mark);
  return (
    <button
      type="button"
      className={classes("map-at map-token", color, ...marks)}
      style={at(look, size)}
      data-token={id}
      aria-label={state ? `${name}: ${state}` : name}
      title={state ? `${name}: ${state}` : name}
      aria-pressed={selected}
    >
      <Face name={name} portrait={look.portrait} />
      {health ? (
        <span className="map-health">{joined(health.split(" ").map((width) => <span style={{ width }} />))}</span>
      ) : (
        hurt && <span className="map-hurt" />
      )}
      {!!effects && <span className="map-effects" data-text={effects} />}
      {out && <Icon name="close" />}
    </button>
  );
});

/** Where a token would be, if the move were made. */
export function Ghost({ token, place }: { token: TokenLook; place: Place }): ReactNode {
  return (
    <div className={classes("map-at map-token ghost", token.color)} style={at(place, token.size)}>
      <Face name={token.name} portrait={token.portrait} />
    </div>
  );
}

/** In pixels: one unit as tokens are laid out, and the least that a token shrinks to. */
const [LAID_OUT, LEAST] = [32, 22];

/** Tokens are laid out once and scaled as one, since laying out a hundred again makes zooming stutter. */
export function TokenLayer({ zoom, children }: { zoom: number; children: ReactNode }): ReactNode {
  const least = zoom >= LEAST ? 0 : Math.round((4 * LEAST) / zoom) / 4;
  const style = { "--unit": `${LAID_OUT}px`, "--least": least, scale: String(zoom / LAID_OUT) } as CSSProperties;
  return (
    <div className="map-tokens" style={style}>
      {children}
    </div>
  );
}

export function Face({ name, portrait }: { name: string; portrait?: string | null }): ReactNode {
  const picture = usePicture(portrait);
  if (picture) return <img className="map-face" src={picture.url} alt="" draggable={false} />;
  return <span className="map-face" data-text={initials(name)} />;
}

/** A token's initials. A numbered creature keeps its whole number, so "Wolf 12" is "W12". */
function initials(name: string): string {
  const words = name.trim().split(/\s+/);
  const [first = [], last = []] = [words[0], words.length > 1 ? words.at(-1) : ""].map((word) => [...(word ?? "")]);
  const number = /^\d+$/.test(last.join("")) ? last.join("") : undefined;
  return `${first[0] ?? ""}${number ?? last[0]?.toUpperCase() ?? first[1] ?? ""}`;
}
