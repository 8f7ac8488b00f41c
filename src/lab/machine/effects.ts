import type { Actor } from "../../rules/state/actor.ts";
import type { Holder, Holdings } from "./holdings.ts";
import type { Generated } from "./machine.ts";

type Reading = "name" | "turns" | "until" | "whose" | "keptBy" | "keptWhile" | "startOrder";

/** Who is there: the combatants come first among the `actors`, and `gone` is the offset of whether each has left. */
export interface Cast {
  readonly actors: readonly Actor[];
  readonly combatants: number;
  readonly gone: number;
}

interface EffectRules extends Cast, Readonly<Record<Reading | "setTurns" | "setStartOrder", Generated>> {
  readonly place: Holder;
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
    const [others, moved]: [number[], number[]] = [[], [effect]];
    for (const each of holdings.held(rules.place, actor)) (rules.name.run(each) === name ? moved : others).push(each);
    const latest = others.at(-1);
    others.push(effect);
    holdings.replace(rules.place, actor, others, moved);
    if (latest !== undefined) rules.setStartOrder.run(effect, rules.startOrder.run(latest) + 1);
    return effect;
  }

  stop(actor: number, name: number): void {
    const { holdings, rules } = this;
    if (this.countOn(actor) === 0) return;
    const [others, stopped]: [number[], number[]] = [[], []];
    for (const each of holdings.held(rules.place, actor)) (rules.name.run(each) === name ? stopped : others).push(each);
    if (stopped.length === 0) return;
    holdings.replace(rules.place, actor, others, stopped);
    this.endKept(actor, name);
  }

  /** Moves on the combatants' clocks, as a turn of `whose` starts or ends. */
  tick(whose: number, isEnd: boolean): void {
    const { holdings, rules } = this;
    for (let actor = 1; actor <= rules.combatants; actor++) {
      if (this.countOn(actor) === 0) continue;
      for (const effect of holdings.held(rules.place, actor)) {
        if (rules.whose.run(effect) !== this.ids[whose]) continue;
        const turns = rules.turns.run(effect) - (isEnd ? 0 : 1);
        if (turns < 0 || (turns === 0 && (rules.until.run(effect) === this.end) === isEnd))
          this.stop(actor, rules.name.run(effect));
        else if (!isEnd) rules.setTurns.run(effect, turns);
      }
    }
  }

  private countOn(actor: number): number {
    const { cells, lists } = this.holdings.machine;
    return lists[(cells[this.rules.place.offset + actor] as number) | 0] as number;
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
