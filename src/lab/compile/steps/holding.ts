/** Things that come and go: effects, and whatever steps add or remove. The machine does the work, and this describes it. */

import type { Who } from "../../../game/model/play/step.ts";
import { EntityType } from "../../../game/model/sheet/entity-type.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import type { Instance } from "../../../rules/state/instance.ts";
import { Counterparts } from "../../machine/counterparts.ts";
import { Effects } from "../../machine/effects.ts";
import type { Blueprint, Holder } from "../../machine/holdings.ts";
import { Holdings } from "../../machine/holdings.ts";
import { Stacks } from "../../machine/stacks.ts";
import { type Code, flag, GIVE_UP, INT, js, NO, present, ranged } from "../code.ts";
import { formula, text } from "../formulas/formula.ts";
import { worded } from "../formulas/lookups.ts";
import { type Scope, scopeOf, THING } from "../scope.ts";
import { forget } from "../state/caches.ts";
import { factsOf } from "../state/fight-facts.ts";
import { readerOf } from "../state/reading.ts";
import type { Roster } from "../state/rosters.ts";
import { heldIn } from "../state/things.ts";
import { noteFall, write, writerOf } from "../state/writing.ts";
import type { Callable, Unit } from "../unit.ts";
import type { Writer } from "../writer.ts";

import type { StepOf } from "./steps.ts";

export function holdingsOf(unit: Unit): Holdings {
  return unit.once("holdings", unit, () => {
    const forgetAll = unit.define(
      "forget",
      unit,
      [THING],
      (out, actor) => void forget(scopeOf(unit, out, actor), actor),
    );
    return new Holdings(
      unit.machine,
      forgetAll,
      unit.layout.reserve([Math.max(...unit.things.actors.map(({ everything }) => everything.length))]),
    );
  });
}

/** Tells the machine what each thing is made of. It is done last, when every roster is known. */
export function describeHoldings(unit: Unit): void {
  const { layout, things, assumed } = unit;
  const rosters = [...unit.made<number>("changing roster")] as [Roster<unknown>, number][];
  const blueprintOf = (thing: Instance): Blueprint =>
    unit.once("blueprint", thing, () => {
      const isLoose = assumed.loose.has(thing.entityType);
      const holders = thing.entityType.holders.map((field) => ({
        place: placeOf(unit, field),
        first: heldIn(thing, field).map(blueprintOf),
      }));
      return {
        row: things.rowOf(thing),
        owner: things.rowOf(thing.owner),
        isInnate: thing.innate,
        record: isLoose ? layout.recordOf(thing) : [],
        rules: rosters.flatMap(([roster], number) =>
          roster.entriesOf(thing).map((entry) => ({ ...entry, roster: number })),
        ),
        holders: holders.flatMap(({ place, first }) => {
          const kept = place ? first : first.filter(({ rules, holders }) => rules.length + holders.length > 0);
          return place || kept.length > 0 ? { place, first: kept } : [];
        }),
      };
    });
  if (assumed.loose.size === 0) return;
  const types = unit.game.vocabulary.entityTypes.map((type) =>
    assumed.loose.has(type) || type.kind === "character" ? things.of(type).map(blueprintOf) : [],
  );
  holdingsOf(unit).describe(
    types,
    rosters.map(([, offset]) => offset),
  );
}

/** Where a field keeps what it holds, if that can change. */
function placeOf(unit: Unit, field: Field): Holder | undefined {
  const type = field.of as EntityType;
  if (!unit.assumed.loose.has(type)) return undefined;
  return { offset: unit.layout.offsetOf(field), type: type.index, isList: field.type.kind === "list" };
}

/** The place of a field that is being given things. */
export function loosePlace(unit: Unit, field: Field): Holder {
  unit.found.loosen(field.of as EntityType);
  return placeOf(unit, field) ?? { offset: 0, type: 0, isList: true };
}

export function effectsOf(unit: Unit): Effects {
  return unit.once("effects", unit, () => {
    const { builtIn, effects, anchors } = unit.game.vocabulary;
    const { layout, things } = unit;
    const reader = (field: Field): Callable => readerOf(unit, field);
    return new Effects(holdingsOf(unit), {
      place: loosePlace(unit, builtIn.effects),
      name: reader(effects.name),
      turns: reader(builtIn.turns),
      until: reader(builtIn.until),
      whose: layout.offsetOf(builtIn.whose),
      keptBy: reader(builtIn.keptBy),
      keptWhile: reader(builtIn.keptWhile),
      startOrder: reader(builtIn.startOrder),
      setTurns: writerOf(unit, builtIn.turns),
      setStartOrder: writerOf(unit, builtIn.startOrder),
      anchors: new Set([...anchors].map((name) => layout.encode(name))),
      actors: things.actors,
      combatants: unit.fight.combatants.length,
      gone: factsOf(unit).gone,
    });
  });
}

export function startEffectStep(scope: Scope, { effect, on, amount, clock, kept }: StepOf<"start">): void {
  const { unit, out } = scope;
  const { layout, things } = unit;
  const { builtIn, character } = unit.game.vocabulary;
  const idOf = ({ node }: Who): Code =>
    layout.column(character, out.hold(formula(scope, node)), ({ id }) => layout.encode(id));
  out.on(formula(scope, on.node), (actor) => {
    const values = new Map<Field, Code>();
    if (amount) values.set(builtIn.amount, out.hold(formula(scope, amount.node)));
    if (clock)
      values.set(builtIn.turns, out.hold(formula(scope, clock.turns.node))).set(builtIn.until, text(unit, clock.until));
    if (kept) values.set(builtIn.keptBy, idOf(kept.by)).set(builtIn.keptWhile, text(unit, kept.effect));
    if (clock) values.set(builtIn.whose, idOf(clock.whose));
    const row = layout.column(character, actor, ({ owner }) =>
      things.rowOf(things.template(owner, builtIn.effects, effect.key)),
    );
    const started = present(
      out.hold(ranged(js`${unit.helper(effectsOf(unit))}.start(${actor},${row},${text(unit, effect.key)})`, INT)),
    );
    for (const [field, value] of values) write(scope, field, started, value);
    noteFall(scope, actor);
  });
}

export function stopEffectStep(scope: Scope, { effect, on }: StepOf<"stop">): void {
  const { unit, out } = scope;
  out.on(formula(scope, on.node), (actor) =>
    out.line(js`${unit.helper(effectsOf(unit))}.stop(${actor},${text(unit, effect.key)})`),
  );
}

/** The machine's way to the stacks of a list. A list that is not carried has none, and its things are one piece each. */
export function stacksOf(unit: Unit, type: EntityType): Stacks {
  return unit.once("stacks", type, () => {
    const { layout, assumed } = unit;
    const { quantity } = type;
    const state = type.storable.filter((field) => field !== quantity && assumed.isStored(field));
    const isPlain = (out: Writer, thing: Code): Code => {
      const isEmpty = (each: Instance, field: Field): boolean =>
        field === quantity ||
        field.index === 0 ||
        (state.includes(field) && !field.holds) ||
        each.stored[field.index] === undefined;
      const cells = state
        .filter((field) => field.index !== 0 && !field.holds)
        .map((field) => layout.cell(field, thing));
      const isUntouched = (): Code =>
        layout.test(type, thing, (each) => type.storable.every((field) => isEmpty(each, field)));
      return out.all(isUntouched, ...cells.map((cell) => () => flag(js`${cell}!==${cell}`)));
    };
    const counting = quantity &&
      assumed.loose.has(type) && {
        name: readerOf(unit, type.name),
        isPlain: unit.define("plain", type, [THING], isPlain),
        pieces: readerOf(unit, quantity),
        setPieces: writerOf(unit, quantity),
      };
    return new Stacks(
      holdingsOf(unit),
      state.map((field) => layout.offsetOf(field)),
      counting || undefined,
    );
  });
}

export function addThing(scope: Scope, { into, name, sets }: StepOf<"add">): void {
  const { unit, out } = scope;
  const { layout, things } = unit;
  const type = into.field.of as EntityType;
  const place = unit.helper(loosePlace(unit, into.field));
  const rowOf = (owner: Actor, written: string): number => things.rowOf(things.template(owner, into.field, written));
  out.on(formula(scope, into.of.node), (holder) => {
    const owner = out.hold(layout.ownerOf(into.field.entityType, holder));
    const isFixed = name.every((word) => typeof word === "string");
    const { title, row } = isFixed ? fixedName(owner) : writtenName(owner);
    const values = sets.map(({ to }) => out.hold(formula(scope, to.node)));
    const stacks = unit.helper(stacksOf(unit, type));
    const added = present(
      out.hold(ranged(js`${stacks}.add(${place},${holder},${row},${title},${Number(sets.length === 0)})`, INT)),
    );
    if (!isFixed) write(scope, type.name, added, title);
    // A track is set last, since the other fields may move its bounds.
    for (const isTrack of [false, true]) {
      for (const [at, { field }] of sets.entries()) {
        if ((field.kind === "track") === isTrack)
          write(scope, field, added, asOwn(scope, field, values[at] as Code, owner));
      }
    }
  });

  function fixedName(owner: Code): { title: Code; row: Code } {
    const written = type.entryName(name.join("")) ?? name.join("");
    return {
      title: text(unit, written),
      row: layout.column(unit.game.vocabulary.character, owner, (each) => rowOf(each.owner, written)),
    };
  }

  /** A name with formulas in it may turn out to be any entry's, or none's. */
  function writtenName(owner: Code): { title: Code; row: Code } {
    const { texts } = unit.machine;
    const words = name.map((word) =>
      typeof word === "string" ? { value: NO, render: () => word } : worded(scope, word.node),
    );
    const rows = things.actors.map(
      (actor) => new Map(["", ...type.entryNames()].map((each) => [each, rowOf(actor, each)])),
    );
    const titleOf = (...values: number[]): number => {
      const written = words.map(({ render }, at) => render(values[at] as number)).join("");
      return texts.idOf(type.entryName(written) ?? written);
    };
    const rowNamed = (actor: number, title: number): number | undefined =>
      rows[actor - 1]?.get(texts.textOf(title)) ?? rows[actor - 1]?.get("");
    const title = out.hold(ranged(js`${unit.helper(titleOf)}(${words.map(({ value }) => value)})`, INT));
    return { title, row: js`${unit.helper(rowNamed)}(${owner},${title})` };
  }
}

/** A new thing is loaded from plain data, so an entry that it names is its own owner's. */
function asOwn({ unit }: Scope, { type }: Field, value: Code, owner: Code): Code {
  if (type.kind === "dice") return GIVE_UP;
  if (!("shape" in type)) return value;
  const swaps = unit.helper(counterpartsOf(unit, type.shape as EntityType));
  return ranged(
    type.kind === "list" ? js`${swaps}.ofList(${value},-1,${owner})` : js`${swaps}.of(${value},-1,${owner})`,
    INT,
  );
}

export function removeThing(scope: Scope, { what: { node } }: StepOf<"remove">): void {
  const { unit, out } = scope;
  const type = node.type.kind === "subject" ? node.type.shape : undefined;
  if (!(type instanceof EntityType) || type.kind !== "list") return;
  unit.found.loosen(type);
  out.on(formula(scope, node), (thing) =>
    out.line(js`${unit.helper(stacksOf(unit, type))}.remove(${type.index},${thing})`),
  );
}

export function counterpartsOf(unit: Unit, group: EntityType): Counterparts {
  return unit.once("counterparts", group, () => {
    const { things, machine } = unit;
    const byId = new Map<string, number[]>();
    const entries = [...things.of(group)].map((entry) => {
      const rows = byId.get(entry.id) ?? things.actors.map((actor) => things.rowOf(things.counterpart(entry, actor)));
      byId.set(entry.id, rows);
      return { owner: things.rowOf(entry.owner), rows };
    });
    return new Counterparts(machine, entries);
  });
}
