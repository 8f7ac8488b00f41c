import type { ReactNode } from "react";
import type { Field } from "../../game/field.ts";
import type { Thing } from "../../rules/thing.ts";
import { shown } from "../ui/format.ts";
import { Meter } from "../ui/meter.tsx";
import { useSheet } from "./context.ts";
import { fieldsOf, reading } from "./reading.ts";
import { safely } from "./safely.ts";

/** The character's own tracks, health first. */
export function Tracks(): ReactNode {
  const { actor, inspect } = useSheet();
  const { health } = actor.game.roles;
  const tracks = fieldsOf(actor)
    .filter(({ kind }) => kind === "track")
    .sort((a, b) => Number(b === health) - Number(a === health));
  return (
    <div className="sheet-tracks">
      {tracks.map((field) => (
        <button key={field.key} type="button" className="bare" onClick={() => inspect(actor, field)}>
          <span className="label">{field.label}</span> <Level thing={actor} field={field} />
        </button>
      ))}
    </div>
  );
}

/** Where a track stands: out of how much, in which band, and as a bar. */
export function Level({ thing, field }: { thing: Thing; field: Field }): ReactNode {
  const { max, bands, label } = field;
  const level = safely(() => thing.number(field)) ?? 0;
  const most = max && safely(() => thing.number(max));
  const full = most ?? lastBand(field);
  const worn = wornOf(thing, field) ?? 0;
  const tone = field !== thing.owner.game.roles.health || worn <= 0.5 ? "accent" : "bad";
  return (
    <span className="sheet-level">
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
