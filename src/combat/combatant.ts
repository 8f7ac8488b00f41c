import type { Actor } from "../rules/actor.ts";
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
