import type { Fight } from "../../combat/fight.ts";
import { seededDice } from "../../formula/dice/dice.ts";
import type { Dice } from "../../formula/run/frame.ts";
import type { RunContext } from "../../rules/run-context.ts";
import type { Actor } from "../../rules/state/actor.ts";
import type { Intent } from "../../rules/steps/action.ts";
import { Paths } from "../tactics/branching.ts";
import { type Deed, rehearse } from "./rehearsal.ts";

/** The cost of one lesson (a rehearsal of the action), measured in the replays that it takes to pay for it. */
const LESSON = 4;
/** How many lessons a `Rote` may take before any has paid off. */
const TRIAL = 150;
/** The most lessons for one `Fight`, across all its `Rote`s, to bound their memory. */
const MOST_LESSONS = 30_000;

const lessons = new WeakMap<Fight, number>();

/**
 * A cache of one action against one target, which replays recorded outcomes instead of running the rules.
 *
 * While nothing but passing fields has changed, an action's course depends only on the distance, its dice and the
 * passing fields that it looks at. So each course is rehearsed once, and kept as a path of those answers that ends in
 * what it changed. Where there is no path yet, or the dice allow too many to learn, the rules run as they always do.
 */
export class Rote {
  private readonly paths = new Paths();
  private readonly actor: Actor;
  private readonly actorStamp: number;
  private readonly targetStamp: number;
  private credit = TRIAL * LESSON;

  constructor(
    private readonly fight: Fight,
    private readonly intent: Intent,
    private readonly target: Actor,
  ) {
    this.actor = intent.offer.source.owner;
    this.actorStamp = this.actor.steadyStamp;
    this.targetStamp = target.steadyStamp;
    // A lesson does not watch the sheets that these two link to.
    if (this.actor.linked().length + target.linked().length > 0) this.credit = 0;
  }

  /** Returns whether the action was taken. The caller has checked whose turn it is, and that the target is present. */
  act(distance: number): boolean {
    const { fight, actor, paths } = this;
    const { context } = fight;
    const isSteady = actor.steadyStamp === this.actorStamp && this.target.steadyStamp === this.targetStamp;
    if (!isSteady || this.credit <= 0 || context.notes !== undefined || actor.isOut) {
      return fight.act(this.intent) === undefined;
    }
    const ending = paths.walk(distance, context.dice);
    if (typeof ending === "object") return this.repeat(ending, context);
    if (ending === "refused") return false;
    const faces = paths.facesOfLastWalk();
    if (ending === undefined) this.learn(distance, faces);
    return this.byTheRules(faces);
  }

  private repeat(deeds: readonly Deed[], context: RunContext): true {
    if (this.credit < TRIAL * LESSON) this.credit++;
    for (let i = 0; i < deeds.length; i++) {
      const deed = deeds[i] as Deed;
      if (deed.kind === "change") context.change(deed.instance, deed.field, deed.by, deed.cause);
      else if (deed.kind === "set") context.set(deed.instance, deed.field, deed.to, deed.cause);
      else context.raise(deed.flag, deed.roller);
    }
    return true;
  }

  private byTheRules(faces: readonly number[]): boolean {
    const { context } = this.fight;
    const { dice } = context;
    context.dice = startingWith(faces, dice);
    try {
      return this.fight.act(this.intent) === undefined;
    } finally {
      context.dice = dice;
    }
  }

  private learn(distance: number, faces: readonly number[]): void {
    const { fight } = this;
    const number = lessons.get(fight) ?? 0;
    this.credit -= LESSON;
    if (number >= MOST_LESSONS) return;
    lessons.set(fight, number + 1);
    const dice = startingWith(faces, seededDice(number));
    this.paths.add(distance, rehearse(this.intent, [this.actor, this.target], fight, dice));
  }
}

function startingWith(faces: readonly number[], rest: Dice): Dice {
  let used = 0;
  return { draw: (sides, roller, purpose, fate) => faces[used++] ?? rest.draw(sides, roller, purpose, fate) };
}
