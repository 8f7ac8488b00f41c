import type { Combatant } from "../../combat/combatant.ts";
import type { Fight } from "../../combat/fight.ts";
import type { Tactic } from "../run/play.ts";
import { type Attack, attacksOf, usable } from "./attack.ts";
import { Mover } from "./mover.ts";

/** An enemy behind a wall counts as farther than any in sight. */
const BEHIND_A_WALL = 1e9;

/** Goes for the nearest enemy with the first weapon listed. It never guards, flees or spends anything. */
export class Simple implements Tactic {
  readonly mover: Mover;
  readonly enemies: readonly Combatant[];
  private readonly attacks: readonly Attack[];

  constructor(
    private readonly fight: Fight,
    private readonly me: Combatant,
  ) {
    this.mover = new Mover(fight, me);
    this.enemies = fight.combatants.filter(({ side }) => side !== me.side);
    this.attacks = attacksOf(me.actor, fight);
  }

  takeTurn(): void {
    const { fight, attacks } = this;
    const enemy = this.nearestEnemy();
    if (enemy === undefined || attacks[0]?.make(fight, this.me, enemy)) return;
    for (let index = 0; index < attacks.length; index++) {
      const attack = attacks[index] as Attack;
      const reach = attack.aim(enemy.actor);
      // A backup weapon is worth moving for only if it is usable now, since whatever stopped the first may stop it too.
      if (index > 0 && !usable(fight, attack)) {
        if (this.ready(attack)) return;
      } else if (!this.mover.approach(enemy, reach) || attack.make(fight, this.me, enemy) || this.ready(attack)) return;
    }
  }

  /** Readies the first weapon, if it needs that. */
  readyFirst(): boolean {
    const [attack] = this.attacks;
    const enemy = this.nearestEnemy();
    if (!attack || !enemy) return false;
    attack.aim(enemy.actor);
    return !usable(this.fight, attack) && this.ready(attack);
  }

  private ready({ readying }: Attack): boolean {
    return readying.some((intent) => this.fight.act(intent) === undefined);
  }

  private nearestEnemy(): Combatant | undefined {
    let nearest: Combatant | undefined;
    let least = Infinity;
    for (const enemy of this.enemies) {
      const isBehind = this.fight.isWalledOff(this.me.actor, enemy.actor);
      const distance = this.me.token.distanceTo(enemy.token) + (isBehind ? BEHIND_A_WALL : 0);
      if (distance < least && enemy.standing) {
        least = distance;
        nearest = enemy;
      }
    }
    return nearest;
  }
}
