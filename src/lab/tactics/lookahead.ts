import type { Engine, Fighter, Habit } from "../engine/engine.ts";
import type { Tactic } from "./play.ts";
import { playSimply } from "./play.ts";
import { SAMPLES, type StratifiedDice } from "./stratified-dice.ts";

/** Of a combatant's worth, the part that it keeps until it goes down. */
const STANDING = 0.35;
/** What is left of the worth of one who is out and may come round. */
const LINGERING = 0.25;

/** A smaller gain is not worth an action or a choice. One unhurt combatant is worth 1. */
export const WORTHWHILE = 0.005;

/** What a choice gains for a side in one sample. Each is played when it is first asked for, so ask in order. */
export type Gains = (sample: number) => number;

export type Weigh = (choice: () => void) => Gains;

/** Tries choices on the fight itself, with other dice and nobody watching, and puts everything back. */
export class Lookahead {
  constructor(
    private readonly engine: Engine,
    /** How everyone is expected to play. */
    private readonly habits: readonly (Habit & Tactic)[],
    readonly dice: StratifiedDice,
  ) {}

  /** Within `decide`, each call of `weigh` starts from the present and meets the same dice. */
  imagine<T>(team: number, decide: (weigh: Weigh) => T): T {
    const { engine } = this;
    const { dice, judge } = engine;
    const goBack = engine.bookmark();
    const before = this.worth(team);
    const weigh: Weigh = (choice) => {
      const gains: number[] = [];
      let isCertain = false;
      return (sample) => {
        if (isCertain || sample < gains.length) return gains[isCertain ? 0 : sample] as number;
        this.dice.begin(sample);
        choice();
        gains.push(this.worth(team) - before);
        isCertain = sample === 0 && !this.dice.hasRolled;
        goBack();
        return gains[sample] as number;
      };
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
    if (engine.decided) return;
    engine.endTurn();
    playSimply(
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

export function mean(gains: Gains, samples = SAMPLES): number {
  let sum = 0;
  for (let sample = 0; sample < samples; sample++) sum += gains(sample);
  return sum / samples;
}

/** Whether a choice gains more than another. One that is not ahead after half of the samples is given up. */
export function isBetter(gains: Gains, rival: Gains): boolean {
  return mean(gains, SAMPLES / 2) > mean(rival, SAMPLES / 2) && mean(gains) > mean(rival);
}

/** By the number of samples so far, how many standard errors a choice has to be ahead to be tried further. */
const HURDLES: Readonly<Record<number, number>> = { 3: 0, 5: 0.8, 7: 1.3, [SAMPLES]: 2 };

/** By how much one choice beats another, less what the samples' scatter could account for. */
export function sureLead(gains: Gains, rival: Gains): number {
  let [sum, squares, sure] = [0, 0, 0];
  for (let samples = 1; samples <= SAMPLES; samples++) {
    const lead = gains(samples - 1) - rival(samples - 1);
    sum += lead;
    squares += lead * lead;
    const hurdle = HURDLES[samples];
    if (hurdle === undefined) continue;
    const variance = Math.max(0, squares / samples - (sum / samples) ** 2);
    sure = sum / samples - hurdle * Math.sqrt(variance / (samples - 1));
    if (sure <= 0) break;
  }
  return sure;
}
