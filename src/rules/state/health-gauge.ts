import type { Actor } from "../../rules/state/actor.ts";
import { healthTracks, type Track } from "../../rules/state/health.ts";
import { valuesOf } from "../../rules/state/values.ts";
import { lossIn } from "./health.ts";

/** The cap on measured health, for an actor that no amount of harm puts out. */
const TOUGHEST = 2 ** 20;

/** The one measure of health, for bars and the lab alike: 1 when unhurt, and 0 once harm alone would put it out. */
export class HealthGauge {
  private readonly tracks: readonly Track[];
  /** The `level` of the actor when unhurt. */
  private readonly unhurt: number;
  /** The harm that puts it out, over all its tracks. */
  private readonly span: number = 0;
  /** How much of that each track takes. */
  private readonly spans: number[] = [];

  constructor(private readonly actor: Actor) {
    this.tracks = healthTracks(actor);
    const restore = valuesOf([actor]);
    for (const { instance, field } of this.tracks) instance.set(field, undefined);
    this.unhurt = this.level;
    for (const track of this.tracks) {
      const span = this.exhaust(track);
      this.spans.push(span);
      this.span += span;
      if (actor.isOut) break;
    }
    restore();
  }

  get share(): number {
    return this.span > 0 ? Math.min(1, Math.max(0, 1 - (this.level - this.unhurt) / this.span)) : 1;
  }

  /** The share that is left of one track. There is none for a track that harm never reaches, or never fills. */
  shareOf({ instance, field }: Track): number | undefined {
    const span = this.spans[this.tracks.findIndex((track) => track.instance === instance && track.field === field)];
    return span && span < TOUGHEST ? Math.max(0, 1 - lossIn({ instance, field }) / span) : undefined;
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
