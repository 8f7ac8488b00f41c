import { readCharacter } from "../character/file.ts";
import type { Game } from "../game/game.ts";
import { type Checked, describeProblem } from "../game/problem.ts";
import type { Actor } from "../rules/actor.ts";
import { loadActor } from "../rules/load.ts";
import { diskReader } from "../server/files.ts";
import { Unusable } from "./exit.ts";
import type { Flags } from "./flags.ts";

/** The value, or else the command stops with every problem. */
export function usable<T>(checked: Checked<T>): T {
  if (!checked.ok) throw new Unusable(checked.problems.map(describeProblem).join("\n"));
  return checked.value;
}

/** With `game`, the character plays by those rules. */
export function openCharacter(path: string, flags: Flags, game?: Game, id: string = path): Actor {
  const file = usable(readCharacter(path, diskReader, { game, options: flags.option }));
  return loadActor(file.game, id, file.data);
}
