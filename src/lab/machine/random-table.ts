/** Rolls on random tables. This is `rules/random/tables.ts`, for a compiled fight. */

import { sameName } from "../../formula/suggest.ts";
import { LIMITS } from "../../game/limits.ts";
import { covers } from "../../game/load/tables/lookups.ts";
import type { RandomRow, RandomTable, RowResult } from "../../game/model/random.ts";
import { nothingLeftOn, TRIES } from "../../rules/random/tables.ts";
import { type Generated, giveUp, type Machine, WORK } from "./machine.ts";

/** Its routines take the actor who draws, and how many are met. */
export interface CompiledTable {
  readonly table: RandomTable;
  readonly roll: Generated | undefined;
  /** The offset of a cell for each row, which says whether it is out. */
  readonly pile: number;
  readonly results: Map<RowResult, CompiledResult>;
}

export interface CompiledResult {
  readonly count: Generated | undefined;
  readonly parts: readonly (string | CompiledWord | CompiledTable)[];
  readonly steps: Generated;
}

export interface CompiledWord {
  readonly value: Generated;
  readonly render: (value: number) => string;
}

/** Gives the text that is drawn. The rows' steps run last. */
export function drawCompiled(machine: Machine, first: CompiledTable, actor: number, column: number): number {
  const after: { steps: Generated; count: number }[] = [];
  const heading = machine.texts.textOf(column);
  const draw = (compiled: CompiledTable): string => {
    const { table } = compiled;
    if (after.length >= LIMITS.rows) giveUp();
    const at = pickRow(machine, compiled, actor);
    const written =
      table.rows[at]?.results[
        Math.max(
          0,
          table.columns.findIndex((each) => sameName(each, heading)),
        )
      ];
    const result = written && compiled.results.get(written);
    if (!result) return nothingLeftOn(table);
    if (table.once) machine.cells[compiled.pile + at] = 1;
    const count = result.count?.run(actor, 0) ?? 0;
    after.push({ steps: result.steps, count });
    let text = "";
    for (const part of result.parts)
      text +=
        typeof part === "string" ? part : "table" in part ? draw(part) : part.render(part.value.run(actor, count));
    return text;
  };
  const text = draw(first);
  if (++machine.depth > LIMITS.reactionDepth) giveUp();
  for (const { steps, count } of after) steps.run(actor, count);
  machine.depth--;
  return machine.texts.idOf(text);
}

/** Gives the row's place, or -1 if none is left. */
function pickRow(machine: Machine, { table: { rows }, roll, pile }: CompiledTable, actor: number): number {
  const weightOf = (at: number): number => (machine.cells[pile + at] === 0 ? (rows[at] as RandomRow).weight : 0);
  let sides = 0;
  for (let at = 0; at < rows.length; at++) sides += weightOf(at);
  if (sides === 0) return -1;
  for (let tries = 0; roll && tries < TRIES; tries++) {
    const total = roll.run(actor, 0);
    const at = rows.findIndex(({ range }) => covers(range, total));
    if (at < 0) giveUp();
    if (machine.cells[pile + at] === 0) return at;
  }
  machine.spend(WORK.step);
  let face = machine.dice.draw(sides, actor);
  return rows.findIndex((_, at) => {
    face -= weightOf(at);
    return face <= 0;
  });
}
