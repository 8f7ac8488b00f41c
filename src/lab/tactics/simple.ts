import type { Board } from "../../board/board.ts";
import type { Intent } from "../../rules/steps/action.ts";
import type { Answer, Answers, Deed, Engine, Fighter, Habit } from "../engine/engine.ts";
import { attacksOf } from "./attack.ts";
import { Mover } from "./mover.ts";
import type { Tactic } from "./play.ts";

/** An enemy behind a wall counts as farther than any in sight. */
export const BEHIND_A_WALL = 1e9;

/** One of the game's plain attacks with one weapon. Its answers are aimed anew each turn. */
interface Arm {
  readonly deed: Deed;
  readonly given: (Answer | undefined)[];
  /** The place of the target among the answers, or -1. */
  readonly slot: number;
  /** The actions that make the weapon usable again. */
  readonly readying: readonly { readonly deed: Deed; readonly given: Answers }[];
}

/** Goes for the nearest enemy with the first weapon listed. It never guards, flees or spends anything. */
export class Simple implements Tactic, Habit {
  readonly mover: Mover;
  private readonly board: Board;
  private readonly enemies: readonly Fighter[];
  private readonly arms: readonly Arm[];

  constructor(
    engine: Engine,
    private readonly me: Fighter,
  ) {
    const ownTerms = ({ offer, inputs }: Intent): Pick<Arm, "deed" | "given"> => ({
      deed: me.deed(offer),
      given: inputs.map((value) => (value === undefined ? undefined : me.answerOf(value))),
    });
    this.mover = new Mover(engine, me);
    this.board = engine.fight.board;
    this.enemies = engine.fighters.filter(({ team }) => team !== me.team);
    this.arms = attacksOf(me.actor, engine.fight).map((attack) => {
      const { deed, given } = ownTerms(attack);
      const { inputs, target } = deed.action;
      return { deed, given, slot: target ? inputs.indexOf(target) : -1, readying: attack.readying.map(ownTerms) };
    });
  }

  takeTurn(): void {
    const [first] = this.arms;
    const enemy = this.nearestEnemy();
    if (enemy && first && !this.attack(first, enemy)) this.closeIn(enemy);
  }

  closeIn(enemy: Fighter): void {
    const { arms } = this;
    for (let index = 0; index < arms.length; index++) {
      const arm = arms[index] as Arm;
      const given = aimed(arm, enemy);
      const reach = arm.slot < 0 ? Infinity : arm.deed.range(given);
      // A backup weapon is worth moving for only if it is usable now, since whatever stopped the first may stop it too.
      if (index > 0 && !arm.deed.isUsable(given)) {
        if (ready(arm)) return;
      } else if (!this.mover.approach(enemy.token, reach) || this.attack(arm, enemy) || ready(arm)) return;
    }
  }

  /** Readies the first weapon, if it needs that. */
  readyFirst(): boolean {
    const [arm] = this.arms;
    const enemy = arm && arm.readying.length > 0 ? this.nearestEnemy() : undefined;
    return arm !== undefined && enemy !== undefined && !arm.deed.isUsable(aimed(arm, enemy)) && ready(arm);
  }

  private attack(arm: Arm, enemy: Fighter): boolean {
    return !this.board.isScreened(this.me.token, enemy.token) && arm.deed.act(aimed(arm, enemy));
  }

  private nearestEnemy(): Fighter | undefined {
    const { enemies, board } = this;
    const { token } = this.me;
    let nearest: Fighter | undefined;
    let least = Infinity;
    for (let at = 0; at < enemies.length; at++) {
      const enemy = enemies[at] as Fighter;
      const apart = token.distanceTo(enemy.token);
      if (apart >= least || !enemy.standing) continue;
      const distance = board.isScreened(token, enemy.token) ? apart + BEHIND_A_WALL : apart;
      if (distance >= least) continue;
      least = distance;
      nearest = enemy;
    }
    return nearest;
  }
}

function aimed({ given, slot }: Arm, enemy: Fighter): Answers {
  if (slot >= 0) given[slot] = enemy.answer;
  return given;
}

function ready({ readying }: Arm): boolean {
  return readying.some(({ deed, given }) => deed.act(given));
}
