/**
 * Who is out, and whether the fight is decided. Both are asked at every turn and seldom change, so they are kept in
 * cells and checked again whenever something that they depend on is written. That cannot be done where being out
 * depends on the fight or on another sheet, and then they are worked out each time.
 */

import type { Instance } from "../../../rules/state/instance.ts";
import type { Program } from "../../machine/program.ts";
import { type Code, flag, js, NO, not, YES } from "../code.ts";
import { compared } from "../operators.ts";
import { type Scope, scopeOf, THING } from "../scope.ts";
import type { Callable, Unit } from "../unit.ts";
import { eachCombatant, isHere, sideOf } from "./fight-facts.ts";
import { read } from "./reading.ts";

type Writing = Pick<Scope, "unit" | "out">;

function cellsOf(unit: Unit): { out: number; decided: number } | undefined {
  const { layout, game, fight } = unit;
  return unit.once("standing", unit, () =>
    unit.dependencies.of(game.roles.out).isVolatile
      ? undefined
      : {
          out: layout.reserveFor(game.vocabulary.character, ({ owner }) => Number(owner.isOut)),
          decided: layout.reserve([Number(fight.decided)]),
        },
  );
}

/** The offset of each combatant's nearest enemy, which stays so while it stands, until anyone moves or comes round. */
export function quarriesOf(unit: Unit): number {
  return unit.once("quarries", unit, () => unit.layout.reserveFor(unit.game.vocabulary.character, () => 0));
}

export function isOut({ unit, out }: Writing, actor: Code): Code {
  const cells = cellsOf(unit);
  return cells ? flag(js`cells[${cells.out}+${actor}]!==0`) : workOut({ unit, out }, actor);
}

export function isStanding(writing: Writing, actor: Code): Code {
  return writing.out.all(
    () => isHere(writing.unit, actor),
    () => not(isOut(writing, actor)),
  );
}

export function isDecided(unit: Unit): Code {
  const cells = cellsOf(unit);
  return flag(js`${cells ? js`cells[${cells.decided}]` : decider(unit).call()}!==0`);
}

export function recheckOut({ unit, out }: Writing, actor: Code): void {
  const cells = cellsOf(unit);
  if (!cells) return;
  const recheck = unit.define("recheck", unit, [THING], (inner, it) => {
    const now = inner.hold(workOut({ unit, out: inner }, it));
    inner.when(compared(now, "!=", js`cells[${cells.out}+${it}]`), () => {
      inner.line(js`cells[${cells.out}+${it}]=${now}`);
      inner.when(not(now), () =>
        inner.line(js`cells.fill(0,${quarriesOf(unit)},${quarriesOf(unit) + unit.fight.combatants.length + 1})`),
      );
      recheckDecided({ unit, out: inner });
    });
    return undefined;
  });
  out.line(recheck.call(actor));
}

export function recheckDecided({ unit, out }: Writing): void {
  const cells = cellsOf(unit);
  if (cells) out.line(js`cells[${cells.decided}]=${decider(unit).call()}`);
}

export function standingOf(unit: Unit): Program["standing"] {
  return {
    cell: cellsOf(unit)?.out,
    quarries: quarriesOf(unit),
    isOut: unit.define("is out", unit, [THING], (out, actor) => isOut({ unit, out }, actor)),
    isDecided: unit.define("is decided", unit, [], () => isDecided(unit)),
  };
}

/** A kind of sheet that has no health is never out. */
function workOut({ unit, out }: Writing, actor: Code): Code {
  const { roles, vocabulary } = unit.game;
  const hasHealth = ({ owner: { kind } }: Instance): boolean =>
    !kind || (roles.health !== undefined && kind.fields.has(roles.health));
  return out.all(
    () => unit.layout.test(vocabulary.character, actor, hasHealth),
    () => read(scopeOf(unit, out, actor), roles.out, actor),
  );
}

/** No two sides are still standing. */
function decider(unit: Unit): Callable {
  return unit.define("decider", unit, [], (out) => {
    const first = out.variable(NO);
    eachCombatant(scopeOf(unit, out, NO), (actor) =>
      out.when(not(isOut({ unit, out }, actor)), () => {
        const side = out.hold(sideOf(unit, actor));
        out.returnUnless(flag(js`${first}===0||${first}===${side}`), NO);
        out.line(js`${first}=${side}`);
      }),
    );
    return YES;
  });
}
