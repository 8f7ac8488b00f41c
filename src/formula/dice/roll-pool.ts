import type { Die } from "../explain/term.ts";
import { LIMITS, tooManyDraws } from "../limits.ts";
import { add } from "../run/arithmetic.ts";
import type { Dice } from "../run/frame.ts";
import type { Explosion, Pool, PoolModifier, Selection, Settled, Sides, Test, Triggered } from "../syntax/syntax.ts";
import type { Subject } from "../value.ts";
import { TOP_FACES } from "./dice.ts";
import { checkHandful, facesOf, isCounting, mapModifiers, mapSource, passes, settle, testsOf } from "./pool.ts";

type Thrown = { -readonly [Key in keyof Die]: Die[Key] };

type Placed<Part> = Pool<Part> & { readonly at: number; readonly purpose: string };

/** Whoever rolls real dice is told which digit each is for. */
const PLACES = ["hundreds", "tens", "units"];

/** One roll of a pool. The compiled form and the trace both use it, so they cannot disagree. */
export class PoolRoll<Part> {
  /** The pool with its parts worked out. */
  readonly settled: Settled;
  /** The items of a group are here too, as dice without sides. */
  readonly dice: Thrown[] = [];
  draws = 0;
  private readonly sides: Sides;
  private counted = false;

  constructor(
    private readonly pool: Placed<Part>,
    read: (part: Part) => number,
    private readonly source: Dice,
    private readonly roller: Subject | null,
  ) {
    const thrown = pool.settled?.source ?? mapSource(pool.source, read);
    if ("group" in thrown) {
      this.sides = 0;
      for (const face of thrown.group) this.dice.push({ sides: 0, face });
    } else {
      if (pool.settled === undefined) checkHandful(thrown, pool.at);
      this.sides = thrown.sides;
      for (let i = 0; i < thrown.count; i++) this.throwDie();
    }
    this.settled = pool.settled ?? settle(thrown, mapModifiers(pool.modifiers, read), pool.at);
    for (const modifier of this.settled.modifiers) this.apply(modifier);
  }

  total(): number {
    let total = 0;
    for (const die of this.dice) if (!die.dropped) total = add(total, this.counted ? (die.score ?? 0) : worth(die));
    return total;
  }

  private apply(modifier: PoolModifier<number>): void {
    if ("end" in modifier) {
      select(this.dice, modifier);
    } else if ("amount" in modifier) {
      const clamp = modifier.kind === "min" ? Math.max : Math.min;
      for (const die of this.dice) {
        if (!die.dropped && clamp(worth(die), modifier.amount) !== worth(die)) die.value = modifier.amount;
      }
    } else {
      this.counted = isCounting(modifier);
      this.trigger(modifier.kind, testsOf(modifier, facesOf(this.sides)));
    }
  }

  private trigger(kind: Triggered<number>["kind"], tests: readonly Test<number>[]): void {
    // The dice that this modifier throws are added past `end`, and have been dealt with already.
    for (let i = 0, end = this.dice.length; i < end; i++) {
      const die = this.dice[i] as Thrown;
      if (die.dropped || !passes(tests, worth(die))) continue;
      if (kind === "success" || kind === "failure") die.score = (die.score ?? 0) + (kind === "success" ? 1 : -1);
      else if (this.source === TOP_FACES) return;
      else if (kind === "reroll" || kind === "reroll once") this.reroll(die, kind === "reroll" ? tests : []);
      else this.explode(die, kind, kind === "explode once" ? [] : tests);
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
    const { sides } = this;
    const die =
      typeof sides === "number"
        ? { sides, face }
        : sides === "fate"
          ? { sides: 3, face, fate: true }
          : { sides: 6, face, digits: true };
    this.dice.push(die);
    return die;
  }

  private draw(): number {
    if (++this.draws > LIMITS.draws) throw tooManyDraws(this.pool.at);
    if (this.sides === "fate") return this.source.draw(3, this.roller, this.pool.purpose, true) - 2;
    if (typeof this.sides === "number") return this.source.draw(this.sides, this.roller, this.pool.purpose);
    const { purpose } = this.pool;
    this.draws += this.sides.places - 1;
    return PLACES.slice(-this.sides.places).reduce(
      (face, place) => face * 10 + this.source.draw(6, this.roller, purpose ? `${purpose} (${place})` : place),
      0,
    );
  }
}

function worth(die: Die): number {
  return die.value ?? die.face;
}

/** Finding the worst die over and over beats sorting, up to about this many times. */
const FEW_DROPS = 8;

/** Keeping the highest few is dropping the lowest rest. Of equal dice, the later one is dropped. */
function select(dice: readonly Thrown[], { kind, end, amount }: Selection<number>): void {
  const sign = (kind === "keep") === (end === "highest") ? 1 : -1;
  let live = 0;
  for (const die of dice) if (!die.dropped) live++;
  const drops = kind === "keep" ? live - amount : Math.min(amount, live);
  if (drops > FEW_DROPS) {
    const ranked = dice.filter((die) => !die.dropped).sort((a, b) => sign * (worth(b) - worth(a)));
    for (const die of ranked.slice(-drops)) die.dropped = true;
    return;
  }
  for (let i = 0; i < drops; i++) {
    let worst: Thrown | undefined;
    for (const die of dice) if (!die.dropped && (!worst || sign * (worth(die) - worth(worst)) <= 0)) worst = die;
    if (worst) worst.dropped = true;
  }
}
