import type { Board } from "../board/board.ts";
import type { Game } from "../game/model/game.ts";
import type { RunContext } from "../rules/run-context.ts";
import type { Actor } from "../rules/state/actor.ts";
import { loadActor } from "../rules/state/load.ts";
import { Combatant } from "./combatant.ts";
import { Fight } from "./fight.ts";
import type { FightData } from "./fight-data.ts";

export function saveFight({ round, active, order, placed, combatants }: Fight): FightData {
  return {
    round,
    active: active?.actor.id ?? null,
    order: order.map(({ actor }) => actor.id),
    placed,
    combatants: Object.fromEntries(
      combatants.map(({ actor, side, listed, walked, score, rollOffs, turn, gone, group }) => [
        actor.id,
        {
          side,
          listed,
          score,
          rollOffs,
          turn,
          gone,
          ...(walked > 0 && { walked }),
          ...(group !== undefined && { group }),
        },
      ]),
    ),
  };
}

/** A combatant whose actor no longer exists counts as gone. */
export function loadFight(
  game: Game,
  context: RunContext,
  data: FightData,
  actorOf: (id: string) => Actor | undefined,
  board: Board,
): Fight {
  const fight = new Fight(game, context, data.placed ? board : undefined);
  const byId = new Map<string, Combatant>();
  for (const [id, stored] of Object.entries(data.combatants).sort(([, a], [, b]) => a.listed - b.listed)) {
    const { side, listed, walked = 0, score, rollOffs, turn, gone, group } = stored;
    const actor = actorOf(id);
    const combatant = new Combatant(actor ?? loadActor(game, id, {}), side, listed, fight.board.token(id));
    byId.set(id, Object.assign(combatant, { score, rollOffs, turn, gone: gone || !actor, walked, group }));
    fight.list(combatant);
  }
  fight.round = data.round;
  fight.order = data.order.flatMap((id) => byId.get(id) ?? []);
  fight.active = data.active === null ? undefined : byId.get(data.active);
  return fight;
}
