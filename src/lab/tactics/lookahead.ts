import type { Engine, Fighter } from "../engine/engine.ts";
import { isDecided } from "../engine/engine.ts";
import type { Tactic } from "./play.ts";
import { playOn } from "./play.ts";
import { SAMPLES, type StratifiedDice } from "./stratified-dice.ts";

/** Of a combatant's worth, the part that it keeps until it goes down. */
const STANDING = 0.35;
/** What is left of the worth of one who is out and may come round. */
const LINGERING = 0.25;
/** After this many samples, a choice that is behind its rival is abandoned. */
const HEAT = 4;

/** A smaller gain is not worth an action or a choice. One unhurt combatant is worth 1. */
export const WORTHWHILE = 0.005;

/** What a choice gained for a side in each sample. */
export type Gains = readonly number[];

/** With a `rival`, it gives up early on a choice that falls behind. */
export type Weigh = (choice: () => void, rival?: Gains) => Gains;

/** Tries choices on the fight itself, with other dice and nobody watching, and puts everything back. */
export class Lookahead {
  constructor(
    private readonly engine: Engine,
    /** How everyone is expected to play. */
    private readonly habits: readonly Tactic[],
    readonly dice: StratifiedDice,
  ) {}

  /** Within `decide`, each call of `weigh` starts from the present and meets the same dice. */
  imagine<T>(team: number, decide: (weigh: Weigh) => T): T {
    const { engine } = this;
    const { dice, judge } = engine;
    const goBack = engine.bookmark();
    const before = this.worth(team);
    const weigh: Weigh = (choice, rival) => {
      const gains: number[] = [];
      while (gains.length < SAMPLES) {
        this.dice.begin(gains.length);
        choice();
        gains.push(this.worth(team) - before);
        goBack();
        if (rival && gains.length === HEAT && mean(leadsOver(gains, rival)) < 0) break;
      }
      return gains;
    };
    this.dice.shuffle();
    engine.dice = this.dice;
    try {
      return engine.unwatched(() => decide(weigh));
    } finally {
      goBack();
      engine.dice = dice;
      engine.judge = judge;
    }
  }

  /** Ends the turn, and plays until the same combatant has had about one more. */
  playRound(): void {
    const { engine } = this;
    if (isDecided(engine.fighters)) return;
    engine.endTurn();
    playOn(
      engine,
      this.habits,
      engine.fighters.reduce((count, { standing }) => count + Number(standing), 0),
    );
  }

  /** The square root makes harm count for more on one who is already hurt, which concentrates a side's attacks. */
  private worth(team: number): number {
    const { fighters } = this.engine;
    let total = 0;
    for (let at = 0; at < fighters.length; at++) {
      const fighter = fighters[at] as Fighter;
      const able = fighter.gone ? 0 : !fighter.isOut ? 1 : fighter.isLingering ? LINGERING : 0;
      if (able === 0) continue;
      const worth = able * (STANDING + (1 - STANDING) * Math.sqrt(fighter.share));
      total += fighter.team === team ? worth : -worth;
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
