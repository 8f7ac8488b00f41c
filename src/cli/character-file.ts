import { readCharacter } from "../character/file.ts";
import type { Game } from "../game/game.ts";
import type { Actor } from "../rules/actor.ts";
import { loadActor } from "../rules/load.ts";
import { diskReader } from "../server/files.ts";
import { usable } from "./exit.ts";
import type { Flags } from "./flags.ts";

/** With `game`, the character plays by those rules. */
export function openCharacter(path: string, flags: Flags, game?: Game, id: string = path): Actor {
  const file = usable(readCharacter(path, diskReader, { game, options: flags.option }));
  return loadActor(file.game, id, file.data);
}
