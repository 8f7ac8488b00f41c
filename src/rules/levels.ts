// When a track's maximum moves, the track moves with it, and so keeps what it has lost. Stored data holds plain levels.
import { add } from "../formula/arithmetic.ts";
import { FormulaError } from "../formula/error.ts";
import type { Field } from "../game/field.ts";
import type { Actor } from "./actor.ts";
import { RuleError } from "./errors.ts";
import type { Thing } from "./thing.ts";

/** Notes the full level behind each stored one, for an actor that has just been loaded. */
export function measureLevels(actor: Actor): void {
  for (const [thing, track] of movingTracks(actor)) {
    const full = unlessFaulty(() => thing.fullLevel(track));
    if (full === undefined) continue;
    thing.fullLevels ??= [];
    thing.fullLevels[track.index] = full;
  }
}

export function savedLevel(thing: Thing, track: Field): number | undefined {
  return unlessFaulty(() => thing.storedLevel(track)) ?? (thing.stored[track.index] as number | undefined);
}

/**
 * For a sheet that was changed as data and loaded afresh: moves each level that the change left alone as far as its
 * maximum has moved. The sheet as it was is loaded only if there is such a level.
 */
export function carryLosses(loadBefore: () => Actor, after: Actor): void {
  const tracks = movingTracks(after);
  const before = tracks.length > 0 ? unlessFaulty(loadBefore) : undefined;
  const earlier = new Map(before?.everything.map((thing) => [thing.path, thing]));
  for (const [thing, track] of tracks) {
    const old = earlier.get(thing.path);
    const isSame = old?.shape === thing.shape && (thing === after || old.name === thing.name);
    if (!isSame || savedLevel(old, track) !== savedLevel(thing, track)) continue;
    const moved = unlessFaulty(() => add(thing.fullLevel(track), 0 - old.fullLevel(track)));
    if (moved) thing.store(track, add(thing.stored[track.index] as number, moved));
  }
}

function movingTracks(actor: Actor): [Thing, Field][] {
  return actor.everything.flatMap((thing) =>
    thing.shape.passing
      .filter(({ followsMax, index }) => followsMax && thing.stored[index] !== undefined)
      .map((track): [Thing, Field] => [thing, track]),
  );
}

/** A sheet whose maximum cannot be worked out still has to load and save, so that someone can mend it. */
function unlessFaulty<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof RuleError || error instanceof FormulaError) return undefined;
    throw error;
  }
}
