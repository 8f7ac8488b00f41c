import { checkHandful } from "../../formula/dice/pool.ts";
import { PoolDie } from "../../formula/dice/pool-dice.ts";
import type { Die, Term } from "../../formula/explain/term.ts";
import { trace } from "../../formula/explain/trace.ts";
import type { Tray } from "../../formula/run/frame.ts";
import { Frame } from "../../formula/run/frame.ts";
import type { Subject, Value } from "../../formula/value.ts";
import type { GameFormula } from "../../game/model/formula.ts";
import type { Assignment } from "../../game/model/play/choice.ts";
import type { RunContext } from "../run-context.ts";
import { contextOf } from "../run-context.ts";

type Raising = Parameters<Tray["raise"]>;

/** Rolls a check's names one at a time. Flags that dice raise are held back, since only the final roll's count. */
export class Throwing implements Tray {
  /** It shares the locals and terms of the check's frame. */
  private readonly frame: Frame;
  private readonly context: RunContext;
  private readonly raised = new Map<number, Raising[]>();
  private raising: Raising[] = [];

  constructor(outer: Frame) {
    this.context = contextOf(outer);
    this.frame = new Frame(this, outer.self, outer.locals);
    if (this.context.notes) outer.terms ??= [];
    this.frame.terms = outer.terms;
  }

  draw(sides: number, roller: Subject | null, purpose: string, fate?: boolean): number {
    return this.context.draw(sides, roller, purpose, fate);
  }

  raise(...raising: Raising): void {
    this.raising.push(raising);
  }

  /** `thrown` has the positions of the dice that a pool throws again. */
  assign(assignment: Assignment, thrown?: readonly number[]): void {
    const { index, label } = assignment;
    const { locals, terms } = this.frame;
    this.raising = [];
    this.raised.set(index, this.raising);
    const { value, term } = assignment.kind === "pool" ? this.pool(assignment, thrown) : this.roll(assignment.value);
    locals[index] = value;
    if (terms && term) terms[index] = term.label || term.parts || term.dice || term.owner ? term : { ...term, label };
  }

  raiseFlags(): void {
    for (const raisings of this.raised.values()) for (const raising of raisings) this.context.raise(...raising);
  }

  private roll(formula: GameFormula): { value: Value; term?: Term } {
    return this.context.notes ? trace(formula.node, this.frame) : { value: formula.read(this.frame) };
  }

  private pool(
    { index, label, pool }: Assignment & { kind: "pool" },
    thrown?: readonly number[],
  ): { value: Value; term?: Term } {
    const { locals, terms } = this.frame;
    const kept = thrown ? (locals[index] as readonly PoolDie[]).filter((_, at) => !thrown.includes(at)) : [];
    const counted = thrown ? { value: thrown.length } : this.roll(pool.count);
    checkHandful({ count: counted.value as number, sides: 1 }, 0);
    const fresh = Array.from({ length: counted.value as number }, () => this.roll(pool.die));
    const value = [...kept, ...fresh.map(({ value: face }) => new PoolDie(face as number))];
    if (!terms) return { value };

    const before = thrown ? terms[index] : undefined;
    const dice = [...withDropped(before?.dice ?? [], thrown ?? []), ...fresh.flatMap(({ term }) => term?.dice ?? [])];
    const notation = before?.notation ?? `${value.length}${fresh[0]?.term?.notation?.replace(/^1?d/, "d") ?? " dice"}`;
    const parts = before?.parts ?? (counted.term?.label || counted.term?.parts ? [counted.term] : undefined);
    const look = { pool: pool.color ? { color: pool.color } : {}, ...(parts && { parts }) };
    return { value, term: { value: value.length, label, notation, dice, ...look } };
  }
}

/** A die that was thrown again stays in the working, struck out. Positions count only the dice that are still in. */
function withDropped(dice: readonly Die[], thrown: readonly number[]): Die[] {
  let at = 0;
  return dice.map((die) => (!die.dropped && thrown.includes(at++) ? { ...die, dropped: true } : die));
}
