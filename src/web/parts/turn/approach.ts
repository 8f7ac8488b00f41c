import { between, type Combatant, gap } from "../../../combat/combatant.ts";
import type { Fight } from "../../../combat/fight.ts";
import type { GameMap, Place } from "../../../table/protocol/command.ts";
import { lengthOf, placesAround } from "../canvas/geometry.ts";

export interface Approach {
  readonly to: Place;
  readonly length: number;
  /** How far out of range the target still is from there. */
  readonly short: number;
}

interface Wish {
  readonly mover: Combatant;
  readonly target: Combatant;
  readonly range: number;
  /** How far the mover may go. */
  readonly limit: number;
}

const SEARCHED = 4;

/** The shortest move to a free place within range of a target, or failing that the one that gets nearest. */
export function approach(fight: Fight, map: GameMap, { mover, target, range, limit }: Wish): Approach | undefined {
  const shortFrom = (place: Place): number => Math.max(0, gap(place, target, mover.bulk + target.bulk) - range);
  const share = Math.min(limit, shortFrom(mover)) / lengthOf({ from: mover, to: target });
  const ideal = { x: mover.x + (target.x - mover.x) * share, y: mover.y + (target.y - mover.y) * share };
  const isFree = (place: Place): boolean =>
    fight.combatants.every(
      (other) => other.gone || other === mover || lengthOf({ from: place, to: other }) >= 1 + mover.bulk + other.bulk,
    );
  return [...placesAround(ideal, map, SEARCHED, mover.bulk > 0 ? 2 * mover.bulk + map.square : 1)]
    .filter(isFree)
    .map((to) => ({ to, length: between(mover, to), short: shortFrom(to) }))
    .filter(({ length, short }) => length <= limit && short < shortFrom(mover))
    .sort((a, b) => a.short - b.short || lengthOf({ from: mover, to: a.to }) - lengthOf({ from: mover, to: b.to }))[0];
}
