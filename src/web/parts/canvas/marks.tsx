import { type ReactNode, useState } from "react";
import { HALF } from "../../../board/grid.ts";
import type { Place } from "../../../board/place.ts";
import type { Ping } from "../../../table/protocol/messages.ts";
import { classes } from "../../ui/browser/classes.ts";
import type { Tone } from "../../ui/display/notice.tsx";
import { useHappening, useTable } from "../context/table.ts";
import { lengthOf, type Round, type Stroke } from "./geometry.ts";
import { at } from "./token.tsx";

export interface Caption {
  readonly text: string;
  readonly tone?: Tone;
  /** Where a move turns on its way. */
  readonly corners?: readonly Place[];
}

const PING_SHOWN = 3500;

export function Line({ from, to, text, tone = "plain", corners = [] }: Stroke & Partial<Caption>): ReactNode {
  const [corner, ...later] = corners;
  if (corner) {
    return (
      <>
        <Line from={from} to={corner} tone={tone} />
        <Line from={corner} corners={later} {...{ to, text, tone }} />
      </>
    );
  }
  const turn = `${Math.atan2(to.y - from.y, to.x - from.x)}rad`;
  return (
    <>
      <div className={`map-line tone-${tone}`} style={{ ...at(from, lengthOf({ from, to })), rotate: turn }} />
      {text && <Label place={to} text={text} tone={tone} />}
    </>
  );
}

/** Distances are rounded, so it is drawn out to where they would round up. */
export function Circle({ center, radius, bulk = 0, kind }: Round & { kind: string }): ReactNode {
  return <div className={classes("map-at map-circle", kind)} style={at(center, 2 * (radius + bulk + HALF))} />;
}

function Label({ place, text, tone = "plain" }: Caption & { place: Place }): ReactNode {
  return (
    <span className={`map-at map-label tone-${tone}`} style={at(place)}>
      {text}
    </span>
  );
}

/** Each seat's latest ping, for a few seconds. */
export function Pings({ onPing }: { onPing: (place: Place) => void }): ReactNode {
  const { view } = useTable();
  const [pings, setPings] = useState<readonly Ping[]>([]);
  useHappening((ping) => {
    if (ping.type !== "ping") return;
    onPing(ping.at);
    setPings((shown) => [...shown.filter(({ by }) => by !== ping.by), ping]);
    setTimeout(() => setPings((shown) => shown.filter((other) => other !== ping)), PING_SHOWN);
  });
  return (
    <div role="status">
      {pings.map(({ by, at: place }) => (
        <div key={`${by} ${place.x} ${place.y}`}>
          <div className="map-at map-ping" style={at(place)} />
          <Label place={place} text={`${view.seats[by]?.name ?? by} points here`} tone="accent" />
        </div>
      ))}
    </div>
  );
}
