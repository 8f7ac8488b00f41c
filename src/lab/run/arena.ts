import { Board } from "../../board/board.ts";
import { Terrain } from "../../board/walls/terrain.ts";
import type { Combatant } from "../../combat/combatant.ts";
import { Fight } from "../../combat/fight.ts";
import { type SeededDice, seededDice } from "../../formula/dice/dice.ts";
import { FormulaError } from "../../formula/error.ts";
import { TooMuchWork } from "../../formula/run/meter.ts";
import type { Game } from "../../game/model/game.ts";
import { RuleError, TooManySteps } from "../../rules/errors.ts";
import { RunContext } from "../../rules/run-context.ts";
import type { Actor } from "../../rules/state/actor.ts";
import { Troupe } from "../../rules/state/company.ts";
import { HealthGauge } from "../../rules/state/health-gauge.ts";
import { loadActor } from "../../rules/state/load.ts";
import { rollNumbers } from "../../rules/state/rolled-numbers.ts";
import { Lookahead } from "../tactics/lookahead.ts";
import { Simple } from "../tactics/simple.ts";
import { Smart } from "../tactics/smart.ts";
import { StratifiedDice } from "../tactics/stratified-dice.ts";
import { bookmark } from "./bookmark.ts";
import { type Entrant, lineup } from "./lineup.ts";
import { playOn, type Tactic } from "./play.ts";
import { missingRole, stalemateText } from "./stalemate.ts";
import type { Staged } from "./trial.ts";

/** Stops a whole run, because every further fight would be as pointless or as slow as this one. */
class Unplayable extends Error {}

const addShare = (sum: number, { share }: HealthGauge): number => sum + share;

/** An encounter that is loaded once, and fought any number of times. */
export class Arena {
  readonly fight: Fight;
  /** In the order of the combatants. */
  readonly gauges: HealthGauge[];
  /** The combatants that have numbers to be rolled for each fight. */
  private readonly varied: readonly number[];
  private readonly tactics: readonly Tactic[];
  private readonly dice: SeededDice;
  private readonly imagined: StratifiedDice;
  private readonly reset: () => void;
  private readonly stalemate: string;
  /** Everyone's shares of health at the start, added up. */
  private readonly health: number;

  constructor(game: Game, encounter: Staged, seed: number) {
    this.dice = seededDice(seed);
    const { layout } = encounter;
    const board = new Board(layout?.grid, layout && { terrain: new Terrain(layout.grid, layout.walls) });
    const fight = new Fight(game, new RunContext(this.dice), board);
    const entrants = lineup(encounter);
    const loaded = entrants.map(({ id, name, member }) => loadActor(game, id, { ...member.data, name }));
    for (const { name } of encounter.sides) new Troupe(loaded.filter((_, index) => entrants[index]?.side === name));
    for (const [index, { id, side, at, member }] of entrants.entries()) {
      fight.board.put(id, at, member.size);
      fight.join(loaded[index] as Actor, side);
    }
    this.varied = loaded.flatMap((actor, index) => (actor.extra.rolled ? index : []));
    this.fight = fight;
    const actors = fight.actors();
    this.gauges = actors.map((actor) => new HealthGauge(actor));
    this.imagined = new StratifiedDice(seed, actors);
    const habits = fight.combatants.map((combatant) => new Simple(fight, combatant));
    const lookahead = new Lookahead(fight, this.gauges, habits, this.imagined);
    this.tactics = fight.combatants.map((combatant, index) => {
      const [habit, gauge] = [habits[index] as Simple, this.gauges[index] as HealthGauge];
      const { tactics, fleeBelow } = (entrants[index] as Entrant).member;
      return tactics === "smart" ? new Smart(fight, combatant, { lookahead, habit, gauge, fleeBelow }) : habit;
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
      for (const index of this.varied) {
        const { actor } = this.fight.combatants[index] as Combatant;
        rollNumbers(this.fight.context, actor);
        this.gauges[index] = new HealthGauge(actor);
      }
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
