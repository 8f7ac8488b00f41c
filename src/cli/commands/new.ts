import { randomCharacter } from "../../character/random/random-character.ts";
import { review } from "../../character/review.ts";
import { fileData, writeCharacter } from "../../character/write.ts";
import { diskReader } from "../../files/disk.ts";
import { loadRules } from "../../game/load/read.ts";
import { loadActor } from "../../rules/state/load.ts";
import { Unusable, usable } from "../exit.ts";
import type { Flags } from "../flags.ts";
import { withDice } from "../input/dice.ts";
import { print } from "../output/print.ts";

/** The file names its game as it was given, so a path holds for a file that is saved in this folder. */
export function run(name: string, flags: Flags): void {
  const game = usable(loadRules(name, diskReader, flags.option));
  const data = withDice(flags, (dice) => randomCharacter(game, dice));
  const actor = loadActor(game, "", data);
  const problems = review(actor).problems.map(({ message }) => message);
  if (problems.length > 0) throw new Unusable(["No legal character came of these rules.", ...problems].join("\n"));
  print(flags, fileData(actor, name), () => writeCharacter(actor, name).trimEnd());
}
