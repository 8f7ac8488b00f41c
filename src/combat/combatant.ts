import type { Token } from "../board/board.ts";
import type { Actor } from "../rules/state/actor.ts";
import type { TurnState } from "./fight-data.ts";

/** One actor's part in a fight. `CombatantData` describes each field. */
export class Combatant {
  score = 0;
  rollOffs: readonly number[] = [];
  turn: TurnState = "due";
  gone = false;
  walked = 0;
  group: string | undefined = undefined;

  constructor(
    readonly actor: Actor,
    public side: string,
    readonly listed: number,
    /** The board's own record of where it stands. */
    readonly token: Token,
  ) {}

  /** Still in the fight, and able to act. */
  get standing(): boolean {
    return !this.gone && !this.actor.isOut;
  }
}

export function isGroupedWith(one: Pick<Combatant, "group"> & { readonly side: unknown }, other: typeof one): boolean {
  return one.group !== undefined && one.group === other.group && one.side === other.side;
}
