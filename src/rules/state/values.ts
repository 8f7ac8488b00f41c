import type { Field } from "../../game/model/sheet/field.ts";
import type { Actor } from "./actor.ts";
import type { Instance } from "./instance.ts";

/** Remembers the actors as they are, and gives a function that puts them back, as often as it is called. */
export function valuesOf(actors: readonly Actor[]): () => void {
  const states = [...new Set([...actors, ...actors.flatMap((actor) => actor.linked())])].map((actor) => ({
    actor,
    partsStamp: actor.partsStamp,
    steadyStamp: actor.steadyStamp,
    own: new Memory(actor),
    parts: actor.everything.slice(1).map((instance) => new Memory(instance)),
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
  private readonly stored: Instance["stored"];

  constructor(private readonly instance: Instance) {
    this.stamp = instance.stamp;
    this.stored = instance.stored.slice();
  }

  restore(isSteady: boolean): void {
    const { instance, stored } = this;
    if (instance.stamp === this.stamp) return;
    const fields = isSteady ? instance.entityType.passing : instance.entityType.storable;
    for (let i = 0; i < fields.length; i++) {
      const field = fields[i] as Field;
      if (instance.stored[field.index] !== stored[field.index]) instance.store(field, stored[field.index]);
    }
    instance.stamp = this.stamp;
  }
}
