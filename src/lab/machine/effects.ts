import type { Actor } from "../../rules/state/actor.ts";
import type { Holder, Holdings } from "./holdings.ts";
import type { Generated } from "./machine.ts";

type Reading = "name" | "turns" | "until" | "keptBy" | "keptWhile" | "startOrder";

/** Who is there: the combatants come first among the `actors`, and `gone` is the offset of whether each has left. */
export interface Cast {
  readonly actors: readonly Actor[];
  readonly combatants: number;
  readonly gone: number;
}

interface EffectRules extends Cast, Readonly<Record<Reading | "setTurns" | "setStartOrder", Generated>> {
  readonly place: Holder;
  /** The offset of the cell that says whose turns an effect counts, which is read for all of them at every turn. */
  readonly whose: number;
  /** The names of the effects that others last only `while`. */
  readonly anchors: ReadonlySet<number>;
}

/** Those in the fight or in an actor's company, which are all that its rules can reach. */
export function inReach({ actors, combatants, gone }: Cast, cells: Float64Array, actor: number): number[] {
  const reached: number[] = [];
  for (let other = 1; other <= actors.length; other++) {
    const isFighting = other <= combatants && cells[gone + other] === 0;
    if (isFighting || actors[other - 1]?.company === actors[actor - 1]?.company) reached.push(other);
  }
  return reached;
}

/** Starts, stops and times effects. This is `rules/state/effects.ts`, for a compiled fight. */
export class Effects {
  /** Each actor's id, and the word for the end of a turn, as text. */
  private readonly ids: readonly number[];
  private readonly end: number;

  constructor(
    private readonly holdings: Holdings,
    private readonly rules: EffectRules,
  ) {
    const { texts } = holdings.machine;
    this.ids = [0, ...rules.actors.map(({ id }) => texts.idOf(id))];
    this.end = texts.idOf("end");
  }

  /** Starting an effect again replaces it, and makes it the latest. Gives the new one. */
  start(actor: number, row: number, name: number): number {
    const { holdings, rules } = this;
    this.endKept(actor, name);
    const effect = holdings.create(holdings.blueprint(rules.place.type, row));
    // A sheet may have come with several of one name.
    for (let old = this.find(actor, name); old !== 0; old = this.find(actor, name))
      holdings.change(rules.place, actor, old, 0);
    const { lists } = holdings.machine;
    const others = this.listOf(actor);
    const latest = lists[others] === 0 ? 0 : (lists[others + (lists[others] as number)] as number);
    holdings.change(rules.place, actor, 0, effect);
    if (latest !== 0) rules.setStartOrder.run(effect, rules.startOrder.run(latest) + 1);
    return effect;
  }

  stop(actor: number, name: number): void {
    let effect = this.find(actor, name);
    if (effect === 0) return;
    for (; effect !== 0; effect = this.find(actor, name)) this.holdings.change(this.rules.place, actor, effect, 0);
    this.endKept(actor, name);
  }

  /** Moves on the combatants' clocks, as a turn of `whose` starts or ends. */
  tick(whose: number, isEnd: boolean): void {
    const { rules } = this;
    const { cells, lists } = this.holdings.machine;
    const id = this.ids[whose];
    const first = rules.place.offset + 1;
    for (let cell = first; cell < first + rules.combatants; cell++) {
      const list = (cells[cell] as number) | 0;
      for (let at = list + 1, end = at + (lists[list] as number); at < end; at++) {
        const effect = lists[at] as number;
        if (cells[rules.whose + effect] === id) this.tickOne(cell - first + 1, effect, isEnd);
      }
    }
  }

  private tickOne(actor: number, effect: number, isEnd: boolean): void {
    const { rules } = this;
    const turns = rules.turns.run(effect) - (isEnd ? 0 : 1);
    if (turns < 0 || (turns === 0 && (rules.until.run(effect) === this.end) === isEnd))
      this.stop(actor, rules.name.run(effect));
    else if (!isEnd) rules.setTurns.run(effect, turns);
  }

  private listOf(actor: number): number {
    return (this.holdings.machine.cells[this.rules.place.offset + actor] as number) | 0;
  }

  private find(actor: number, name: number): number {
    const { lists } = this.holdings.machine;
    const list = this.listOf(actor);
    for (let at = list + 1; at <= list + (lists[list] as number); at++) {
      if (this.rules.name.run(lists[at] as number) === name) return lists[at] as number;
    }
    return 0;
  }

  private endKept(actor: number, name: number): void {
    const { holdings, rules } = this;
    if (!rules.anchors.has(name)) return;
    for (const bearer of inReach(rules, holdings.machine.cells, actor)) {
      for (const effect of holdings.held(rules.place, bearer)) {
        if (rules.keptBy.run(effect) === this.ids[actor] && rules.keptWhile.run(effect) === name)
          this.stop(bearer, rules.name.run(effect));
      }
    }
  }
}
