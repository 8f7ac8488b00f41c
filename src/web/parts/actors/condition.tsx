import type { ReactNode } from "react";
import { labelFor } from "../../../rules/notes/working.ts";
import { clockOf } from "../../../rules/state/effects.ts";
import type { Track } from "../../../rules/state/health.ts";
import { Tag } from "../../ui/display/notice.tsx";
import { safely } from "../context/safely.ts";
import { type SeatAtTable, useTable } from "../context/table.ts";
import { lasting, reading } from "../sheet/fields/reading.ts";
import { Health, healthOf } from "../sheet/fields/tracks.tsx";

/** An actor's health in words: its number, or for one whose numbers are secret, what anyone can see. */
export function conditionText({ view, actor }: SeatAtTable, id: string): string {
  const [seen, loaded] = [view.actors[id], actor(id)];
  const tracks = seen?.data && loaded ? healthOf(loaded) : [];
  if (tracks.length === 0 || seen?.condition === "out") return seen?.condition ?? "";
  return tracks.map(trackText).join(", ");
}

function trackText({ instance, field }: Track): string {
  const band = safely(() => field.bands?.find(instance.number(field)));
  const label = instance === instance.owner ? field.label.toLowerCase() : labelFor(instance, field);
  return band ? String(band) : `${reading(instance, field)} ${label}`;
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
        const effect = things.find((instance) => instance.name === name);
        return (
          <li key={name} title={effect?.text}>
            <Tag tone="accent">{name}</Tag> {effect && clockOf(effect) && lasting(effect, others)}
          </li>
        );
      })}
    </ul>
  );
}
