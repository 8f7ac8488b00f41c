import type { Actor } from "../rules/state/actor.ts";
import type { TurnState } from "./fight-data.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One actor's part in a fight. `CombatantData` describes each field. */
export class Combatant implements Point {
  score = 0;
  rollOffs: readonly number[] = [];
  turn: TurnState = "due";
  gone = false;
  /** How much farther a large one sticks out from its center than others do. */
  bulk = 0;

  constructor(
    readonly actor: Actor,
    public side: string,
    readonly listed: number,
    public x: number,
    public y: number,
  ) {}

  /** Still in the fight, and able to act. */
  get standing(): boolean {
    return !this.gone && !this.actor.isOut;
  }
}

/** A straight line, rounded to the nearest unit. */
export function between(a: Point, b: Point): number {
  const across = a.x - b.x;
  const down = a.y - b.y;
  return Math.round(down === 0 ? Math.abs(across) : Math.sqrt(across * across + down * down));
}

/** The same, measured from the edge of whatever is large. Bulk alone never brings two closer than next to each other. */
export function gap(a: Point, b: Point, bulk: number): number {
  const centers = between(a, b);
  return bulk === 0 ? centers : Math.max(Math.min(1, centers), Math.round(Math.hypot(a.x - b.x, a.y - b.y) - bulk));
}
