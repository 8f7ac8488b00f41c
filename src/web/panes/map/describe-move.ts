import type { Place } from "../../../board/place.ts";
import type { Ground } from "../../../board/walls/paths.ts";
import { endOf, planRoute, straightRoute } from "../../../board/walls/paths.ts";
import type { Combatant } from "../../../combat/combatant.ts";
import type { Reach } from "../../../combat/movement.ts";
import { costOfMove } from "../../../combat/movement.ts";
import { lengthText } from "../../../rules/steps/action.ts";
import type { Caption } from "../../parts/canvas/marks.tsx";
import type { TokenLook } from "../../parts/canvas/token.tsx";
import type { SeatAtTable } from "../../parts/context/table.ts";

/** The combatant whose turn it is, where the fight counts its steps. */
export interface Moving {
  readonly combatant: Combatant;
  readonly reach: Reach | undefined;
}

/** How long a move would be, by which way, and what it would leave of the turn. */
export function describeMove(
  table: SeatAtTable,
  ground: Ground | undefined,
  token: TokenLook,
  to: Place,
  moving?: Moving,
): Caption {
  const own = token.id === moving?.combatant.actor.id ? moving : undefined;
  // The GM puts down anyone else wherever they like.
  const route = ground && (own || !table.isGm) ? planRoute(ground, token, to) : straightRoute(token, to);
  if (!route) return { text: "A wall or a door is in the way", tone: "bad" };
  const length = own ? costOfMove(own.combatant, endOf(route)) : Math.round(route.length);
  const [text, corners] = [lengthText(table, length), route.places.slice(1, -1)];
  if (!own?.reach) return { text, corners };
  if (length > own.reach.farthest) return { text: `${text}: too far`, tone: "bad", corners };
  return length > own.reach.acting
    ? { text: `${text}, and nothing else`, tone: "warn", corners }
    : { text, tone: "good", corners };
}
