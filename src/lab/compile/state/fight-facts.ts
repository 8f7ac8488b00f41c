/** What compiled rules can read of the fight, and where they keep its counts. */

import type { Flag } from "../../../formula/check/tree.ts";
import type { Action } from "../../../game/model/play/action.ts";
import type { Relation } from "../../../game/model/sheet/relation.ts";
import type { Outside } from "../../../game/model/sheet/sheet-kind.ts";
import type { Instance } from "../../../rules/state/instance.ts";
import { Places } from "../../machine/places.ts";
import { type Code, constant, flag, INT, js, NO, present, ranged, YES } from "../code.ts";
import { compared } from "../operators.ts";
import type { Scope } from "../scope.ts";
import type { Unit } from "../unit.ts";
import { wholeCell } from "./layout.ts";

/** The offsets of cells that each actor has. They are part of the fight, so going back to a bookmark undoes them. */
export interface Counts {
  readonly dealt: number;
  readonly taken: number;
  readonly fell: number;
  /** These two are by label. */
  readonly flags: Map<string, number>;
  readonly actions: Map<string, number>;
}

/** The offsets of what the fight tells the rules. `others` has the lists of allies or enemies that any rule reads. */
export interface Facts {
  readonly round: number;
  readonly gone: number;
  readonly others: Map<"allies" | "enemies", number>;
}

function zeros({ layout, game }: Unit): number {
  return layout.reserveFor(game.vocabulary.character, () => 0);
}

export function countsOf(unit: Unit): Counts {
  return unit.once("counts", unit, () => ({
    dealt: zeros(unit),
    taken: zeros(unit),
    fell: zeros(unit),
    flags: new Map(),
    actions: new Map(),
  }));
}

function counter(unit: Unit, counters: Map<string, number>, label: string): number {
  if (!counters.has(label)) counters.set(label, zeros(unit));
  return counters.get(label) as number;
}

export function flagCell(unit: Unit, { label }: Flag, roller: Code): Code {
  return js`${counter(unit, countsOf(unit).flags, label)}+${roller}`;
}

export function usesOf(unit: Unit, { label }: Action): number {
  return counter(unit, countsOf(unit).actions, label);
}

export function factsOf(unit: Unit): Facts {
  return unit.once("facts", unit, () => ({ round: unit.layout.reserve([0]), gone: zeros(unit), others: new Map() }));
}

export function fromFight(unit: Unit, kind: Outside["kind"], actor: Code): Code {
  const { layout, fight, game } = unit;
  const { round, others } = factsOf(unit);
  if (kind !== "allies" && kind !== "enemies") return ranged(js`(${sideOf(unit, actor)}!==0?cells[${round}]|0:0)`, INT);
  const first = ({ owner }: Instance): number => layout.encode(fight.othersOf(owner, kind === "allies"));
  if (!others.has(kind)) others.set(kind, layout.reserveFor(game.vocabulary.character, first));
  return wholeCell(js`cells[${others.get(kind) as number}+${actor}]`);
}

/** From 1. A sheet that is not in the fight has no side. */
export function sideOf({ layout, fight, game }: Unit, actor: Code): Code {
  const sides = [...new Set(fight.combatants.map(({ side }) => side))];
  return layout.column(
    game.vocabulary.character,
    actor,
    ({ owner }) => 1 + sides.indexOf(fight.find(owner)?.side as string),
  );
}

export function isHere(unit: Unit, actor: Code): Code {
  return unit.isSmart ? flag(js`cells[${factsOf(unit).gone}+${actor}]===0`) : YES;
}

export function isRelated({ unit, out }: Scope, actor: Code, other: Code, relation: Relation): Code {
  const [ours, theirs] = [sideOf(unit, actor), sideOf(unit, other)];
  const fits = {
    combatant: YES,
    other: compared(actor, "!=", other),
    ally: compared(ours, "=", theirs),
    enemy: compared(ours, "!=", theirs),
  };
  return out.all(
    () => compared(theirs, "!=", NO),
    () => isHere(unit, other),
    () => fits[relation],
  );
}

/** Goes through the combatants who have not left. */
export function eachCombatant({ unit, out }: Scope, body: (actor: Code) => void): void {
  const all = constant(unit.fight.combatants.length + 1);
  out.count(YES, all, (actor) => out.metered(() => out.when(isHere(unit, actor), () => body(present(actor)))));
}

/** It is `NaN` for a sheet that is not in the fight, and so is neither near nor far. */
export function distanceBetween({ unit, out }: Scope, from: Code, to: Code): Code {
  const places = placesOf(unit);
  const known = out.hold(js`${unit.helper(places.apart)}[${from}*${places.size}+${to}]`);
  const distance = js`(${known}>=0?${known}:${unit.helper(places)}.measure(${from},${to}))`;
  return out.hold(ranged(distance, { isWhole: true, limit: 2 ** 40 }));
}

export function isWalledOff(unit: Unit, from: Code, to: Code): Code {
  return unit.fight.board.ground ? flag(js`${unit.helper(placesOf(unit))}.isWalledOff(${from},${to})`) : NO;
}

export function placesOf(unit: Unit): Places {
  return unit.once("places", unit, () => new Places(unit.fight, unit.things.actors.length));
}
