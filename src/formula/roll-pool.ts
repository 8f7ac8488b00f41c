import { add } from "./arithmetic.ts";
import { TOP_FACES } from "./dice.ts";
import type { Dice } from "./frame.ts";
import { LIMITS, tooManyDraws } from "./limits.ts";
import {
  checkHandful,
  checkModifiers,
  type Faces,
  facesOf,
  isCounting,
  mapModifiers,
  mapSource,
  passes,
  testsOf,
} from "./pool.ts";
import type { Explosion, Modifier, Pool, Test } from "./syntax.ts";
import type { Die } from "./term.ts";
import type { Subject } from "./value.ts";

type Thrown = { -readonly [Key in keyof Die]: Die[Key] };

/** One roll of a pool. The compiled form and the trace both use it, so they cannot disagree. */
export class PoolRoll<Part> {
  /** The pool with its parts worked out. */
  readonly pool: Pool<number>;
  /** The items of a group are here too, as dice without sides. */
  readonly dice: Thrown[] = [];
  draws = 0;
  private readonly sides: number | "fate" = 0;

  constructor(
    pool: Pool<Part> & { readonly at: number; readonly purpose: string },
    read: (part: Part) => number,
    private readonly source: Dice,
    private readonly roller: Subject | null,
    private readonly place: { readonly at: number; readonly purpose: string } = pool,
  ) {
    const thrown = mapSource(pool.source, read);
    if ("group" in thrown) {
      for (const face of thrown.group) this.dice.push({ sides: 0, face });
    } else {
      checkHandful(thrown, pool.at);
      this.sides = thrown.sides;
      for (let i = 0; i < thrown.count; i++) this.throwDie();
    }
    this.pool = { source: thrown, modifiers: mapModifiers(pool.modifiers, read) };
    const faces = facesOf(this.sides);
    checkModifiers(this.pool.modifiers, "group" in thrown ? undefined : faces, pool.at);
    for (const modifier of this.pool.modifiers) this.apply(modifier, faces);
  }

  total(): number {
    const counted = this.pool.modifiers.some(isCounting);
    let total = 0;
    for (const die of this.dice) if (!die.dropped) total = add(total, counted ? (die.score ?? 0) : worth(die));
    return total;
  }

  private apply(modifier: Modifier<number>, faces: Faces): void {
    const live = this.dice.filter((die) => !die.dropped);
    if ("end" in modifier) {
      select(live, modifier);
    } else if ("amount" in modifier) {
      const clamp = modifier.kind === "min" ? Math.max : Math.min;
      for (const die of live) if (clamp(worth(die), modifier.amount) !== worth(die)) die.value = modifier.amount;
    } else {
      const { kind } = modifier;
      const tests = testsOf(modifier, faces);
      for (const die of live) {
        if (!passes(tests, worth(die))) continue;
        if (kind === "success" || kind === "failure") die.score = (die.score ?? 0) + (kind === "success" ? 1 : -1);
        else if (this.source === TOP_FACES) return;
        else if (kind === "reroll" || kind === "reroll once") this.reroll(die, kind === "reroll" ? tests : []);
        else this.explode(die, kind, kind === "explode once" ? [] : tests);
      }
    }
  }

  private reroll(first: Thrown, again: readonly Test<number>[]): void {
    let die = first;
    do {
      die.dropped = true;
      die = this.throwDie();
    } while (passes(again, die.face));
  }

  private explode(first: Thrown, kind: Explosion, again: readonly Test<number>[]): void {
    if (kind === "compound") {
      this.compound(first, again);
      return;
    }
    let die = first;
    do {
      die.exploded = true;
      die = this.throwDie();
      if (kind === "penetrate") die.value = die.face - 1;
    } while (passes(again, die.face));
  }

  private compound(die: Thrown, again: readonly Test<number>[]): void {
    const extra = [...(die.extra ?? [])];
    let face: number;
    do {
      face = this.draw();
      extra.push(face);
      die.value = add(worth(die), face);
    } while (passes(again, face));
    die.extra = extra;
    die.exploded = true;
  }

  private throwDie(): Thrown {
    const face = this.draw();
    const die = this.sides === "fate" ? { sides: 3, face, fate: true } : { sides: this.sides, face };
    this.dice.push(die);
    return die;
  }

  private draw(): number {
    if (++this.draws > LIMITS.draws) throw tooManyDraws(this.place.at);
    if (this.sides === "fate") return this.source.draw(3, this.roller, this.place.purpose, true) - 2;
    return this.source.draw(this.sides, this.roller, this.place.purpose);
  }
}

function worth(die: Die): number {
  return die.value ?? die.face;
}

/** Keeping the highest few is dropping the lowest rest. Of equal dice, the later one is dropped. */
function select(live: Thrown[], { kind, end, amount }: Extract<Modifier<number>, { end: unknown }>): void {
  const dropsLow = (kind === "keep") === (end === "highest");
  live.sort(dropsLow ? (a, b) => worth(b) - worth(a) : (a, b) => worth(a) - worth(b));
  const kept = kind === "keep" ? amount : Math.max(0, live.length - amount);
  for (const die of live.slice(kept)) die.dropped = true;
}
