import type { ReactNode } from "react";
import type { Field } from "../../game/field.ts";
import type { Actor } from "../../rules/actor.ts";
import { healthTracks, isHealth, type Track } from "../../rules/health.ts";
import type { Thing } from "../../rules/thing.ts";
import { labelFor } from "../../rules/working.ts";
import { shown } from "../ui/format.ts";
import { Meter } from "../ui/meter.tsx";
import { useSheet } from "./context.ts";
import { fieldsOf, reading } from "./reading.ts";
import { safely } from "./safely.ts";

/** The tracks that harm comes off, then the character's other ones. */
export function Tracks(): ReactNode {
  const { actor, inspect } = useSheet();
  const health = healthOf(actor).filter(({ thing, field }) => fieldsOf(thing).includes(field));
  const others = fieldsOf(actor).filter((field) => field.kind === "track" && !isHealth(actor, field));
  return (
    <div className="sheet-tracks">
      {[...health, ...others.map((field) => ({ thing: actor, field }))].map(({ thing, field }) => (
        <button key={`${thing.path}/${field.key}`} type="button" className="bare" onClick={() => inspect(thing, field)}>
          <span className="label">{labelFor(thing, field)}</span> <Level thing={thing} field={field} />
        </button>
      ))}
    </div>
  );
}

/** The tracks that harm comes off, in order. A later one is left out where it does not apply. */
export function healthOf(actor: Actor): Track[] {
  return healthTracks(actor).filter(({ thing, field }, index) => index === 0 || safely(() => thing.applies(field)));
}

/** Each track that harm comes off, named if there are several. */
export function Health({ actor }: { actor: Actor }): ReactNode {
  const tracks = healthOf(actor);
  return tracks.map(({ thing, field }) => (
    <Level key={`${thing.path}/${field.key}`} thing={thing} field={field} named={tracks.length > 1} />
  ));
}

/** Where a track stands: out of how much, in which band, and as a bar. */
export function Level({ thing, field, named }: Track & { named?: boolean }): ReactNode {
  const { max, bands } = field;
  const label = named ? labelFor(thing, field) : field.label;
  const level = safely(() => thing.number(field)) ?? 0;
  const most = max && safely(() => thing.number(max));
  const full = most ?? lastBand(field);
  const worn = wornOf(thing, field) ?? 0;
  const tone = !isHealth(thing, field) || worn <= 0.5 ? "accent" : "bad";
  return (
    <span className="sheet-level">
      {named && <span className="muted small-text">{label} </span>}
      <b>{reading(thing, field)}</b>
      <span className="muted">
        {most !== undefined && ` / ${shown(most)}`} {bands?.find(level)}
      </span>
      {!!full && <Meter label={label} value={level} max={full} tone={tone} />}
    </span>
  );
}

/** The share of a track that is used up, if it has an end. */
export function wornOf(thing: Thing, field: Field): number | undefined {
  return safely(() => {
    const full = field.max ? thing.number(field.max) : lastBand(field);
    if (!full) return undefined;
    const share = Math.max(0, Math.min(1, thing.number(field) / full));
    return field.goesUp ? share : 1 - share;
  });
}

/** A track with no top is drawn up to where its last band begins. */
function lastBand({ bands }: Field): number | undefined {
  const starts = bands?.rows.map(({ range }) => range?.low ?? 0) ?? [];
  return starts.length > 0 ? Math.max(...starts) : undefined;
}
