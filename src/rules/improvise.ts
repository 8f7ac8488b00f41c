import type { DataMap } from "../game/data.ts";
import type { Game } from "../game/game.ts";
import { loadActor } from "./load.ts";
import { saveActor } from "./save.ts";

/** A creature from a name and the numbers that `roles.improvise` asks for, in that order. */
export function improvise(game: Game, name: string, numbers: readonly (number | undefined)[]): DataMap {
  const actor = loadActor(game, "", { name, creature: true });
  game.roles.improvise.forEach(({ sets, default: preset }, i) => {
    for (const { field, entry } of sets) {
      const things = actor.all(field.shape).filter((thing) => entry === undefined || thing.name === entry);
      for (const thing of things) thing.set(field, numbers[i] ?? preset);
    }
  });
  return saveActor(actor);
}
