import type { Fight } from "../../combat/fight.ts";
import type { HealthGauge } from "../../rules/state/health-gauge.ts";
import { bookmark } from "../run/bookmark.ts";
import { playOn, type Tactic } from "../run/play.ts";
import { SAMPLES, type StratifiedDice } from "./stratified-dice.ts";

/** Of a combatant's worth, the part that it keeps until it goes down. */
const STANDING = 0.35;
/** What is left of the worth of one who is out and may come round. */
const LINGERING = 0.25;
/** After this many samples, a choice that is behind its rival is abandoned. */
const HEAT = 4;

/** What a choice gained for a side in each sample. */
export type Gains = readonly number[];

/** With a `rival`, it gives up early on a choice that falls behind. */
export type Weigh = (choice: () => void, rival?: Gains) => Gains;

/** Tries choices on the fight itself, with other dice and nobody watching, and puts everything back. */
export class Lookahead {
  constructor(
    private readonly fight: Fight,
    private readonly gauges: readonly HealthGauge[],
    /** How everyone is expected to play. */
    private readonly habits: readonly Tactic[],
    private readonly dice: StratifiedDice,
  ) {}

  /** Within `decide`, each call of `weigh` starts from the present and meets the same dice. */
  imagine<T>(side: string, decide: (weigh: Weigh) => T): T {
    const { context } = this.fight;
    const { dice, notes, watcher } = context;
    const goBack = bookmark(this.fight);
    const before = this.worth(side);
    this.dice.shuffle();
    Object.assign(context, { dice: this.dice, notes: undefined, watcher: undefined });
    try {
      return decide((choice, rival) => {
        const gains: number[] = [];
        while (gains.length < SAMPLES) {
          this.dice.begin(gains.length);
          choice();
          gains.push(this.worth(side) - before);
          goBack();
          if (rival && gains.length === HEAT && mean(leadsOver(gains, rival)) < 0) break;
        }
        return gains;
      });
    } finally {
      goBack();
      Object.assign(context, { dice, notes, watcher });
    }
  }

  /** Ends the turn, and plays until the same combatant has had about one more. */
  playRound(): void {
    const { fight } = this;
    if (fight.decided) return;
    fight.endTurn();
    playOn(fight, this.habits, fight.combatants.filter(({ standing }) => standing).length);
  }

  /** The square root makes harm count for more on one who is already hurt, which concentrates a side's attacks. */
  private worth(side: string): number {
    const { combatants, game } = this.fight;
    let total = 0;
    for (const { actor, gone, listed, side: theirs } of combatants) {
      const able = gone ? 0 : !actor.isOut ? 1 : actor.get(game.roles.lingering) ? LINGERING : 0;
      if (able === 0) continue;
      const worth = able * (STANDING + (1 - STANDING) * Math.sqrt((this.gauges[listed] as HealthGauge).share));
      total += theirs === side ? worth : -worth;
    }
    return total;
  }
}

export function mean(gains: Gains): number {
  return gains.reduce((sum, gain) => sum + gain, 0) / gains.length;
}

/** By how much one choice beats another, less what the samples' scatter could account for. */
export function sureLead(gains: Gains, others: Gains): number {
  const leads = leadsOver(gains, others);
  const lead = mean(leads);
  const variance = mean(leads.map((each) => (each - lead) * (each - lead)));
  return lead - 2 * Math.sqrt(variance / (leads.length - 1));
}

function leadsOver(gains: Gains, others: Gains): number[] {
  return gains.map((gain, sample) => gain - (others[sample] as number));
}
