import type { Approach } from "../../board/approach.ts";
import { canReach, closeIn, shortfall } from "../../board/approach.ts";
import type { Board, Token } from "../../board/board.ts";
import { costOfMove } from "../../combat/movement.ts";
import type { Answers, Deed, Engine, Fighter } from "../engine/engine.ts";
import { offersOf } from "./attack.ts";

/** How one combatant closes in on another. */
export class Mover {
  private readonly board: Board;
  private readonly dash: Deed | undefined;
  private readonly byDefault: Answers;

  constructor(
    { fight }: Engine,
    private readonly me: Fighter,
  ) {
    const [offer] = offersOf(me.actor, [fight.game.roles.dash]);
    this.board = fight.board;
    this.dash = offer && me.deed(offer);
    this.byDefault = offer?.action.inputs.map(() => undefined) ?? [];
  }

  /** Moves at most twice, stopping in `range` of another. Gives whether one move was enough. */
  approach(target: Token, range: number): boolean {
    const { board, me } = this;
    const approach = { mover: me.token, target, range };
    if (board.ground) return this.approachRoundWalls(approach);
    const short = shortfall(approach);
    if (short === 0) return true;
    const { stride } = me;
    const step = Math.floor(this.afford(Math.min(short, 2 * stride)));
    const to = closeIn(board, approach, step);
    return to !== undefined && me.moveTo(to) && step === short && short <= stride;
  }

  private approachRoundWalls(approach: Approach): boolean {
    const { board, me } = this;
    if (canReach(board, approach)) return true;
    const { stride } = me;
    const best = closeIn(board, approach, 2 * stride);
    if (!best) return false;
    const wanted = costOfMove(me, best);
    const afforded = Math.floor(this.afford(wanted));
    const to = afforded >= wanted ? best : closeIn(board, approach, afforded);
    return to !== undefined && me.moveTo(to) && wanted <= stride && canReach(board, approach);
  }

  /** As much of a distance as the game's dash action will pay for. */
  private afford(distance: number): number {
    const { me, dash } = this;
    for (let dashes = 0; dash && dashes < 2 && (me.movement ?? Infinity) < distance; dashes++) {
      if (!dash.act(this.byDefault)) break;
    }
    return Math.min(distance, me.movement ?? Infinity);
  }
}
