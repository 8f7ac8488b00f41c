import type { Engine, Fighter } from "../engine/engine.ts";
import { isDecided } from "../engine/engine.ts";
import type { Gains, Lookahead, Weigh } from "./lookahead.ts";
import { mean, sureLead, WORTHWHILE } from "./lookahead.ts";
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
    if (isDecided(engine.fighters)) return;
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
      if (!me.standing || isDecided(engine.fighters)) return;
    }
    if (!engaged) conduct(() => habit.takeTurn());
  }

  private choose(stride: number): { plan: TurnPlan; direct: boolean } | undefined {
    const { engine, me } = this;
    const plans = plansOf(engine, me, stride);
    const setups = engine.round <= PATIENCE ? plans.setups : [];
    if (plans.direct.length + setups.length === 0) return undefined;
    return this.mind.lookahead.imagine(me.team, (weigh) => {
      const gain = (plan: TurnPlan): number => mean(weigh(() => this.carryOut(plan)));
      const first = highest(plans.direct, gain);
      const best = first && highest(refinements(first.plan), gain, first)?.plan;
      const setup = this.bestLater(setups, best, weigh);
      return setup ? { plan: setup, direct: false } : best && { plan: withPoints(best, gain), direct: true };
    });
  }

  /** A plan that clearly leaves the side better off, a round from now, than going straight on would. */
  private bestLater(setups: readonly TurnPlan[], next: TurnPlan | undefined, weigh: Weigh): TurnPlan | undefined {
    if (setups.length === 0) return undefined;
    const { lookahead, habit } = this.mind;
    const after = (setup?: TurnPlan, rival?: Gains): Gains =>
      weigh(() => {
        if (setup) this.carryOut(setup);
        if (next) this.carryOut(next);
        else habit.takeTurn();
        lookahead.playRound();
      }, rival);
    const straightOn = after();
    return highest(setups, (setup) => sureLead(after(setup, straightOn), straightOn))?.plan;
  }

  private carryOut({ deed, given, target, within }: TurnPlan): boolean {
    return (!target || this.mind.habit.mover.approach(target.token, within)) && deed.act(given);
  }
}

interface Scored {
  readonly plan: TurnPlan;
  readonly score: number;
}

/** The first of those that score highest, if that is worthwhile and beats `best`. */
function highest(plans: readonly TurnPlan[], scoreOf: (plan: TurnPlan) => number, best?: Scored): Scored | undefined {
  let found = best;
  for (const plan of plans) {
    const score = scoreOf(plan);
    if (score > (found?.score ?? WORTHWHILE)) found = { plan, score };
  }
  return found;
}
