import { readCharacter } from "../../character/file.ts";
import { diskReader } from "../../files/disk.ts";
import type { Game } from "../../game/model/game.ts";
import type { Actor } from "../../rules/state/actor.ts";
import { loadActor } from "../../rules/state/load.ts";
import { usable } from "../exit.ts";
import type { Flags } from "../flags.ts";

/** With `game`, the character plays by those rules. */
export function openCharacter(path: string, flags: Flags, game?: Game, id: string = path): Actor {
  const file = usable(readCharacter(path, diskReader, { game, options: flags.option }));
  return loadActor(file.game, id, file.data);
}
