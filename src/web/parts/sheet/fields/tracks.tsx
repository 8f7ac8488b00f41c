import type { ReactNode } from "react";
import type { Field } from "../../../../game/model/sheet/field.ts";
import { shown } from "../../../../rulebook/format.ts";
import { labelFor } from "../../../../rules/notes/working.ts";
import type { Actor } from "../../../../rules/state/actor.ts";
import { healthTracks, isHealth, type Track } from "../../../../rules/state/health.ts";
import { HealthGauge } from "../../../../rules/state/health-gauge.ts";
import type { Instance } from "../../../../rules/state/instance.ts";
import { memo } from "../../../../table/memo.ts";
import { Meter } from "../../../ui/display/meter.tsx";
import { safely } from "../../context/safely.ts";
import { useSheet } from "../../context/sheet.ts";
import { Marks, Reading } from "./marks.tsx";
import { fieldsOf, reading } from "./reading.ts";

/** What the game puts at the top, and under that the other tracks, with those that harm comes off first. */
export function Tracks(): ReactNode {
  const { actor, inspect } = useSheet();
  const own = fieldsOf(actor);
  const top = actor.game.top.filter((field) => own.includes(field) && !field.holds);
  const health = healthOf(actor).filter(({ instance, field }) => fieldsOf(instance).includes(field));
  const others = own.filter((field) => field.kind === "track" && !isHealth(actor, field));
  const mine = (field: Field): Track => ({ instance: actor, field });
  const bar = (some: readonly Track[]): ReactNode => (
    <div className="sheet-tracks">
      {some.map(({ instance, field }) => (
        <button
          key={`${instance.path}/${field.key}`}
          type="button"
          className="bare"
          onClick={() => inspect(instance, field)}
        >
          <span className="label">{labelFor(instance, field)}</span>{" "}
          {field.kind === "track" ? (
            <Level instance={instance} field={field} />
          ) : (
            <Reading instance={instance} field={field} />
          )}
        </button>
      ))}
    </div>
  );
  return (
    <>
      {top.length > 0 && bar(top.map(mine))}
      {bar([...health, ...others.map(mine)].filter(({ field }) => !top.includes(field)))}
    </>
  );
}

/** The tracks that harm comes off, in order. A later one is left out where it does not apply. */
export function healthOf(actor: Actor): Track[] {
  return healthTracks(actor).filter(
    ({ instance, field }, index) => (index === 0 && actor.hasBody) || safely(() => instance.applies(field)),
  );
}

/** Each track that harm comes off, named if there are several. */
export function Health({ actor }: { actor: Actor }): ReactNode {
  const tracks = healthOf(actor);
  return tracks.map(({ instance, field }) => (
    <Level key={`${instance.path}/${field.key}`} instance={instance} field={field} named={tracks.length > 1} />
  ));
}

/** Where a track stands: out of how much, in which band, and as a bar. */
export function Level({ instance, field, named }: Track & { named?: boolean }): ReactNode {
  const { max, bands } = field;
  const label = named ? labelFor(instance, field) : field.label;
  const level = safely(() => instance.number(field)) ?? 0;
  const most = max && safely(() => instance.number(max));
  const full = most ?? lastBand(field);
  const worn = wornOf(instance, field) ?? 0;
  const tone = worn <= 0.5 ? "accent" : "bad";
  return (
    <span className="sheet-level">
      {named && <span className="muted small-text">{label} </span>}
      <Marks instance={instance} field={field}>
        <b>{reading(instance, field)}</b>
        <span className="muted">
          {most !== undefined && field.show !== "die" && ` / ${shown(most)}`} {bands?.find(level)}
        </span>
        {!!full && <Meter label={label} value={level} max={full} tone={tone} />}
      </Marks>
      {field.show && field.show !== "die" && <span className="muted"> {bands?.find(level)}</span>}
    </span>
  );
}

const gaugeOf = memo((actor: Actor) => new HealthGauge(actor));

/** The share of a health track that is used up, if it has an end. */
export function wornOf(instance: Instance, field: Field): number | undefined {
  const left = isHealth(instance, field)
    ? safely(() => gaugeOf(instance.owner).shareOf({ instance, field }))
    : undefined;
  return left === undefined ? undefined : 1 - left;
}

/** A track with no top is drawn up to where its last band begins. */
function lastBand({ bands }: Field): number | undefined {
  const starts = bands?.rows.map(({ range }) => range?.low ?? 0) ?? [];
  return starts.length > 0 ? Math.max(...starts) : undefined;
}
