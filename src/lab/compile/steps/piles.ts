/** Decks and random tables. The machine draws from them, and this describes them to it. */
import { isTable } from "../../../game/load/tables/random.ts";
import type { GameFormula } from "../../../game/model/formula.ts";
import type { RandomTable, RowResult } from "../../../game/model/random.ts";
import { EntityType } from "../../../game/model/sheet/entity-type.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import { CompiledDeck } from "../../machine/deck.ts";
import type { CompiledResult, CompiledTable, CompiledWord } from "../../machine/random-table.ts";
import { drawCompiled } from "../../machine/random-table.ts";
import { type Code, INT, js, NO, ranged } from "../code.ts";
import { formula, optional } from "../formulas/formula.ts";
import { worded } from "../formulas/lookups.ts";
import { math } from "../operators.ts";
import { type Scope, scopeOf, setLocal, THING } from "../scope.ts";
import { factsOf } from "../state/fight-facts.ts";
import { readerOf } from "../state/reading.ts";
import { allOf } from "../state/rosters.ts";
import type { Callable, Unit } from "../unit.ts";
import { holdingsOf, loosePlace, stacksOf } from "./holding.ts";
import type { StepOf } from "./steps.ts";
import { steps } from "./steps.ts";

/** A cell for each of a table's rows or a deck's names, which counts how many of it are out. */
function pileOf(unit: Unit, pile: RandomTable | EntityType): { offset: number; size: number } {
  return unit.once("pile", pile, () => {
    const size = pile instanceof EntityType ? new Set(pile.deck?.cards).size : pile.rows.length;
    return { offset: unit.layout.reserve(new Array<number>(size).fill(0)), size };
  });
}

export function shuffle({ unit, out }: Scope, pile: RandomTable | EntityType): void {
  const { offset, size } = pileOf(unit, pile);
  out.line(js`cells.fill(0,${offset},${offset + size})`);
}

export function deckOf(unit: Unit, list: EntityType): CompiledDeck {
  return unit.once("deck", list, () => {
    const { character } = unit.game.vocabulary;
    const isHeld = character.holders.some(({ of }) => of === list);
    unit.found.loosen(list);
    return new CompiledDeck(holdingsOf(unit), list, {
      pile: pileOf(unit, list).offset,
      heldBy: isHeld ? unit.define("held", list, [THING], (_, actor) => allOf(unit, list).listOf(actor)) : undefined,
      name: readerOf(unit, list.name),
      actors: unit.things.actors,
      combatants: unit.fight.combatants.length,
      gone: factsOf(unit).gone,
    });
  });
}

/** Deals so many cards, into a holder's field or else face up, and gives the last. */
export function dealt(
  scope: Scope,
  list: EntityType,
  actor: Code,
  count: Code,
  into?: { holder: Code; field: Field },
): Code {
  const { unit, out } = scope;
  const { things, layout } = unit;
  const deck = deckOf(unit, list);
  const field = into?.field ?? (list.deck?.faceUp as Field);
  const hand = unit.once("hand", field, () => ({
    rows: things.actors.map((owner) =>
      deck.names.map((name) => things.rowOf(things.template(owner, field, name, !into))),
    ),
    into: into && { place: loosePlace(unit, field), stacks: stacksOf(unit, list) },
  }));
  const [holder, owner] = into ? [into.holder, layout.ownerOf(field.entityType, into.holder)] : [NO, actor];
  return out.hold(
    ranged(js`${unit.helper(deck)}.deal(${actor},${count},${unit.helper(hand)},${holder},${owner})`, INT),
  );
}

export function dealCards(scope: Scope, { deck, on, count, into, index }: StepOf<"deal">): void {
  const { unit, out } = scope;
  const card = out.variable(NO);
  const deal = (actor: Code, holder?: Code): void => {
    out.line(js`${unit.helper(deckOf(unit, deck))}.shuffleIfDue(${actor})`);
    const howMany = formula(scope, count.node);
    out.line(js`${card}=${dealt(scope, deck, actor, howMany, into && holder && { holder, field: into.field })}`);
  };
  out.on(formula(scope, on.node), (actor) =>
    into ? out.on(formula(scope, into.of.node), (holder) => deal(actor, holder)) : deal(actor),
  );
  setLocal(scope, index, card);
}

export function drawFromTable(scope: Scope, { table, on, column, index }: StepOf<"draw">): void {
  const { unit, out } = scope;
  const drawn = out.variable(NO);
  const draw = unit.helper(drawCompiled);
  out.on(formula(scope, on.node), (actor) =>
    out.line(
      js`${drawn}=${draw}(machine,${unit.helper(tableOf(unit, table))},${actor},${optional(scope, column, NO)})`,
    ),
  );
  setLocal(scope, index, drawn);
}

/** A table may roll on itself, so it is known before its rows are filled in. */
function tableOf(unit: Unit, table: RandomTable): CompiledTable {
  const known = unit.made<CompiledTable>("random table").get(table);
  if (known) return known;
  const roll = table.roll && functionOf(unit, table.roll, -1, (scope) => optional(scope, table.roll, NO));
  const compiled = unit.once("random table", table, () => ({
    table,
    roll,
    pile: pileOf(unit, table).offset,
    results: new Map(),
  }));
  for (const result of table.rows.flatMap(({ results }) => results))
    compiled.results.set(result, resultOf(unit, result));
  return compiled;
}

function resultOf(unit: Unit, { text: parts, encounter, routine }: RowResult): CompiledResult {
  const index = encounter?.index ?? -1;
  const wordOf = (part: GameFormula): CompiledWord => {
    let render: CompiledWord["render"] = String;
    const value = functionOf(unit, {}, index, (scope) => {
      const word = worded(scope, part.node);
      render = word.render;
      return word.value;
    });
    return { value, render };
  };
  return {
    count: encounter && functionOf(unit, encounter, -1, (scope) => math("floor", formula(scope, encounter.count.node))),
    parts: parts.map((part) => (typeof part === "string" ? part : isTable(part) ? tableOf(unit, part) : wordOf(part))),
    steps: functionOf(unit, routine, index, (scope) => void steps(scope, routine.steps)),
  };
}

/** A function of the actor who draws and of how many are met, which is in the local `index`. */
function functionOf(unit: Unit, key: object, index: number, write: (scope: Scope) => Code | undefined): Callable {
  return unit.define("row", key, [THING, { isWhole: true, limit: Number.MAX_SAFE_INTEGER }], (out, actor, count) => {
    const scope = scopeOf(unit, out, actor, actor);
    scope.locals.set(index, count);
    return write(scope);
  });
}
