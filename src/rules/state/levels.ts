// When a track's maximum moves, the track moves with it, and so keeps what it has lost. Stored data holds plain levels.

import { FormulaError } from "../../formula/error.ts";
import { add } from "../../formula/run/arithmetic.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { RuleError } from "../errors.ts";
import type { Actor } from "./actor.ts";
import type { Instance } from "./instance.ts";

/** Notes the full level behind each stored one, for an actor that has just been loaded. */
export function measureLevels(actor: Actor): void {
  for (const [instance, track] of movingTracks(actor)) {
    const full = unlessFaulty(() => instance.fullLevel(track));
    if (full === undefined) continue;
    instance.fullLevels ??= [];
    instance.fullLevels[track.index] = full;
  }
}

export function savedLevel(instance: Instance, track: Field): number | undefined {
  return unlessFaulty(() => instance.storedLevel(track)) ?? (instance.stored[track.index] as number | undefined);
}

/**
 * For a sheet that was changed as data and loaded afresh: moves each level that the change left alone as far as its
 * maximum has moved. The sheet as it was is loaded only if there is such a level.
 */
export function carryLosses(loadBefore: () => Actor, after: Actor): void {
  const tracks = movingTracks(after);
  const before = tracks.length > 0 ? unlessFaulty(loadBefore) : undefined;
  const earlier = new Map(before?.everything.map((instance) => [instance.path, instance]));
  for (const [instance, track] of tracks) {
    const old = earlier.get(instance.path);
    const isSame = old?.entityType === instance.entityType && (instance === after || old.name === instance.name);
    if (!isSame || savedLevel(old, track) !== savedLevel(instance, track)) continue;
    const moved = unlessFaulty(() => add(instance.fullLevel(track), 0 - old.fullLevel(track)));
    if (moved) instance.store(track, add(instance.stored[track.index] as number, moved));
  }
}

function movingTracks(actor: Actor): [Instance, Field][] {
  return actor.everything.flatMap((instance) =>
    instance.entityType.passing
      .filter(({ followsMax, index }) => followsMax && instance.stored[index] !== undefined)
      .map((track): [Instance, Field] => [instance, track]),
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
