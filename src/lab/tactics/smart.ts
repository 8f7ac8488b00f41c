import type { Combatant } from "../../combat/combatant.ts";
import type { Fight } from "../../combat/fight.ts";
import type { HealthGauge } from "../../rules/state/health-gauge.ts";
import type { Tactic } from "../run/play.ts";
import { type Gains, type Lookahead, mean, sureLead, type Weigh } from "./lookahead.ts";
import { plansOf, refinements, type TurnPlan } from "./plans.ts";
import type { Simple } from "./simple.ts";
import { withPoints } from "./spending.ts";

/** In one turn, however many the game allows. */
const ACTIONS = 4;
/** A smaller gain is not worth an action. One unhurt combatant is worth 1. */
const WORTHWHILE = 0.005;
/** After this round it stops preparing, so that two careful sides do not wait each other out. */
const PATIENCE = 20;

export interface Mind {
  readonly lookahead: Lookahead;
  /** What it does when nothing is better. */
  readonly habit: Simple;
  readonly gauge: HealthGauge;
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

    let engaged = false;
    for (let actions = 0; actions < ACTIONS; actions++) {
      // If the game has no movement track, a combatant is held to one move a turn.
      const rooted = !fight.game.roles.movement && me.walked > 0;
      const choice = this.choose(rooted ? 0 : habit.mover.stride);
      if (!choice) {
        if (habit.readyFirst()) engaged = true;
        else break;
      } else if (!this.carryOut(choice.plan, true) || choice.plan.offer.action.costs.length === 0) return;
      else engaged ||= choice.direct;
      if (!me.standing || fight.decided) return;
    }
    if (!engaged) habit.takeTurn();
  }

  private choose(stride: number): { plan: TurnPlan; direct: boolean } | undefined {
    const { fight, me } = this;
    const plans = plansOf(fight, me, stride);
    const setups = fight.round <= PATIENCE ? plans.setups : [];
    if (plans.direct.length + setups.length === 0) return undefined;
    return this.mind.lookahead.imagine(me.side, (weigh) => {
      const best = this.bestNow(plans.direct, weigh);
      const setup = this.bestLater(setups, best, weigh);
      return setup ? { plan: setup, direct: false } : best && { plan: best, direct: true };
    });
  }

  /** The plan that gains most at once. */
  private bestNow(plans: readonly TurnPlan[], weigh: Weigh): TurnPlan | undefined {
    const gain = (plan: TurnPlan): number => mean(weigh(() => this.carryOut(plan, false)));
    const best = highest(plans, gain);
    return best && (highest([best, ...refinements(this.fight, best)], gain) ?? best);
  }

  /** A plan that clearly leaves the side better off, a round from now, than going straight on would. */
  private bestLater(setups: readonly TurnPlan[], next: TurnPlan | undefined, weigh: Weigh): TurnPlan | undefined {
    if (setups.length === 0) return undefined;
    const { lookahead, habit } = this.mind;
    const after = (setup?: TurnPlan, rival?: Gains): Gains =>
      weigh(() => {
        if (setup) this.carryOut(setup, false);
        if (next) this.carryOut(next, false);
        else habit.takeTurn();
        lookahead.playRound();
      }, rival);
    const straightOn = after();
    return highest(setups, (setup) => sureLead(after(setup, straightOn), straightOn));
  }

  private carryOut(plan: TurnPlan, spending: boolean): boolean {
    const { fight } = this;
    if (plan.target && !this.mind.habit.mover.approach(plan.target, plan.within)) return false;
    return fight.act(spending ? withPoints(fight, plan) : plan) === undefined;
  }
}

/** The first of those that score highest, if that is worthwhile. */
function highest(plans: readonly TurnPlan[], score: (plan: TurnPlan) => number): TurnPlan | undefined {
  let best: TurnPlan | undefined;
  let most = WORTHWHILE;
  for (const plan of plans) {
    const theirs = score(plan);
    if (theirs > most) [best, most] = [plan, theirs];
  }
  return best;
}
