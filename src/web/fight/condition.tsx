import type { ReactNode } from "react";
import { clockOf } from "../../rules/effects.ts";
import type { Track } from "../../rules/health.ts";
import { labelFor } from "../../rules/working.ts";
import { lasting, reading } from "../sheet/reading.ts";
import { safely } from "../sheet/safely.ts";
import { Health, healthOf } from "../sheet/tracks.tsx";
import { type Table, useTable } from "../table/context.ts";
import { Tag } from "../ui/notice.tsx";

/** An actor's health in words: its number, or for one whose numbers are secret, what anyone can see. */
export function conditionText({ view, actor }: Table, id: string): string {
  const [seen, loaded] = [view.actors[id], actor(id)];
  const tracks = seen?.data && loaded ? healthOf(loaded) : [];
  if (tracks.length === 0 || seen?.condition === "out") return seen?.condition ?? "";
  return tracks.map(trackText).join(", ");
}

function trackText({ thing, field }: Track): string {
  const band = safely(() => field.bands?.find(thing.number(field)));
  const label = thing === thing.owner ? field.label.toLowerCase() : labelFor(thing, field);
  return band ? String(band) : `${reading(thing, field)} ${label}`;
}

export function Condition({ id, brief }: { id: string; brief?: boolean }): ReactNode {
  const table = useTable();
  const [seen, loaded] = [table.view.actors[id], table.actor(id)];
  if (!brief && seen?.data && loaded && table.game.roles.health) return <Health actor={loaded} />;
  const tone = seen?.condition === "unhurt" ? "muted" : "bad";
  return <span className={`small-text ${tone}`}>{conditionText(table, id)}</span>;
}

/** Each effect, with whose turn ends it where this seat may know. */
export function Effects({ id }: { id: string }): ReactNode {
  const { view, actor } = useTable();
  const seen = view.actors[id];
  if (!seen || seen.effects.length === 0) return null;
  const things = (seen.data && actor(id)?.effects) || [];
  const others = Object.entries(view.actors).map(([other, { name }]) => ({ id: other, name }));
  return (
    <ul className="fight-effects">
      {seen.effects.map((name) => {
        const effect = things.find((thing) => thing.name === name);
        return (
          <li key={name} title={effect?.text}>
            <Tag tone="accent">{name}</Tag> {effect && clockOf(effect) && lasting(effect, others)}
          </li>
        );
      })}
    </ul>
  );
}
