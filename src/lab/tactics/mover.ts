import type { Approach } from "../../board/approach.ts";
import { canReach, closeIn, shortfall } from "../../board/approach.ts";
import type { Combatant } from "../../combat/combatant.ts";
import type { Fight } from "../../combat/fight.ts";
import { costOfMove, move, reachOf } from "../../combat/movement.ts";
import type { Intent } from "../../rules/steps/action.ts";
import { offersOf } from "./attack.ts";

/** How one combatant closes in on another. */
export class Mover {
  private readonly dash: Intent | undefined;

  constructor(
    private readonly fight: Fight,
    private readonly me: Combatant,
  ) {
    const [offer] = offersOf(me.actor, [fight.game.roles.dash]);
    this.dash = offer && { offer, inputs: [] };
  }

  /** How far one move goes. */
  get stride(): number {
    const { speed } = this.fight.game.roles;
    return speed ? this.me.actor.number(speed) : reachOf(this.fight, this.me.actor).acting;
  }

  /** Moves at most twice, stopping in `range` of another. Gives whether one move was enough. */
  approach({ token: target }: Combatant, range: number): boolean {
    const { fight, me } = this;
    const approach = { mover: me.token, target, range };
    if (fight.board.ground) return this.approachRoundWalls(approach);
    const short = shortfall(approach);
    if (short === 0) return true;
    const { stride } = this;
    const step = Math.floor(this.afford(Math.min(short, 2 * stride)));
    const to = closeIn(fight.board, approach, step);
    return to !== undefined && move(fight, me, to) === undefined && step === short && short <= stride;
  }

  private approachRoundWalls(approach: Approach): boolean {
    const { fight, me, stride } = this;
    const { board } = fight;
    if (canReach(board, approach)) return true;
    const best = closeIn(board, approach, 2 * stride);
    if (!best) return false;
    const wanted = costOfMove(me, best);
    const afforded = Math.floor(this.afford(wanted));
    const to = afforded >= wanted ? best : closeIn(board, approach, afforded);
    return to !== undefined && move(fight, me, to) === undefined && wanted <= stride && canReach(board, approach);
  }

  /** As much of a distance as the game's dash action will pay for. */
  private afford(distance: number): number {
    const { fight, dash } = this;
    const { actor } = this.me;
    const { movement } = fight.game.roles;
    if (!movement) return distance;
    for (let dashes = 0; dash && dashes < 2 && actor.number(movement) < distance; dashes++) {
      if (fight.act(dash) !== undefined) break;
    }
    return Math.min(distance, actor.number(movement));
  }
}
