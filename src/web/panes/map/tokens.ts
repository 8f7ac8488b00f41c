import { conditionText } from "../../parts/actors/condition.tsx";
import type { TokenLook } from "../../parts/canvas/token.tsx";
import { ridersOf } from "../../parts/context/riders.ts";
import type { SeatAtTable } from "../../parts/context/table.ts";
import { colorOf, sidesOf } from "../../parts/context/use-fight.ts";
import { healthOf, wornOf } from "../../parts/sheet/fields/tracks.tsx";

/** A mount shares its rider's place, and is drawn at least this much wider so that it shows. */
const UNDER_RIDER = 1.7;

/** Everyone on the map, the large first, so that they do not cover the small. */
export function tokensOf(table: SeatAtTable, asPlayers: boolean): TokenLook[] {
  const { view, isGm, plays, actor } = table;
  const { fight } = view;
  const sides = sidesOf(view);
  const tokens = Object.entries(view.actors).flatMap(([id, seen]): TokenLook[] => {
    const { name, kind, portrait, place, condition, effects, data } = seen;
    const size = Math.max(
      seen.size,
      ...ridersOf(table, id).map((rider) => UNDER_RIDER * (view.actors[rider]?.size ?? 0)),
    );
    const hidden = seen.hidden || seen.unseen === true;
    if (!place || view.scene.isPicture || (hidden && asPlayers)) return [];
    const side = fight?.combatants[id]?.gone === false ? fight.combatants[id].side : undefined;
    const loaded = data && actor(id);
    const worn = loaded ? healthOf(loaded).flatMap(({ instance, field }) => wornOf(instance, field) ?? []) : [];
    const active = id === fight?.active;
    return [
      {
        ...{ id, name, size, portrait, hidden, active, ...place },
        color: side === undefined ? colorOf(["character", "creature"], kind) : colorOf(sides, side),
        movable:
          isGm || (plays(id) && (active || table.game.initiative.isTurnless || side === undefined || !fight?.placed)),
        state: [side, conditionText(table, id), ...effects, hidden && (seen.hidden ? "hidden" : "out of sight")]
          .filter(Boolean)
          .join(", "),
        health: worn.map((share) => `${100 * (1 - share)}%`).join(" "),
        hurt: condition === "hurt",
        out: condition === "out",
        effects: effects.length,
      },
    ];
  });
  return tokens.sort((a, b) => b.size - a.size);
}
