/**
 * A roster lists, for each actor, the rules of one kind that it has and the thing that gives each: its modifiers of one
 * value, say, or its reactions to one event. It stands for what `Actor.refresh` gathers.
 */

import type { Action } from "../../../game/model/play/action.ts";
import type { GameEvent, Reaction } from "../../../game/model/play/event.ts";
import type { EntityType } from "../../../game/model/sheet/entity-type.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import type { Modifier } from "../../../game/model/sheet/modifier.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import type { Instance } from "../../../rules/state/instance.ts";
import { modifierRank } from "../../../rules/state/modifiers.ts";
import type { RosterEntry } from "../../machine/holdings.ts";
import { type Code, INT, js, present, ranged } from "../code.ts";
import type { Scope } from "../scope.ts";
import type { Unit } from "../unit.ts";
import { wholeCell } from "./layout.ts";

/** A list that is the same for everyone is written out in full, up to this long. */
const SHORT = 12;

interface Case<Rule> {
  readonly rule: Rule;
  readonly type: EntityType;
}

export class Roster<Rule> {
  /** Each rule once. A list has a pair for each entry: the rule's place here, and the thing that gives it. */
  readonly cases: Case<Rule>[] = [];
  /** Whether it has rules of things that come and go. Then the machine lists it anew whenever they do. */
  readonly isChanging: boolean;
  private readonly byThing = new Map<Instance, RosterEntry[]>();

  /** Within an actor's list, a lower `rank` comes first. */
  constructor(
    private readonly unit: Unit,
    given: Iterable<readonly [Instance, Rule]>,
    rank: (rule: Rule, thing: Instance) => number = () => 0,
  ) {
    const numbers = new Map<Rule, number>();
    for (const [thing, rule] of given) {
      if (thing.detached) continue;
      if (!numbers.has(rule)) numbers.set(rule, this.cases.push({ rule, type: thing.entityType }) - 1);
      this.byThing.set(thing, [
        ...this.entriesOf(thing),
        { rule: numbers.get(rule) as number, rank: rank(rule, thing) },
      ]);
    }
    this.isChanging = this.cases.some(({ type }) => unit.assumed.loose.has(type));
  }

  entriesOf(thing: Instance): readonly RosterEntry[] {
    return this.byThing.get(thing) ?? [];
  }

  /** Whether an actor could have one rule from two things. */
  mayRepeat(rule: Rule): boolean {
    const isIt = (entry: RosterEntry): boolean => this.cases[entry.rule]?.rule === rule;
    return this.isChanging || this.unit.things.actors.some((actor) => this.listed(actor).filter(isIt).length > 1);
  }

  /** The address of an actor's list. */
  listOf(actor: Code): Code {
    const { unit } = this;
    const { layout } = unit;
    const { character } = unit.game.vocabulary;
    const first = ({ owner }: Instance): number =>
      layout.list(this.listed(owner).flatMap(({ rule, thing }) => [rule, layout.encode(thing)]));
    if (!this.isChanging) return layout.column(character, actor, first);
    return wholeCell(
      js`cells[${unit.once("changing roster", this, () => layout.reserveFor(character, first))}+${actor}]`,
    );
  }

  /** Writes `body` for each rule that an actor has, in order. It must not `break`. */
  each({ unit, out }: Scope, actor: Code, body: (rule: Rule, source: Code, type: EntityType) => void): void {
    const run = (number: number, source: Code): void => {
      const { rule, type } = this.cases[number] as Case<Rule>;
      body(rule, present(out.hold(type.kind === "character" ? actor : source)), type);
    };
    const [first = [], ...others] = unit.things.actors.map((each) => this.listed(each));
    const isAlike = (list: typeof first): boolean =>
      list.length === first.length && list.every(({ rule }, at) => rule === first[at]?.rule);
    if (!this.isChanging && first.length <= SHORT && others.every(isAlike)) {
      const { layout, game } = unit;
      for (const [at, { rule }] of first.entries()) {
        run(
          rule,
          layout.column(game.vocabulary.character, actor, ({ owner }) => layout.encode(this.listed(owner)[at]?.thing)),
        );
      }
      return;
    }
    const visit = (at: Code): void =>
      out.block(js`switch(lists[${at}])`, () => {
        for (const number of this.cases.keys()) {
          out.block(js`case ${number}:`, () => out.metered(() => run(number, ranged(js`lists[${at}+1]`, INT))));
          out.line(js`break`);
        }
      });
    out.places(this.listOf(actor), visit, 2);
  }

  private listed(actor: Actor): (RosterEntry & { thing: Instance })[] {
    return this.unit.once(`roster of ${actor.id}`, this, () =>
      (this.cases.length === 0 ? [] : actor.everything)
        .flatMap((thing) => this.entriesOf(thing).map((entry) => ({ ...entry, thing })))
        .sort((a, b) => a.rank - b.rank),
    );
  }
}

/** Every rule of one kind that any thing has, by what it is for. */
function grouped<Rule>(
  unit: Unit,
  topic: string,
  rulesOf: (thing: Instance) => Iterable<readonly [unknown, Rule]>,
): Map<unknown, [Instance, Rule][]> {
  return unit.once("grouped", topic, () => {
    const groups = new Map<unknown, [Instance, Rule][]>();
    for (const thing of unit.things.all()) {
      for (const [key, rule] of rulesOf(thing)) {
        if (!groups.has(key)) groups.set(key, []);
        groups.get(key)?.push([thing, rule]);
      }
    }
    return groups;
  });
}

export function modifiersOf(unit: Unit, target: number): Roster<Modifier> {
  return unit.once("modifiers", target, () => {
    const all = grouped(unit, "modifiers", ({ traits }) =>
      traits.flatMap(({ modifiers }) => modifiers.map((it) => [it.target, it] as const)),
    );
    return new Roster(unit, all.get(target) ?? [], (modifier, source) => modifierRank({ modifier, source }));
  });
}

export function reactionsTo(unit: Unit, event: GameEvent): Roster<Reaction> {
  return unit.once("reactions", event, () => {
    const all = grouped(unit, "reactions", ({ traits }) =>
      traits.flatMap(({ reactions }) => reactions.map((it) => [it.event, it] as const)),
    );
    return new Roster(unit, all.get(event) ?? []);
  });
}

/** The tracks that an event resets. */
export function resetsBy(unit: Unit, event: GameEvent): Roster<Field> {
  return unit.once("resets", event, () => {
    const all = grouped(unit, "resets", ({ entityType }) =>
      entityType.passing.flatMap((it) => it.resetBy.map((key) => [key, it] as const)),
    );
    return new Roster(unit, all.get(event.key) ?? []);
  });
}

/** The actions that can be taken in a fight. */
export function actionsOf(unit: Unit): Roster<Action> {
  return unit.once("actions", unit, () => {
    const all = grouped(unit, "actions", ({ traits }) =>
      traits.flatMap(({ actions }) => actions.map((it) => [it.during === "peace", it] as const)),
    );
    return new Roster(unit, all.get(false) ?? []);
  });
}

/** An actor's entries of a group, or all that it holds from a list. */
export function allOf(unit: Unit, type: EntityType): Roster<EntityType> {
  return unit.once(
    "all",
    type,
    () =>
      new Roster(
        unit,
        unit.things.of(type).map((thing) => [thing, type] as const),
      ),
  );
}
