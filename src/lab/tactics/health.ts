import type { Actor } from "../../rules/state/actor.ts";
import { healthTracks, type Track } from "../../rules/state/health.ts";
import { valuesOf } from "../../rules/state/values.ts";

/** One who is still up after this much harm is taken to have that much health. */
const TOUGHEST = 2 ** 20;

/** Reads an actor's health as a share: 1 when unhurt, and 0 once harm alone would put it out. */
export class HealthGauge {
  private readonly tracks: readonly Track[];
  /** The `level` of the actor when unhurt. */
  private readonly unhurt: number;
  /** The harm that puts it out, over all its tracks. */
  private readonly span: number = 0;

  constructor(private readonly actor: Actor) {
    this.tracks = healthTracks(actor);
    const restore = valuesOf([actor]);
    for (const { instance, field } of this.tracks) instance.set(field, undefined);
    this.unhurt = this.level;
    for (const track of this.tracks) {
      this.span += this.exhaust(track);
      if (actor.isOut) break;
    }
    restore();
  }

  get share(): number {
    return this.span > 0 ? Math.min(1, Math.max(0, 1 - (this.level - this.unhurt) / this.span)) : 1;
  }

  /** The tracks as one number, which goes up by one with each point of harm. */
  private get level(): number {
    let sum = 0;
    for (const { instance, field } of this.tracks)
      sum += field.goesUp ? instance.number(field) : -instance.number(field);
    return sum;
  }

  /**
   * Harms a track until the actor is out or the track can take no more, and gives the harm that this took. No role says
   * how much harm is too much, so the game's own rule for being out is tried.
   */
  private exhaust({ instance, field }: Track): number {
    const [full, way] = [instance.number(field), field.goesUp ? 1 : -1];
    let [borne, tooMuch] = [0, TOUGHEST];
    while (tooMuch - borne > 1) {
      const harm = Math.min(2 * borne + 1, Math.floor((borne + tooMuch) / 2));
      instance.set(field, full + way * harm);
      if (this.actor.isOut || instance.number(field) !== full + way * harm) tooMuch = harm;
      else borne = harm;
    }
    instance.set(field, full + way * tooMuch);
    return way * (instance.number(field) - full);
  }
}
