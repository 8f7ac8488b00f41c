import type { Field } from "../game/field.ts";
import type { Actor } from "./actor.ts";

/** Remembers the actors as they are, and gives a function that puts them back, as often as it is called. */
export function snapshot(actors: readonly Actor[]): () => void {
  const states = actors
    .flatMap(({ everything }) => everything)
    .map((thing) => ({ thing, stamp: thing.stamp, stored: thing.stored.slice() }));
  return () => {
    for (const { thing, stamp, stored } of states) {
      if (thing.stamp === stamp) continue;
      for (let index = 0; index < stored.length; index++) {
        if (thing.stored[index] !== stored[index]) thing.store(thing.shape.fields[index] as Field, stored[index]);
      }
      thing.stamp = stamp;
    }
  };
}
