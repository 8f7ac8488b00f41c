// When a track's maximum moves, the track moves with it, and so keeps what it has lost. Stored data holds plain levels.
import { add } from "../formula/arithmetic.ts";
import { FormulaError } from "../formula/error.ts";
import type { Field } from "../game/field.ts";
import type { Actor } from "./actor.ts";
import { RuleError } from "./errors.ts";
import type { Thing } from "./thing.ts";

/** Notes the full level behind each stored one, for an actor that has just been loaded. */
export function measureLevels(actor: Actor): void {
  for (const [thing, track] of movingTracks(actor)) measure(thing, track);
}

/** A level that is stated above the maximum counts as the maximum. */
function measure(thing: Thing, track: Field): void {
  const excess = (): number => (thing.stored[track.index] as number) - thing.number(track.max as Field);
  const full = unlessFaulty(() => add(thing.fullLevel(track), Math.max(0, excess())));
  if (full === undefined) return;
  thing.fullLevels ??= [];
  thing.fullLevels[track.index] = full;
}

export function savedLevel(thing: Thing, track: Field): number | undefined {
  return unlessFaulty(() => thing.storedLevel(track)) ?? (thing.stored[track.index] as number | undefined);
}

/**
 * For a sheet that was changed as data: moves each level that the change left alone as far as its maximum has moved.
 * Gives whether any did.
 */
export function carryLosses(before: Actor, after: Actor): boolean {
  const earlier = new Map(before.everything.map((thing) => [thing.path, thing]));
  const { clock } = after;
  for (const [thing, track] of movingTracks(after)) {
    const old = earlier.get(thing.path);
    const level = thing.stored[track.index] as number;
    const isSame = old?.shape === thing.shape && (thing === after || old.name === thing.name);
    if (!isSame || savedLevel(old, track) !== level) continue;
    const moved = unlessFaulty(() => add(thing.fullLevel(track), 0 - old.fullLevel(track)));
    if (!moved) continue;
    thing.store(track, add(level, moved));
    measure(thing, track);
  }
  return after.clock !== clock;
}

function movingTracks(actor: Actor): [Thing, Field][] {
  return actor.everything.flatMap((thing) =>
    thing.shape.passing
      .filter(({ followsMax, index }) => followsMax && thing.stored[index] !== undefined)
      .map((track): [Thing, Field] => [thing, track]),
  );
}

/** A sheet whose maximum cannot be worked out still has to load and save, so that someone can mend it. */
function unlessFaulty(work: () => number | undefined): number | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof RuleError || error instanceof FormulaError) return undefined;
    throw error;
  }
}
