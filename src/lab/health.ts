import type { Field } from "../game/field.ts";
import type { Actor } from "../rules/actor.ts";
import { snapshot } from "../rules/snapshot.ts";

/** One who is still up after this much harm is taken to have that much health. */
const TOUGHEST = 2 ** 20;

/** Reads an actor's health as a share: 1 when unhurt, and 0 once harm alone would put it out. */
export class Gauge {
  private readonly field: Field | undefined;
  private readonly full: number = 0;
  /** From full to out, so it is negative for a track that goes down. */
  private readonly span: number = 1;

  constructor(private readonly actor: Actor) {
    const field = actor.game.roles.health;
    this.field = field;
    if (!field) return;
    const restore = snapshot([actor]);
    actor.set(field, undefined);
    this.full = actor.number(field);
    this.span = this.findSpan(field);
    restore();
  }

  get share(): number {
    return this.field ? Math.min(1, Math.max(0, 1 - (this.actor.number(this.field) - this.full) / this.span)) : 1;
  }

  /** No role says how much harm is too much, so the game's own rule for being out is tried. */
  private findSpan(field: Field): number {
    const way = field.goesUp ? 1 : -1;
    let [borne, fatal] = [0, TOUGHEST];
    while (fatal - borne > 1) {
      const harm = Math.min(2 * borne + 1, Math.floor((borne + fatal) / 2));
      this.actor.set(field, this.full + way * harm);
      if (this.actor.isOut || this.actor.number(field) !== this.full + way * harm) fatal = harm;
      else borne = harm;
    }
    return way * fatal;
  }
}
