import { Board } from "../board/board.ts";
import type { Place } from "../board/place.ts";
import type { Game } from "../game/model/game.ts";
import { EVENTS } from "../game/model/play/event.ts";
import type { Relation } from "../game/model/sheet/relation.ts";
import type { RunContext } from "../rules/run-context.ts";
import type { Actor } from "../rules/state/actor.ts";
import type { FightFacts } from "../rules/state/company.ts";
import { type Clock, stopTimedEffects, tickEffects } from "../rules/state/effects.ts";
import { type Intent, performAction } from "../rules/steps/action.ts";
import { raiseEvent, resetTracks } from "../rules/steps/events.ts";
import type { Surroundings } from "../rules/surroundings.ts";
import { Combatant, isGroupedWith } from "./combatant.ts";
import { initiativeRolls } from "./initiative.ts";
import type { Rolls } from "./turn-order.ts";
import { insert, rollInitiative, rollOrder } from "./turn-order.ts";

/**
 * The turn order. The next turn always goes to the first in the order who is not done, so however the order is
 * changed, nobody is skipped and nobody acts twice.
 */
export class Fight implements Surroundings, FightFacts {
  readonly fighting = true;
  /** 0 until it starts. */
  round = 0;
  active: Combatant | undefined = undefined;
  order: readonly Combatant[] = [];
  /** In the order in which they joined. */
  readonly combatants: Combatant[] = [];

  readonly placed: boolean;
  /** For a fight that is on no map, an empty one. */
  readonly board: Board;
  private readonly rolls: Rolls<Combatant>;

  constructor(
    readonly game: Game,
    readonly context: RunContext,
    board?: Board,
  ) {
    this.placed = board !== undefined;
    this.board = board ?? new Board();
    this.rolls = initiativeRolls(this);
    context.surroundings = this;
  }

  /** Before the start this only lists the actor. A latecomer rolls, and acts this round if its place is still to come. */
  join(actor: Actor, side: string, at?: Place, group?: string): Combatant {
    const known = this.find(actor);
    const combatant = known ?? new Combatant(actor, side, this.combatants.length, this.board.token(actor.id));
    if (at && this.placed) combatant.token.moveTo(at);
    if (known) known.side = side;
    else this.list(Object.assign(combatant, { group }));
    if (this.round === 0 || (known && !known.gone)) return combatant;
    combatant.gone = false;
    this.context.notes?.push({ kind: "join", actor: actor.id });
    this.enter(actor);
    // A returning combatant keeps its place in the order and its turn state, so it does not roll again.
    if (known) return combatant;
    rollInitiative(this.rolls, combatant, this.order);
    this.order = insert(this.rolls, this.order, combatant);
    if (this.hasPassed(combatant)) combatant.turn = "done";
    return combatant;
  }

  start(): void {
    for (const { actor } of this.combatants) this.enter(actor);
    this.advance();
  }

  /** The active combatant takes an action. With `force`, anyone does. */
  act(intent: Intent): string | undefined {
    return (
      (intent.force ? undefined : this.refuseTurn(intent.offer.source.owner)) ?? performAction(this.context, intent)
    );
  }

  refuseTurn(actor: Actor): string | undefined {
    if (this.game.initiative.isTurnless && this.find(actor)?.gone === false) return undefined;
    return this.active?.actor === actor ? undefined : `It is not ${actor.name}'s turn.`;
  }

  endTurn(): void {
    if (this.active) this.mark(this.active, "done");
    this.advance();
  }

  /** Where there are no turns, they all pass at once, so that whatever is counted in turns moves on. */
  endRound(): void {
    for (const { round } = this; this.round === round; ) this.endTurn();
  }

  /** The active combatant lets another go first (the next, unless one is named), and keeps that later place. */
  wait(after?: Combatant): string | undefined {
    const { active } = this;
    const later = this.order.filter((other) => other !== active && other.turn !== "done" && other.standing);
    const other = after ?? later[0];
    if (!active || !other || !later.includes(other)) return "Only someone still to act this round can be waited for.";
    const rest = this.order.filter((each) => each !== active);
    this.order = rest.toSpliced(rest.indexOf(other) + 1, 0, active);
    this.context.notes?.push({ kind: "wait", actor: active.actor.id });
    this.advance();
    return undefined;
  }

  /** Moves a combatant to just before another, or to the end. */
  reorder(combatant: Combatant, before: Combatant | undefined): void {
    if (before === combatant) return;
    const rest = this.order.filter((other) => other !== combatant);
    this.order = rest.toSpliced(before ? rest.indexOf(before) : rest.length, 0, combatant);
  }

  leave(combatant: Combatant, how: "leave" | "flee"): void {
    if (combatant.gone) return;
    combatant.gone = true;
    this.context.notes?.push({ kind: how, actor: combatant.actor.id });
    this.exit(combatant.actor);
    if (combatant === this.active && !this.decided) this.endTurn();
  }

  /** The last side standing. */
  get winner(): string | undefined {
    return this.decided ? this.combatants.find(({ standing }) => standing)?.side : undefined;
  }

  /** No two sides are still standing. */
  get decided(): boolean {
    const { combatants } = this;
    let first = 0;
    while (first < combatants.length && !(combatants[first] as Combatant).standing) first++;
    for (let last = combatants.length - 1; last > first; last--) {
      const other = combatants[last] as Combatant;
      if (other.standing && other.side !== (combatants[first] as Combatant).side) return false;
    }
    return true;
  }

  /** It is decided, and nobody who is out could still come round or get worse. */
  get settled(): boolean {
    const { lingering } = this.game.roles;
    return this.decided && !this.combatants.some(({ gone, actor }) => !gone && actor.isOut && actor.get(lingering));
  }

  end(): void {
    const { context, winner } = this;
    for (const { actor, gone } of this.combatants) {
      stopTimedEffects(context, actor);
      if (!gone) this.exit(actor);
      // Initiative is cleared only now, because a combatant who left could have rejoined with the same score.
      actor.set(this.game.vocabulary.builtIn.initiative, undefined);
    }
    for (const { actor } of this.combatants) actor.fight = undefined;
    this.active = undefined;
    context.notes?.push({ kind: "end", winner: winner ?? null });
  }

  find(actor: Actor): Combatant | undefined {
    const { combatants } = this;
    if (combatants[actor.listed]?.actor === actor) return combatants[actor.listed];
    const found = combatants.find((combatant) => combatant.actor === actor);
    actor.listed = found?.listed ?? actor.listed;
    return found;
  }

  /** Lists one more combatant, and does nothing else. */
  list(combatant: Combatant): void {
    this.combatants.push(combatant);
    combatant.actor.fight = this;
    if (combatant.actor.effects.length > 0) this.context.timed = true;
  }

  /** The active combatant, and those of its group who are next and can still act this round. */
  get actingGroup(): Combatant[] {
    const { active } = this;
    if (!active?.standing) return [];
    const due = this.order.filter((other) => other !== active && other.turn !== "done" && other.standing);
    const end = due.findIndex((other) => !isGroupedWith(active, other));
    return [active, ...(end < 0 ? due : due.slice(0, end))];
  }

  actors(): readonly Actor[] {
    return this.combatants.filter(({ gone }) => !gone).map(({ actor }) => actor);
  }

  othersOf(actor: Actor, areAllies: boolean): readonly Actor[] {
    const side = this.find(actor)?.side;
    const isKnown = (other: Actor): boolean => actor.isHidden || !other.isHidden;
    return this.combatants
      .filter((it) => side !== undefined && !it.gone && it.actor !== actor && (it.side === side) === areAllies)
      .flatMap((it) => (isKnown(it.actor) ? it.actor : []));
  }

  related(actor: Actor, other: Actor, relation: Relation): boolean {
    const theirs = this.find(other);
    if (!theirs || theirs.gone) return false;
    if (relation === "combatant" || relation === "other") return relation === "combatant" || actor !== other;
    return (this.find(actor)?.side === theirs.side) === (relation === "ally");
  }

  distance(from: Actor, to: Actor): number | undefined {
    if (from === to) return 0;
    const [a, b] = [this.find(from)?.token, this.find(to)?.token];
    return a?.isPlaced && b?.isPlaced ? a.distanceTo(b) : undefined;
  }

  isWalledOff(one: Actor, other: Actor): boolean {
    return this.board.ground !== undefined && this.board.isWalledOff(one.id, other.id);
  }

  /** Whether this round has passed a combatant's place, which is so only when everyone ahead of it is done. */
  private hasPassed(combatant: Combatant): boolean {
    const ahead = this.order.slice(0, this.order.indexOf(combatant));
    return this.active !== undefined && ahead.every(({ turn }) => turn === "done");
  }

  /** Goes on to the next who can act. If a whole round passes with nobody able, it rests there, with none active. */
  private advance(): void {
    const { round } = this;
    for (;;) {
      const next = this.next();
      this.active = next;
      if (!next) {
        if (this.round > round) return;
        this.startRound();
        continue;
      }
      const noted = this.context.notes && !next.gone && (next.standing || next.actor.get(this.game.roles.lingering));
      if (noted && !this.game.initiative.isTurnless) this.context.notes?.push({ kind: "turn", actor: next.actor.id });
      if (next.turn === "due") this.mark(next, "begun");
      if (next.standing) return;
      this.mark(next, "done");
    }
  }

  /** Starts or ends a turn. This runs for combatants who are out or gone too, so that effects timed by them end. */
  private mark(combatant: Combatant, turn: "begun" | "done"): void {
    const { context } = this;
    const { actor, gone } = combatant;
    combatant.turn = turn;
    combatant.walked = 0;
    context.begin();
    if (turn === "done" && !gone) raiseEvent(context, actor, EVENTS.turn_end);
    if (context.timed) this.tick(actor, turn === "begun" ? "start" : "end");
    if (turn === "begun" && !gone) raiseEvent(context, actor, EVENTS.turn);
  }

  private tick({ id }: Actor, moment: Clock["until"]): void {
    for (const { actor } of this.combatants) if (actor.effects.length > 0) tickEffects(this.context, actor, id, moment);
  }

  private next(): Combatant | undefined {
    const { order } = this;
    for (let i = 0; i < order.length; i++) if ((order[i] as Combatant).turn !== "done") return order[i];
    return undefined;
  }

  private startRound(): void {
    const { context, combatants } = this;
    const { initiative: rule, vocabulary } = this.game;
    context.notes?.push({ kind: "round", round: this.round + 1 });
    if (++this.round === 1 || rule.every === "round") this.order = rollOrder(this.rolls, combatants);
    for (const combatant of combatants) {
      const { actor, gone } = combatant;
      combatant.turn = "due";
      if (gone) continue;
      context.begin();
      raiseEvent(context, actor, EVENTS.round);
      const score = actor.number(vocabulary.builtIn.initiative);
      if (score === combatant.score) continue;
      combatant.score = score;
      this.order = insert(this.rolls, this.order, combatant);
    }
  }

  private enter(actor: Actor): void {
    actor.set(this.game.vocabulary.builtIn.fighting, true);
    this.context.begin();
    raiseEvent(this.context, actor, EVENTS.fight_start);
  }

  private exit(actor: Actor): void {
    this.context.begin();
    raiseEvent(this.context, actor, EVENTS.fight_end);
    resetTracks(this.context, actor, EVENTS.turn);
    actor.set(this.game.vocabulary.builtIn.fighting, undefined);
  }
}
