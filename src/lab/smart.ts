import type { Combatant } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import { type Foresight, type Gains, mean, sureLead, type Weigh } from "./foresight.ts";
import type { Gauge } from "./health.ts";
import { type Plan, plansOf, refinements } from "./plans.ts";
import type { Tactic } from "./play.ts";
import type { Simple } from "./simple.ts";
import { withPoints } from "./spending.ts";

/** In one turn, however many the game allows. */
const ACTIONS = 4;
/** A smaller gain is not worth an action. One unhurt combatant is worth 1. */
const WORTHWHILE = 0.005;
/** After this round it stops preparing, so that two careful sides do not wait each other out. */
const PATIENCE = 20;

export interface Mind {
  readonly foresight: Foresight;
  /** What it does when nothing is better. */
  readonly habit: Simple;
  readonly gauge: Gauge;
  readonly fleeBelow: number;
}

/** Knows no game. It tries what is legal on imagined dice, and does what turns out best for its side. */
export class Smart implements Tactic {
  constructor(
    private readonly fight: Fight,
    private readonly me: Combatant,
    private readonly mind: Mind,
  ) {}

  takeTurn(): void {
    const { fight, me } = this;
    const { habit, gauge, fleeBelow } = this.mind;
    if (fight.decided) return;
    if (gauge.share < fleeBelow) {
      fight.leave(me, "flee");
      return;
    }
    const { x, y } = me;
    let engaged = false;
    for (let actions = 0; actions < ACTIONS; actions++) {
      // Where no track limits moving, one move a turn is all that is fair.
      const rooted = !fight.game.roles.movement && (me.x !== x || me.y !== y);
      const choice = this.choose(rooted ? 0 : habit.legs.stride);
      if (!choice) {
        if (habit.readyFirst()) engaged = true;
        else break;
      } else if (!this.carryOut(choice.plan, true) || choice.plan.offer.action.costs.length === 0) return;
      else engaged ||= choice.direct;
      if (!me.standing || fight.decided) return;
    }
    if (!engaged) habit.takeTurn();
  }

  private choose(stride: number): { plan: Plan; direct: boolean } | undefined {
    const { fight, me } = this;
    const plans = plansOf(fight, me, stride);
    const setups = fight.round <= PATIENCE ? plans.setups : [];
    if (plans.direct.length + setups.length === 0) return undefined;
    return this.mind.foresight.imagine(me.side, (weigh) => {
      const best = this.bestNow(plans.direct, weigh);
      const setup = this.bestLater(setups, best, weigh);
      return setup ? { plan: setup, direct: false } : best && { plan: best, direct: true };
    });
  }

  /** The plan that gains most at once. */
  private bestNow(plans: readonly Plan[], weigh: Weigh): Plan | undefined {
    const gain = (plan: Plan): number => mean(weigh(() => this.carryOut(plan, false)));
    const best = highest(plans, gain);
    return best && (highest([best, ...refinements(this.fight, best)], gain) ?? best);
  }

  /** A plan that clearly leaves the side better off, a round from now, than going straight on would. */
  private bestLater(setups: readonly Plan[], next: Plan | undefined, weigh: Weigh): Plan | undefined {
    if (setups.length === 0) return undefined;
    const { foresight, habit } = this.mind;
    const after = (setup?: Plan, rival?: Gains): Gains =>
      weigh(() => {
        if (setup) this.carryOut(setup, false);
        if (next) this.carryOut(next, false);
        else habit.takeTurn();
        foresight.playRound();
      }, rival);
    const straightOn = after();
    return highest(setups, (setup) => sureLead(after(setup, straightOn), straightOn));
  }

  private carryOut(plan: Plan, spending: boolean): boolean {
    const { fight } = this;
    if (plan.target && !this.mind.habit.legs.approach(plan.target, plan.within)) return false;
    return fight.act(spending ? withPoints(fight, plan) : plan) === undefined;
  }
}

/** The first of those that score highest, if that is worthwhile. */
function highest(plans: readonly Plan[], score: (plan: Plan) => number): Plan | undefined {
  let best: Plan | undefined;
  let most = WORTHWHILE;
  for (const plan of plans) {
    const theirs = score(plan);
    if (theirs > most) [best, most] = [plan, theirs];
  }
  return best;
}
