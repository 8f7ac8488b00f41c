import type { ReactNode } from "react";
import { clockOf } from "../../rules/effects.ts";
import { lasting, reading } from "../sheet/reading.ts";
import { safely } from "../sheet/safely.ts";
import { Level } from "../sheet/tracks.tsx";
import { type Table, useTable } from "../table/context.ts";
import { Tag } from "../ui/notice.tsx";

/** An actor's health in words: its number, or for one whose numbers are secret, what anyone can see. */
export function conditionText({ view, game, actor }: Table, id: string): string {
  const [seen, loaded, { health }] = [view.actors[id], actor(id), game.roles];
  if (!seen?.data || !loaded || !health || seen.condition === "out") return seen?.condition ?? "";
  const band = safely(() => health.bands?.find(loaded.number(health)));
  return band ? String(band) : `${reading(loaded, health)} ${health.label.toLowerCase()}`;
}

export function Condition({ id, brief }: { id: string; brief?: boolean }): ReactNode {
  const table = useTable();
  const [seen, loaded, { health }] = [table.view.actors[id], table.actor(id), table.game.roles];
  if (!brief && seen?.data && loaded && health) return <Level thing={loaded} field={health} />;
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
