import type { DataMap } from "../../game/document/data.ts";
import type { Game } from "../../game/model/game.ts";
import { loadActor } from "../state/load.ts";
import { saveActor } from "../state/save.ts";

/** A creature from a name and the numbers that `roles.improvise` asks for, in that order. */
export function improvise(game: Game, name: string, numbers: readonly (number | undefined)[]): DataMap {
  const actor = loadActor(game, "", { name, creature: true });
  game.roles.improvise.forEach(({ sets, default: preset }, i) => {
    for (const { field, entry } of sets) {
      const things = actor.all(field.entityType).filter((instance) => entry === undefined || instance.name === entry);
      for (const instance of things) instance.set(field, numbers[i] ?? preset);
    }
  });
  return saveActor(actor);
}
