/**
 * The passing of turns, and the common case of simple tactics: the first attack, made on the nearest enemy. Most of a
 * simple fight is this, and it runs twice as fast when it is generated with the rules that it calls.
 */

import type { GameEvent } from "../../game/model/play/event.ts";
import { EVENTS } from "../../game/model/play/event.ts";
import { clockOf } from "../../rules/state/effects.ts";
import type { CompiledAction, Program, Turns } from "../machine/program.ts";
import { LAB_LIMITS } from "../run/trial.ts";
import type { Attack } from "../tactics/attack.ts";
import { attacksOf } from "../tactics/attack.ts";
import { BEHIND_A_WALL } from "../tactics/simple.ts";
import { ANY, type Code, constant, flag, INT, isSomething, js, NO, not, present, ranged, YES } from "./code.ts";
import { compared } from "./operators.ts";
import { type Scope, scopeOf } from "./scope.ts";
import { distanceBetween, factsOf, isHere, isWalledOff } from "./state/fight-facts.ts";
import { wholeCell } from "./state/layout.ts";
import { isDecided, isStanding, quarriesOf, standingOf } from "./state/standing.ts";
import { isHeeded, raiseOn } from "./steps/events.ts";
import { effectsOf } from "./steps/holding.ts";
import type { Callable, Unit } from "./unit.ts";

type Cells = Omit<Turns, "endTurn" | "playSimply">;

const BEGIN = js`machine.work=0;machine.depth=0`;

export function turnsOf(unit: Unit, { events, initiative }: Pick<Program, "events" | "initiative">): Turns {
  const { layout, fight, game } = unit;
  const cells = {
    active: layout.reserve([0]),
    next: layout.reserve([fight.combatants.length]),
    order: layout.reserve(fight.combatants.map(() => 0)),
    walked: layout.reserveFor(game.vocabulary.character, () => 0),
  };
  const hasBusyRounds =
    game.initiative.every === "round" || events.round !== undefined || initiative.score !== undefined;
  const endTurn = unit.define<Turns["endTurn"]["run"]>("end turn", unit, [ANY], (out, engine) => {
    passTurn(scopeOf(unit, out, NO), cells, engine, hasBusyRounds);
    return undefined;
  });
  const playSimply = unit.define<Turns["playSimply"]["run"]>(
    "play simply",
    unit,
    [ANY, ANY, INT],
    (out, engine, habits, turns) => {
      const scope = scopeOf(unit, out, NO);
      const round = js`cells[${factsOf(unit).round}]`;
      const left = out.variable(turns);
      out.block(js`for(;;)`, () => {
        out.on(wholeCell(js`cells[${cells.active}]`), (actor) =>
          out.on(nearestEnemy(scope, actor), (enemy) =>
            out.when(not(attackFirst(scope, actor, enemy)), () =>
              out.line(js`${habits}[${actor}-1].closeIn(${engine}.fighters[${enemy}-1])`),
            ),
          ),
        );
        out.returnUnless(not(isDecided(unit)), YES);
        const isLast = js`${round}>=${LAB_LIMITS.rounds}&&(${round}>${LAB_LIMITS.rounds}||${engine}.isLastTurn)`;
        out.returnUnless(not(flag(js`--${left}<=0||${isLast}`)), NO);
        out.line(endTurn.call(engine));
      });
      return undefined;
    },
  );
  return { ...cells, endTurn, playSimply };
}

/** This is `Fight.endTurn`. If a whole round passes with nobody able to act, it rests there, with none active. */
function passTurn(scope: Scope, cells: Cells, engine: Code, hasBusyRounds: boolean): void {
  const { unit, out } = scope;
  const [active, next, round] = [cells.active, cells.next, factsOf(unit).round].map((at) => js`cells[${at}]`) as [
    Code,
    Code,
    Code,
  ];
  const first = out.hold(round);
  const actor = present(out.variable(wholeCell(active)));
  out.block(js`for(;;)`, () => {
    out.when(flag(js`${actor}!==0`), () => {
      out.line(js`cells[${cells.walked}+${actor}]=0`);
      markTurn(scope, actor, EVENTS.turn_end);
    });
    out.when(compared(next, "=", constant(unit.fight.combatants.length)), () => {
      out.line(js`${active}=0`);
      out.returnUnless(compared(round, "=", first), NO);
      out.line(js`${round}++;${next}=0`);
      out.when(hasBusyRounds ? YES : compared(round, "=", YES), () => out.line(js`${engine}.startRound()`));
    });
    out.line(js`${active}=${actor}=cells[${cells.order}+(${next}++|0)]|0`);
    markTurn(scope, actor, EVENTS.turn);
    out.returnUnless(not(isStanding(scope, actor)), NO);
  });
}

/** Starts or ends a turn. Clocks move on for one who has left too, so that the effects timed by its turn end. */
function markTurn(scope: Scope, actor: Code, event: number): void {
  const { unit, out } = scope;
  const { builtIn, events } = unit.game.vocabulary;
  const hasClocks =
    unit.assumed.changed.has(builtIn.until) || unit.things.actors.some(({ effects }) => effects.some(clockOf));
  const tick = (when: number): void => {
    if (hasClocks && event === when)
      out.line(js`${unit.helper(effectsOf(unit))}.tick(${actor},${Number(when === EVENTS.turn_end)}===1)`);
  };
  if (hasClocks || isHeeded(unit, events[event] as GameEvent)) out.line(BEGIN);
  tick(EVENTS.turn);
  out.when(isHere(unit, actor), () => raiseOn(scope, events[event] as GameEvent, actor, []));
  tick(EVENTS.turn_end);
}

function nearestEnemy(scope: Scope, actor: Code): Code {
  const { unit, out } = scope;
  if (standingOf(unit).cell === undefined) return searchEnemies(scope, actor);
  const cell = js`cells[${quarriesOf(unit)}+${actor}]`;
  const enemy = out.variable(wholeCell(cell));
  const isKnown = out.all(
    () => isSomething(enemy),
    () => isStanding(scope, present(enemy)),
  );
  out.when(not(isKnown), () => out.line(js`${cell}=${enemy}=${searchEnemies(scope, actor)}`));
  return enemy;
}

function searchEnemies(scope: Scope, actor: Code): Code {
  const { unit, out } = scope;
  const { layout, fight, game } = unit;
  const enemies = layout.column(game.vocabulary.character, actor, ({ owner }) =>
    layout.encode(fight.othersOf(owner, false)),
  );
  const [nearest, least] = [out.variable(NO), out.variable(constant(Infinity), ANY)];
  const list = out.hold(enemies);
  out.count(js`${list}+1`, js`${list}+1+lists[${list}]`, (at) => {
    const enemy = present(out.hold(ranged(js`lists[${at}]`, INT)));
    out.when(isStanding(scope, enemy), () => {
      const apart = distanceBetween(scope, actor, enemy);
      const distance = out.hold(
        out.choose(
          isWalledOff(unit, actor, enemy),
          () => js`(${apart}+${BEHIND_A_WALL})`,
          () => apart,
        ),
      );
      out.when(compared(distance, "<", least), () => out.line(js`${least}=${distance};${nearest}=${enemy}`));
    });
  });
  return nearest;
}

/** Gives whether the attack was made. */
function attackFirst({ unit, out }: Scope, actor: Code, enemy: Code): Code {
  const { layout, fight, game } = unit;
  const firsts = new Map(fight.actors().map((each) => [each, attacksOf(each, fight)[0]]));
  const column = (of: (attack: Attack) => number): Code =>
    layout.column(game.vocabulary.character, actor, ({ owner }) =>
      firsts.get(owner) ? of(firsts.get(owner) as Attack) : 0,
    );
  const which = out.hold(column(({ offer }) => 1 + game.roles.attacks.indexOf(offer.action)));
  const isMade = out.variable(NO);
  for (const action of new Set([...firsts.values()].flatMap((attack) => attack?.offer.action ?? []))) {
    const { act, uses } = unit.made<CompiledAction>("action").get(action) as CompiledAction;
    const given = unit.helper(action.inputs.map(() => undefined));
    const attack = (): void => {
      for (const [at, input] of action.inputs.entries()) {
        const weapon =
          input.of?.kind === "list"
            ? column(({ inputs, offer }) => (offer.action === action ? layout.encode(inputs[at]) : 0))
            : NO;
        if (input === action.target) out.line(js`${given}[${at}]=${enemy}`);
        else if (weapon.value !== 0) out.line(js`${given}[${at}]=${weapon}||undefined`);
      }
      out.line(BEGIN);
      out.line(
        js`${isMade}=${(act as Callable<CompiledAction["act"]["run"]>).call(
          actor,
          column(({ offer }) => layout.encode(offer.source)),
          given,
        )}`,
      );
      out.line(js`cells[${uses}+${actor}]+=${isMade}`);
    };
    const isThis = (): Code => compared(which, "=", constant(1 + game.roles.attacks.indexOf(action)));
    out.when(
      out.all(isThis, () => not(isWalledOff(unit, actor, enemy))),
      attack,
    );
  }
  return isMade;
}
