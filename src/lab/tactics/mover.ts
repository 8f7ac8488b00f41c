import { between, type Combatant, type Point } from "../../combat/combatant.ts";
import type { Fight } from "../../combat/fight.ts";
import { move, reachOf } from "../../combat/movement.ts";
import type { Intent } from "../../rules/steps/action.ts";
import { offersOf } from "./attack.ts";

/** How one combatant closes in on another. */
export class Mover {
  private readonly dash: Intent | undefined;
  private readonly goal = { x: 0, y: 0 };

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

  /** Moves at most twice, stopping `within` a distance of a point. Gives whether one move was enough. */
  approach(point: Point, within: number): boolean {
    const { fight, me, goal } = this;
    const gap = Math.ceil(between(me, point) - within);
    if (gap <= 0) return true;
    const { stride } = this;
    const step = Math.floor(this.afford(Math.min(gap, 2 * stride)));
    if (step <= 0) return false;
    const across = point.x - me.x;
    const down = point.y - me.y;
    const length = Math.sqrt(across * across + down * down);
    goal.x = me.x + (across / length) * step;
    goal.y = me.y + (down / length) * step;
    return move(fight, me, goal) === undefined && step === gap && gap <= stride;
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
