import type { Field } from "../game/field.ts";
import type { Actor } from "./actor.ts";
import type { Thing } from "./thing.ts";

/** Remembers the actors as they are, and gives a function that puts them back, as often as it is called. */
export function snapshot(actors: readonly Actor[]): () => void {
  const states = actors.map((actor) => ({
    actor,
    partsStamp: actor.partsStamp,
    steadyStamp: actor.steadyStamp,
    own: new Memory(actor),
    parts: actor.everything.slice(1).map((thing) => new Memory(thing)),
  }));
  return () => {
    for (const { actor, partsStamp, steadyStamp, own, parts } of states) {
      const isSteady = actor.steadyStamp === steadyStamp;
      own.restore(isSteady);
      if (actor.partsStamp !== partsStamp) for (const part of parts) part.restore(isSteady);
      actor.partsStamp = partsStamp;
      actor.steadyStamp = steadyStamp;
    }
  };
}

class Memory {
  private readonly stamp: number;
  private readonly stored: Thing["stored"];

  constructor(private readonly thing: Thing) {
    this.stamp = thing.stamp;
    this.stored = thing.stored.slice();
  }

  restore(isSteady: boolean): void {
    const { thing, stored } = this;
    if (thing.stamp === this.stamp) return;
    const fields = isSteady ? thing.shape.passing : thing.shape.storable;
    for (let i = 0; i < fields.length; i++) {
      const field = fields[i] as Field;
      if (thing.stored[field.index] !== stored[field.index]) thing.store(field, stored[field.index]);
    }
    thing.stamp = this.stamp;
  }
}
