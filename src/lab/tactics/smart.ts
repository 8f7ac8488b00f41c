import type { Engine, Fighter } from "../engine/engine.ts";
import type { Gains, Lookahead, Weigh } from "./lookahead.ts";
import { isBetter, mean, sureLead, WORTHWHILE } from "./lookahead.ts";
import type { TurnPlan } from "./plans.ts";
import { plansOf, refinements } from "./plans.ts";
import type { Conduct, Tactic } from "./play.ts";
import type { Simple } from "./simple.ts";
import { withPoints } from "./spending.ts";

/** In one turn, however many the game allows. */
const ACTIONS = 4;
/** After this round it stops preparing, so that two careful sides do not wait each other out. */
const PATIENCE = 20;

export interface Mind {
  readonly lookahead: Lookahead;
  /** What it does when nothing is better. */
  readonly habit: Simple;
  readonly conduct: Conduct;
  readonly fleeBelow: number;
}

/** Knows no game. It tries what is legal on imagined dice, and does what turns out best for its side. */
export class Smart implements Tactic {
  constructor(
    private readonly engine: Engine,
    private readonly me: Fighter,
    private readonly mind: Mind,
  ) {}

  takeTurn(): void {
    const { engine, me } = this;
    const { habit, conduct, fleeBelow } = this.mind;
    if (engine.decided) return;
    if (me.share < fleeBelow) {
      conduct(() => me.flee());
      return;
    }
    let engaged = false;
    for (let actions = 0; actions < ACTIONS; actions++) {
      // If the game has no movement track, a combatant is held to one move a turn.
      const rooted = me.movement === undefined && me.walked > 0;
      const choice = this.choose(rooted ? 0 : me.stride);
      if (!choice) {
        if (conduct(() => habit.readyFirst())) engaged = true;
        else break;
      } else if (!conduct(() => this.carryOut(choice.plan)) || choice.plan.deed.action.costs.length === 0) return;
      else engaged ||= choice.direct;
      if (!me.standing || engine.decided) return;
    }
    if (!engaged) conduct(() => habit.takeTurn());
  }

  private choose(stride: number): { plan: TurnPlan; direct: boolean } | undefined {
    const { engine, me } = this;
    const plans = plansOf(engine, me, stride);
    const setups = engine.round <= PATIENCE ? plans.setups : [];
    if (plans.direct.length + setups.length === 0) return undefined;
    return this.mind.lookahead.imagine(me.team, (weigh) => {
      const gainsOf = (plan: TurnPlan): Gains => weigh(() => this.carryOut(plan));
      const first = bestOf(plans.direct, gainsOf);
      const best = first && bestOf(refinements(first.plan), gainsOf, first);
      const setup = this.bestLater(setups, best?.plan, weigh);
      if (setup) return { plan: setup, direct: false };
      return (
        best && {
          plan: withPoints(best.plan, (plan) => mean(plan === best.plan ? best.gains : gainsOf(plan))),
          direct: true,
        }
      );
    });
  }

  /** A plan that clearly leaves the side better off, a round from now, than going straight on would. */
  private bestLater(setups: readonly TurnPlan[], next: TurnPlan | undefined, weigh: Weigh): TurnPlan | undefined {
    if (setups.length === 0) return undefined;
    const { lookahead, habit } = this.mind;
    const after = (setup?: TurnPlan): Gains =>
      weigh(() => {
        if (setup) this.carryOut(setup);
        if (next) this.carryOut(next);
        else habit.takeTurn();
        lookahead.playRound();
      });
    const straightOn = after();
    let best: TurnPlan | undefined;
    let most = WORTHWHILE;
    for (const setup of setups) {
      const lead = sureLead(after(setup), straightOn);
      if (lead > most) [best, most] = [setup, lead];
    }
    return best;
  }

  private carryOut({ deed, given, target, within }: TurnPlan): boolean {
    return (!target || this.mind.habit.mover.approach(target.token, within)) && deed.act(given);
  }
}

interface Weighed {
  readonly plan: TurnPlan;
  readonly gains: Gains;
}

/** The first of those that gain most at once, if that is worthwhile and beats `best`. */
function bestOf(plans: readonly TurnPlan[], gainsOf: (plan: TurnPlan) => Gains, best?: Weighed): Weighed | undefined {
  let found = best;
  for (const plan of plans) {
    const gains = gainsOf(plan);
    if (found ? isBetter(gains, found.gains) : mean(gains) > WORTHWHILE) found = { plan, gains };
  }
  return found;
}
