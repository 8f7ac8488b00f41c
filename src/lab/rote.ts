import type { Fight } from "../combat/fight.ts";
import { seededDice } from "../formula/dice.ts";
import type { Dice } from "../formula/frame.ts";
import type { Value } from "../formula/value.ts";
import type { Intent } from "../rules/action.ts";
import type { Actor } from "../rules/actor.ts";
import type { Scene } from "../rules/scene.ts";
import { type Deeds, type Draw, type Lesson, type Reading, rehearse, type Write } from "./rehearsal.ts";

/** A lesson costs as much as this many actions save. */
const LESSON = 4;
/** Lessons that it may take before any has paid off. */
const TRIAL = 150;
/** Lessons in one fight's rotes, which bounds their memory. */
const MOST_LESSONS = 30_000;
/** Levels of a track, and distances, that get a branch of their own. */
const WIDEST = 500;

const lessons = new WeakMap<Fight, number>();

/** A question with a branch for each answer, or an ending. */
class Fork {
  readonly branches: (Fork | undefined)[] = [];

  constructor(
    readonly draw?: Draw,
    readonly reading?: Reading,
    readonly deeds?: Deeds,
  ) {}
}

/**
 * One action at one target, learned by heart from the rules.
 *
 * While nothing but passing fields has changed, an action's course depends only on the distance, its dice and the
 * passing fields that it looks at. So each course is rehearsed once, and kept as a path of those answers that ends in
 * what it changed. Where there is no path yet, or the dice allow too many to learn, the rules run as they always do.
 */
export class Rote {
  private readonly root = new Fork();
  private readonly endings: Fork[] = [];
  private readonly faces: number[] = [];
  private readonly actor: Actor;
  private readonly stamps: readonly [number, number];
  private credit = TRIAL * LESSON;

  constructor(
    private readonly fight: Fight,
    private readonly intent: Intent,
    private readonly target: Actor,
  ) {
    this.actor = intent.offer.source.owner;
    this.stamps = [this.actor.steadyStamp, target.steadyStamp];
  }

  /** The same as `fight.act`, for a caller who knows that it is the actor's turn and that the target is there. */
  act(distance: number): string | undefined {
    const { fight, actor, stamps, faces } = this;
    const { scene } = fight;
    const isSteady = actor.steadyStamp === stamps[0] && this.target.steadyStamp === stamps[1];
    if (!isSteady || this.credit <= 0 || scene.notes !== undefined || actor.isOut) return fight.act(this.intent);
    let drawn = 0;
    let fork = this.root.branches[distance];
    while (fork !== undefined) {
      const { draw, reading, deeds } = fork;
      if (draw !== undefined) {
        const face = scene.dice.draw(draw.sides, draw.roller, draw.purpose, draw.fate);
        faces[drawn++] = face;
        fork = fork.branches[face];
      } else if (reading !== undefined) fork = fork.branches[branchOf(reading)];
      else return deeds === undefined ? this.byTheRules(drawn) : this.repeat(deeds, scene);
    }
    this.learn(distance, drawn);
    return this.byTheRules(drawn);
  }

  private repeat({ writes, flags }: Deeds, scene: Scene): undefined {
    if (this.credit < TRIAL * LESSON) this.credit++;
    for (let i = 0; i < flags.length; i++) {
      const { flag, roller } = flags[i] as Deeds["flags"][number];
      scene.raise(flag, roller);
    }
    for (let i = 0; i < writes.length; i++) {
      const { thing, field, by, to, cause } = writes[i] as Write;
      if (by === undefined) scene.set(thing, field, to, cause);
      else scene.change(thing, field, by, cause);
    }
  }

  private byTheRules(drawn: number): string | undefined {
    const { scene } = this.fight;
    const { dice } = scene;
    scene.dice = startingWith(this.faces.slice(0, drawn), dice);
    try {
      return this.fight.act(this.intent);
    } finally {
      scene.dice = dice;
    }
  }

  private learn(distance: number, drawn: number): void {
    const { fight } = this;
    const number = lessons.get(fight) ?? 0;
    this.credit -= LESSON;
    if (number >= MOST_LESSONS) return;
    lessons.set(fight, number + 1);
    const dice = startingWith(this.faces.slice(0, drawn), seededDice(number));
    this.keep(distance, rehearse(this.intent, [this.actor, this.target], fight, dice));
  }

  private keep(distance: number, { asked, deeds }: Lesson): void {
    let [{ branches }, branch] = [this.root, distance];
    for (const question of asked) {
      if (branch >= WIDEST) return;
      const fork = branches[branch] ?? ("face" in question ? new Fork(question) : new Fork(undefined, question));
      branches[branch] = fork;
      [{ branches }, branch] = [fork, "face" in question ? question.face : branchOf(question)];
    }
    if (branch < WIDEST) branches[branch] = this.ending(deeds);
  }

  /** Many paths end alike, and sharing their ends keeps the whole small enough for the processor's cache. */
  private ending(deeds: Deeds | undefined): Fork {
    const known = this.endings.find((ending) => isAlike(ending.deeds, deeds));
    if (known) return known;
    this.endings.push(new Fork(undefined, undefined, deeds));
    return this.endings.at(-1) as Fork;
  }
}

function branchOf({ thing, field }: Reading): number {
  const value: Value | undefined = thing.stored[field.index];
  if (value === undefined) return 0;
  const level = Number(value);
  return (level | 0) === level && level >= 0 ? level + 1 : WIDEST;
}

function startingWith(faces: readonly number[], rest: Dice): Dice {
  let used = 0;
  return { draw: (sides, roller, purpose, fate) => faces[used++] ?? rest.draw(sides, roller, purpose, fate) };
}

function isAlike(one: Deeds | undefined, other: Deeds | undefined): boolean {
  if (!one || !other) return one === other;
  const partsOf = ({ writes, flags }: Deeds): unknown[] => [...writes, ...flags].flatMap(Object.values);
  const [ours, theirs] = [partsOf(one), partsOf(other)];
  return ours.length === theirs.length && ours.every((part, index) => part === theirs[index]);
}
