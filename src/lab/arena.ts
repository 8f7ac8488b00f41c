import { Fight } from "../combat/fight.ts";
import { type SeededDice, seededDice } from "../formula/dice.ts";
import { FormulaError } from "../formula/error.ts";
import { TooMuchWork } from "../formula/meter.ts";
import type { Encounter } from "../game/encounter.ts";
import type { Game } from "../game/game.ts";
import { RuleError, TooManySteps } from "../rules/errors.ts";
import { loadActor } from "../rules/load.ts";
import { Scene } from "../rules/scene.ts";
import { bookmark } from "./bookmark.ts";
import { EvenDice } from "./even-dice.ts";
import { Foresight } from "./foresight.ts";
import { Gauge } from "./health.ts";
import { type Entrant, lineup } from "./lineup.ts";
import { playOn, type Tactic } from "./play.ts";
import { Simple } from "./simple.ts";
import { Smart } from "./smart.ts";
import { missingRole, stalemateText } from "./stalemate.ts";

/** Stops a whole run, because every further fight would be as pointless or as slow as this one. */
class Unplayable extends Error {}

const addShare = (sum: number, { share }: Gauge): number => sum + share;

/** An encounter that is loaded once, and fought any number of times. */
export class Arena {
  readonly fight: Fight;
  /** In the order of the combatants. */
  readonly gauges: readonly Gauge[];
  private readonly tactics: readonly Tactic[];
  private readonly dice: SeededDice;
  private readonly imagined: EvenDice;
  private readonly reset: () => void;
  private readonly stalemate: string;
  /** Everyone's shares of health at the start, added up. */
  private readonly health: number;

  constructor(game: Game, encounter: Encounter, seed: number) {
    this.dice = seededDice(seed);
    const fight = new Fight(game, new Scene(this.dice), true);
    const entrants = lineup(encounter);
    for (const { id, name, side, at, member } of entrants) {
      fight.join(loadActor(game, id, { ...member.data, name }), side, at);
    }
    this.fight = fight;
    const actors = fight.actors();
    this.gauges = actors.map((actor) => new Gauge(actor));
    this.imagined = new EvenDice(seed, actors);
    const habits = fight.combatants.map((combatant) => new Simple(fight, combatant));
    const foresight = new Foresight(fight, this.gauges, habits, this.imagined);
    this.tactics = fight.combatants.map((combatant, index) => {
      const [habit, gauge] = [habits[index] as Simple, this.gauges[index] as Gauge];
      const { tactics, fleeBelow } = (entrants[index] as Entrant).member;
      return tactics === "smart" ? new Smart(fight, combatant, { foresight, habit, gauge, fleeBelow }) : habit;
    });
    this.health = this.gauges.reduce(addShare, 0);
    this.stalemate = stalemateText(fight);
    this.reset = bookmark(fight);
  }

  /**
   * Plays the fight of that number, and leaves `fight` as it ended. Each number has its own stream of dice, so it does
   * not matter who plays which. Gives the limit that stopped the fight, if it is unfinished.
   */
  play(number: number): string | undefined {
    this.reset();
    this.dice.reseed(number);
    this.imagined.reseed(number);
    try {
      this.fight.start();
      if (playOn(this.fight, this.tactics)) return undefined;
    } catch (error) {
      if (error instanceof TooMuchWork || error instanceof TooManySteps) throw new Unplayable(error.message);
      if (error instanceof RuleError || error instanceof FormulaError) return error.message;
      throw error;
    }
    const missing = missingRole(this.fight.game, this.health > this.gauges.reduce(addShare, 0));
    if (missing !== undefined) throw new Unplayable(missing);
    return this.stalemate;
  }
}
