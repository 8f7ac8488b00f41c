import type { Board, Token } from "../../board/board.ts";
import type { Fight } from "../../combat/fight.ts";

/** Distances and walls between actors, for compiled rules. The board has the places, as it does at a table. */
export class Places {
  private readonly tokens: readonly Token[];
  private readonly board: Board;

  constructor({ combatants, board }: Fight) {
    this.tokens = combatants.map(({ token }) => token);
    this.board = board;
  }

  distance(from: number, to: number): number {
    const { tokens } = this;
    if (from === to) return 0;
    return from > tokens.length || to > tokens.length
      ? NaN
      : (tokens[from - 1] as Token).distanceTo(tokens[to - 1] as Token);
  }

  isWalledOff(from: number, to: number): boolean {
    const [one, other] = [this.tokens[from - 1], this.tokens[to - 1]];
    return one !== undefined && other !== undefined && this.board.isScreened(one, other);
  }
}
