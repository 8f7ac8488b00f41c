/** Changing a field of a thing. This is `Instance.set`, and the counting that `RunContext` has its watcher do. */

import type { Field } from "../../../game/model/sheet/field.ts";
import { isHealth } from "../../../rules/state/health.ts";
import { PARTS } from "../../report/tally.ts";
import { type Code, flag, js, NO, not } from "../code.ts";
import { compared, minus, plus } from "../operators.ts";
import { type Scope, scopeOf, THING } from "../scope.ts";
import type { Callable, Unit } from "../unit.ts";
import { forget } from "./caches.ts";
import { defaultOf, isOptional, numberIn } from "./cells.ts";
import { countsOf } from "./fight-facts.ts";
import { clamped, driftOf, read, readBase } from "./reading.ts";
import { isOut } from "./standing.ts";

/** Stores a value in a thing that is there, or with `undefined` goes back to the default. */
export function write(scope: Scope, field: Field, thing: Code, value: Code | undefined): void {
  const { unit, out } = scope;
  const { layout } = unit;
  const type = field.entityType;
  const cell = layout.cell(field, thing);
  const store = (stored: Code): void => out.line(js`${cell}=${unit.fitted(out, field, stored)}`);
  // An entry that was made up for one roll is made anew each time, which one cell cannot stand for.
  if (!unit.assumed.loose.has(type)) out.giveUpIf(layout.test(type, thing, ({ detached }) => detached));
  out.charge(
    field.dependents.reduce((sum, { entityType }) => sum + unit.things.of(entityType).length, 0) /
      unit.things.actors.length,
  );
  if (value === undefined && isOptional(unit, field)) out.line(js`${cell}=NaN`);
  else if (value === undefined) store(layout.column(type, thing, (each) => defaultOf(unit, each, field)));
  else if (field.link !== undefined) store(linkTo(scope, field, thing, value));
  else if (field.kind !== "track") store(value);
  else if (!isOptional(unit, field)) store(clamped(scope, field, thing, value));
  else setLevel(scope, field, thing, out.hold(value), store);
  forget(scope, layout.ownerOf(type, thing), field);
}

/** A lowered maximum can leave the stored level out of bounds. Pushing against that bound must not overwrite it. */
function setLevel(scope: Scope, track: Field, thing: Code, wanted: Code, store: (stored: Code) => void): void {
  const { unit, out } = scope;
  const cell = unit.layout.cell(track, thing);
  const level = out.hold(clamped(scope, track, thing, wanted));
  const drift = out.hold(driftOf(scope, track, thing));
  const isStuck = out.all(
    () => compared(level, "!=", wanted),
    () => flag(js`${cell}===${cell}`),
    () => compared(clamped(scope, track, thing, plus(numberIn(cell, unit.rangeOf(track)), drift)), "=", level),
  );
  out.when(not(isStuck), () => store(minus(level, drift)));
}

/** A link reaches only another sheet of its kind in the same company. One that is cleared goes to the shared sheet. */
function linkTo({ unit, out }: Scope, link: Field, actor: Code, to: Code): Code {
  const { layout, things, game } = unit;
  const { character } = game.vocabulary;
  const kind = game.vocabulary.sheet(link.link ?? "");
  const companyOf = (of: Code): Code =>
    layout.column(
      character,
      of,
      ({ owner }) => 1 + things.actors.findIndex(({ company }) => company === owner.company),
    );
  const other = out.hold(to);
  const fits = (): Code =>
    out.all(
      () => layout.test(character, other, ({ owner }) => owner.kind === kind),
      () => compared(companyOf(other), "=", companyOf(actor)),
      () => compared(other, "!=", actor),
    );
  return out.choose(
    other,
    () =>
      out.choose(
        fits(),
        () => other,
        () => NO,
      ),
    () => layout.column(character, actor, (each) => defaultOf(unit, each, link)),
  );
}

/** A function that the machine can call to set a field. It is given whole numbers, unless the field has fractions. */
export function writerOf(unit: Unit, field: Field): Callable {
  const range = { isWhole: unit.rangeOf(field).isWhole, limit: Infinity };
  return unit.define(
    "writer",
    field,
    [THING, range],
    (out, thing, value) => void write(scopeOf(unit, out, NO), field, thing, value),
  );
}

/** Sets a field as a step does, counting any harm as the doing of `self`. */
export function setByRule(scope: Scope, field: Field, thing: Code, value: Code | undefined): void {
  const { unit, out, self } = scope;
  const counts = countsOf(unit);
  unit.made("set by a rule").set(field, true);
  const isHarmed =
    field.kind === "track" ? unit.layout.test(field.entityType, thing, (each) => isHealth(each, field)) : NO;
  const held = value && out.hold(value);
  const from = isHarmed.value === 0 ? NO : out.hold(read(scope, field, thing));
  write(scope, field, thing, held);
  out.when(isHarmed, () => {
    const to = read(scope, field, thing);
    const loss = field.goesUp ? js`(${to}-${from})` : js`(${from}-${to})`;
    const harm = out.hold(to.isWhole && from.isWhole ? js`${loss}*${PARTS}` : js`Math.round(${loss}*${PARTS})`);
    out.when(compared(harm, ">", NO), () => {
      const owner = out.hold(unit.layout.ownerOf(field.entityType, thing));
      out.line(js`cells[${counts.taken}+${owner}]+=${harm}`);
      noteFall(scope, owner);
      out.when(compared(self, "!=", owner), () => out.line(js`cells[${counts.dealt}+${self}]+=${harm}`));
    });
  });
}

export function changeByRule(scope: Scope, field: Field, thing: Code, by: Code): void {
  setByRule(scope, field, thing, plus(readBase(scope, field, thing), by));
}

export function noteFall(scope: Scope, actor: Code): void {
  scope.out.when(isOut(scope, actor), () => scope.out.line(js`cells[${countsOf(scope.unit).fell}+${actor}]=1`));
}
