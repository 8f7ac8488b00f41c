import type { SeededDice } from "../../formula/dice/dice.ts";
import { seededDice } from "../../formula/dice/dice.ts";
import type { Encounter } from "../../game/model/encounter.ts";
import type { Engine, Fighter } from "../engine/engine.ts";
import { deliberately, hasChoices } from "../tactics/deliberation.ts";
import { Lookahead } from "../tactics/lookahead.ts";
import type { Conduct, Tactic } from "../tactics/play.ts";
import { atOnce, playOn, playSimply } from "../tactics/play.ts";
import { Simple } from "../tactics/simple.ts";
import { Smart } from "../tactics/smart.ts";
import { StratifiedDice } from "../tactics/stratified-dice.ts";
import { lineup } from "./lineup.ts";
import { missingRole, stalemateText } from "./stalemate.ts";

/** Stops a whole run, because every further fight would be as pointless or as slow as this one. */
export class Unplayable extends Error {}

/** Has an engine's fighters play by their tactics, any number of times. */
export class Referee {
  /** The side that had the first turn of the latest fight. */
  opener: number | undefined = undefined;
  private readonly habits: readonly Simple[];
  /** There are none apart from their habits, unless someone is smart. */
  private readonly tactics: readonly Tactic[] | undefined;
  private readonly conduct: Conduct;
  private readonly dice: SeededDice;
  private readonly imagined: StratifiedDice;
  private readonly reset: () => void;
  private readonly stalemate: string;
  /** Everyone's shares of health at the start, added up. */
  private readonly health: number;

  constructor(
    readonly engine: Engine,
    encounter: Encounter,
    seed: number,
  ) {
    const { fight, fighters } = engine;
    const members = lineup(encounter).map(({ member }) => member);
    const isSmart = members.map(({ tactics }) => tactics === "smart");
    this.dice = seededDice(seed);
    engine.dice = this.dice;
    this.imagined = new StratifiedDice(seed, fight.actors());
    const habits = fighters.map((fighter) => new Simple(engine, fighter));
    const lookahead = new Lookahead(engine, habits, this.imagined);
    const conduct =
      isSmart.includes(true) && hasChoices(fight.game) ? deliberately(engine, lookahead, isSmart) : atOnce;
    this.conduct = conduct;
    this.habits = habits;
    const tactics = habits.map((habit, at) => {
      if (isSmart[at])
        return new Smart(engine, fighters[at] as Fighter, {
          lookahead,
          habit,
          conduct,
          fleeBelow: members[at]?.fleeBelow ?? 0,
        });
      return conduct === atOnce ? habit : { takeTurn: () => conduct(() => habit.takeTurn()) };
    });
    this.tactics = isSmart.includes(true) ? tactics : undefined;
    this.health = this.healthLeft();
    this.stalemate = stalemateText(fight);
    this.reset = engine.bookmark();
  }

  /**
   * Plays the fight of that number, and leaves the engine as it ended. Each number has its own stream of dice, so it
   * does not matter who plays which. Gives what is said of a fight that reaches the last round.
   */
  play(number: number): string | undefined {
    const { engine, tactics, conduct } = this;
    this.reset();
    this.dice.reseed(number);
    if (tactics) this.imagined.reseed(number);
    this.opener = undefined;
    conduct(() => engine.start());
    this.opener = engine.active?.team;
    if (tactics ? playOn(engine, tactics, Infinity, conduct) : playSimply(engine, this.habits, Infinity))
      return undefined;
    const missing = missingRole(engine.fight.game, this.health > this.healthLeft());
    if (missing !== undefined) throw new Unplayable(missing);
    return this.stalemate;
  }

  private healthLeft(): number {
    return this.engine.fighters.reduce((sum, { share }) => sum + share, 0);
  }
}
