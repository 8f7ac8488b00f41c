import type { Actor } from "./actor.ts";
import type { Track } from "./health.ts";
import { healthTracks, lossIn } from "./health.ts";
import { valuesOf } from "./values.ts";

/** The cap on measured health, for an actor that no amount of harm puts out. */
const TOUGHEST = 2 ** 20;

/** A health track, as far as measuring it goes. */
export interface Dial {
  readonly goesUp: boolean;
  level(): number;
  /** Without a level, back to where it starts. */
  set(level?: number): void;
}

/** The harm that puts an actor out. */
export class HealthScale {
  /** The `levelOf` the actor when unhurt. */
  private readonly unhurt: number;
  private readonly span: number = 0;
  /** How much of that each track takes. */
  readonly spans: number[] = [];

  /** It harms the actor to find out, and leaves it so. */
  constructor(dials: readonly Dial[], isOut: () => boolean) {
    for (const dial of dials) dial.set();
    this.unhurt = levelOf(dials);
    for (const dial of dials) {
      const span = exhaust(dial, isOut);
      this.spans.push(span);
      this.span += span;
      if (isOut()) break;
    }
  }

  shareAt(level: number): number {
    return this.span > 0 ? Math.min(1, Math.max(0, 1 - (level - this.unhurt) / this.span)) : 1;
  }
}

/** The one measure of health, for bars and the lab alike: 1 when unhurt, and 0 once harm alone would put it out. */
export class HealthGauge {
  readonly scale: HealthScale;
  private readonly tracks: readonly Track[];
  private readonly dials: readonly Dial[];

  constructor(actor: Actor) {
    this.tracks = healthTracks(actor);
    this.dials = this.tracks.map(({ instance, field }) => ({
      goesUp: field.goesUp,
      level: () => instance.number(field),
      set: (level) => instance.set(field, level),
    }));
    const restore = valuesOf([actor]);
    this.scale = new HealthScale(this.dials, () => actor.isOut);
    restore();
  }

  get share(): number {
    return this.scale.shareAt(levelOf(this.dials));
  }

  /** The share that is left of one track. There is none for a track that harm never reaches, or never fills. */
  shareOf({ instance, field }: Track): number | undefined {
    const span =
      this.scale.spans[this.tracks.findIndex((track) => track.instance === instance && track.field === field)];
    return span && span < TOUGHEST ? Math.max(0, 1 - lossIn({ instance, field }) / span) : undefined;
  }
}

/** The tracks as one number, which goes up by one with each point of harm. */
function levelOf(dials: readonly Dial[]): number {
  let sum = 0;
  for (const dial of dials) sum += dial.goesUp ? dial.level() : -dial.level();
  return sum;
}

/**
 * Harms a track until the actor is out or the track can take no more, and gives the harm that this took. No role says
 * how much harm is too much, so the game's own rule for being out is tried.
 */
function exhaust(dial: Dial, isOut: () => boolean): number {
  const [full, way] = [dial.level(), dial.goesUp ? 1 : -1];
  let [borne, tooMuch] = [0, TOUGHEST];
  while (tooMuch - borne > 1) {
    const harm = Math.min(2 * borne + 1, Math.floor((borne + tooMuch) / 2));
    dial.set(full + way * harm);
    if (isOut() || dial.level() !== full + way * harm) tooMuch = harm;
    else borne = harm;
  }
  dial.set(full + way * tooMuch);
  return way * (dial.level() - full);
}
