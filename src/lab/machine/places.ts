import type { Board, Token } from "../../board/board.ts";
import type { Place } from "../../board/place.ts";
import { samePlace } from "../../board/place.ts";
import type { Fight } from "../../combat/fight.ts";

const UNKNOWN = -1;

/** Distances and walls between actors, for compiled rules. The board measures, and this remembers until someone moves. */
export class Places {
  /** One more than the number of actors. Each table has a row of this length for each actor. */
  readonly size: number;
  readonly apart: Int32Array;
  private readonly walled: Int8Array;
  private readonly tokens: readonly Token[];
  private readonly board: Board;

  constructor({ combatants, board }: Fight, actors: number) {
    this.size = actors + 1;
    this.apart = new Int32Array(this.size ** 2).fill(UNKNOWN);
    this.walled = new Int8Array(board.ground ? this.size ** 2 : 0).fill(UNKNOWN);
    this.tokens = combatants.map(({ token }) => token);
    this.board = board;
  }

  move(actor: number, to: Place): void {
    const { apart, size } = this;
    const token = this.tokens[actor - 1] as Token;
    if (samePlace(token, to)) return;
    token.moveTo(to);
    for (let other = 1; other < size; other++) apart[actor * size + other] = apart[other * size + actor] = UNKNOWN;
    if (this.walled.length > 0) this.walled.fill(UNKNOWN);
  }

  measure(from: number, to: number): number {
    const { tokens, apart, size } = this;
    if (from > tokens.length || to > tokens.length) return from === to ? 0 : NaN;
    const distance = (tokens[from - 1] as Token).distanceTo(tokens[to - 1] as Token);
    if (distance < 2 ** 30) apart[from * size + to] = apart[to * size + from] = distance;
    return distance;
  }

  isWalledOff(from: number, to: number): boolean {
    const [one, other, at] = [this.tokens[from - 1], this.tokens[to - 1], from * this.size + to];
    if (this.walled[at] === UNKNOWN)
      this.walled[at] = Number(one !== undefined && other !== undefined && this.board.isScreened(one, other));
    return this.walled[at] === 1;
  }
}
