/**
 * Compiles an encounter: a game's rules, for just these combatants, as JavaScript functions over typed arrays.
 * `docs/architecture.md` says how the parts fit together.
 */

import type { Fight } from "../../combat/fight.ts";
import { fixedCosts } from "../../combat/movement.ts";
import type { Value } from "../../formula/value.ts";
import type { Action } from "../../game/model/play/action.ts";
import type { GameEvent } from "../../game/model/play/event.ts";
import { EVENTS } from "../../game/model/play/event.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Actor } from "../../rules/state/actor.ts";
import { rolledNumbers } from "../../rules/state/rolled-numbers.ts";
import type { CompiledTrack, Program } from "../machine/program.ts";
import { Assumptions } from "./assumptions.ts";
import { type Code, constant, INT, js, NO, YES } from "./code.ts";
import { formula } from "./formulas/formula.ts";
import { compared, negative } from "./operators.ts";
import { type Scope, scopeOf, THING } from "./scope.ts";
import { countsOf, factsOf, placesOf } from "./state/fight-facts.ts";
import { isActive, read, readBase, readerOf } from "./state/reading.ts";
import { actionsOf, modifiersOf } from "./state/rosters.ts";
import { recheckDecided, standingOf } from "./state/standing.ts";
import { Things } from "./state/things.ts";
import { write, writerOf } from "./state/writing.ts";
import { actionOf } from "./steps/actions.ts";
import { canPay } from "./steps/costs.ts";
import { eventOf, isHeeded, raiseOn, resetTracksOf } from "./steps/events.ts";
import { describeHoldings } from "./steps/holding.ts";
import { dealt, deckOf } from "./steps/piles.ts";
import { turnsOf } from "./turns.ts";
import type { Callable } from "./unit.ts";
import { Uncompilable, Unit } from "./unit.ts";
import type { Writer } from "./writer.ts";

/** Each pass but the last finds something more that can change. Real games take two to four. */
const MOST_PASSES = 40;

/** `fight` has its combatants and has not started. Throws `Uncompilable` where compiling would not pay. */
export function compileFight(fight: Fight, isSmart: boolean): Program {
  const things = new Things(fight.actors());
  let assumed = new Assumptions();
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const known = assumed.size + things.size;
    const unit = new Unit(fight, things, assumed, isSmart);
    const parts = partsOf(unit);
    unit.finish();
    describeHoldings(unit);
    if (unit.found.size + things.size === known) return { ...parts, source: unit.link() };
    assumed = unit.found;
  }
  throw new Uncompilable();
}

/** A function of one actor. */
function ofActor(unit: Unit, write: (scope: Scope, actor: Code) => Code | undefined): Callable {
  return unit.define("of an actor", write, [THING], (out, actor) => write(scopeOf(unit, out, actor, actor), actor));
}

function partsOf(unit: Unit): Omit<Program, "source"> {
  const { game, layout } = unit;
  const { roles, vocabulary } = game;
  const { builtIn, enemyMoves } = vocabulary;
  const reader = (field: Field | undefined): Callable | undefined => field && readerOf(unit, field);
  const event = (index: number): Callable | undefined => {
    const each = vocabulary.events[index] as GameEvent;
    return isHeeded(unit, each) ? eventOf(unit, each) : undefined;
  };
  const parts = {
    machine: unit.machine,
    encode: (value: Value) => layout.encode(value),
    counts: countsOf(unit),
    facts: factsOf(unit),
    places: placesOf(unit),
    standing: standingOf(unit),
    isLingering: readerOf(unit, roles.lingering),
    speed: reader(roles.speed),
    movement: roles.movement && { level: readerOf(unit, roles.movement), set: writerOf(unit, roles.movement) },
    mount: reader(roles.mount),
    canStillAttack: ofActor(unit, (scope) =>
      scope.out.any(...roles.attacks.map((attack) => () => canPay(scope, fixedCosts(attack)))),
    ),
    enter: ofActor(unit, (scope, actor) => void write(scope, builtIn.fighting, actor, YES)),
    exit: unit.isSmart ? ofActor(unit, exit) : undefined,
    events: {
      turn: event(EVENTS.turn),
      turnEnd: event(EVENTS.turn_end),
      start: event(EVENTS.fight_start),
      round: event(EVENTS.round),
      enemyMoves: enemyMoves && event(enemyMoves.index),
    },

    health: healthOf(unit),
    rolledNumbers: unit.fight
      .actors()
      .map((actor) => (actor.extra.rolled ? ofActor(unit, (scope) => rollNumbersOf(scope, actor)) : undefined)),
    ...actionsIn(unit),
    // It comes after the rules, since it has to know whether any rule changes initiative.
    initiative: initiativeOf(unit),
  } satisfies Partial<Program>;
  return { ...parts, turns: turnsOf(unit, parts) };
}

function exit(scope: Scope, actor: Code): undefined {
  const { events, builtIn } = scope.unit.game.vocabulary;
  recheckDecided(scope);
  raiseOn(scope, events[EVENTS.fight_end] as GameEvent, actor, []);
  resetTracksOf(scope, events[EVENTS.turn] as GameEvent);
  write(scope, builtIn.fighting, actor, undefined);
}

function rollNumbersOf(scope: Scope, actor: Actor): undefined {
  for (const { field, dice } of scope.unit.once("rolled", actor, () => rolledNumbers(actor)))
    write(scope, field, scope.self, formula(scope, dice.node));
}

function actionsIn(unit: Unit): Pick<Program, "actions" | "offered"> {
  const { attacks, ready, dash } = unit.game.roles;
  const roster = actionsOf(unit);
  const plain = [...attacks, ...ready, dash];
  const offers = unit.things.actors.flatMap((actor) => actor.offers.filter(({ action }) => plain.includes(action)));
  const wanted = [
    ...offers.map(({ action, source }) => ({ rule: action, type: source.entityType })),
    ...(unit.isSmart ? roster.cases : []),
  ];
  const actions = wanted.map(({ rule, type }) => unit.once("action", rule, () => actionOf(unit, rule, type)));
  const offered = (out: Writer, actor: Code, found: Code): undefined => {
    const scope = scopeOf(unit, out, actor);
    const list = (action: Action, source: Code): void =>
      out.line(js`${found}.push(${wanted.findIndex(({ rule }) => rule === action)},${source})`);
    if (unit.isSmart)
      roster.each(scope, actor, (action, source, type) =>
        out.when(isActive(scope, type, source), () => list(action, source)),
      );
  };
  return { actions, offered: unit.define("offered", unit, [THING, INT], offered) };
}

function initiativeOf(unit: Unit): Program["initiative"] {
  const { initiative: field } = unit.game.vocabulary.builtIn;
  const { roll, deck, ties, isTurnless } = unit.game.initiative;
  const scored = (scope: Scope, value: Code): Code => {
    write(scope, field, scope.self, value);
    return read(scope, field, scope.self);
  };
  return {
    roll: ofActor(unit, (scope, actor) => {
      if (deck) scope.locals.set(1, dealt(scope, deck, actor, YES));
      return scored(scope, isTurnless ? NO : formula(scope, roll.node));
    }),
    share: unit.define("share", field, [THING, THING], (out, actor, ally) => {
      const scope = scopeOf(unit, out, actor);
      return scored(scope, readBase(scope, field, ally));
    }),
    score:
      unit.made("set by a rule").has(field) || modifiersOf(unit, field.target).cases.length > 0
        ? readerOf(unit, field)
        : undefined,
    cell: unit.layout.offsetOf(field),
    tieBreak: unit.define("tie-break", unit, [THING, INT], (out, actor, which) => {
      for (const [at, tie] of ties.entries()) {
        const result = (): Code =>
          tie.rolled && isTurnless ? NO : formula(scopeOf(unit, out, actor, actor), tie.formula.node);
        out.when(compared(which, "=", constant(at)), () => out.line(js`return ${result()}`));
      }
      return NO;
    }),
    deck: deck && deckOf(unit, deck),
  };
}

function healthOf(unit: Unit): Program["health"] {
  const { layout, game } = unit;
  const level = (scope: Scope, actor: Code): Code => {
    const levels = game.roles.harm.map(({ field, entry }) => {
      const thing =
        entry === undefined
          ? actor
          : layout.column(game.vocabulary.character, actor, ({ owner }) =>
              layout.encode(owner.find(field.entityType, entry)),
            );
      return field.goesUp ? read(scope, field, thing) : negative(read(scope, field, thing));
    });
    return levels.reduce((sum, each) => js`${sum}+${each}`, NO);
  };
  const trackOf = (field: Field): CompiledTrack => ({
    level: readerOf(unit, field),
    set: writerOf(unit, field),
    reset: unit.define(
      "reset",
      field,
      [THING],
      (out, thing) => void write(scopeOf(unit, out, NO), field, thing, undefined),
    ),
  });
  const isRolled = unit.fight.actors().some(({ extra }) => extra.rolled);
  return {
    level: ofActor(unit, level),
    tracks: new Map(isRolled ? game.roles.harm.map(({ field }) => [field, trackOf(field)]) : []),
  };
}
