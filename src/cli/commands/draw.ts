import { diskReader } from "../../files/disk.ts";
import { choiceNamed } from "../../formula/check/types.ts";
import { recordedDice } from "../../formula/dice/dice.ts";
import { keysOf, sameName, unknown } from "../../formula/suggest.ts";
import { pilesOf } from "../../game/load/play/holding-steps.ts";
import { loadRules } from "../../game/load/read.ts";
import { EntityType } from "../../game/model/sheet/entity-type.ts";
import type { Note } from "../../rules/notes/note.ts";
import { deal } from "../../rules/random/decks.ts";
import { drawFrom, drawnText } from "../../rules/random/tables.ts";
import { RunContext } from "../../rules/run-context.ts";
import { loadActor } from "../../rules/state/load.ts";
import { noteText } from "../../table/log/log-text.ts";
import { Unusable, usable } from "../exit.ts";
import type { Flags } from "../flags.ts";
import { withDice } from "../input/dice.ts";
import { print } from "../output/print.ts";

export function run(path: string, words: string[], flags: Flags & { column?: string }): void {
  const game = usable(loadRules(path, diskReader, flags.option));
  const name = words.join(" ");
  const piles = pilesOf(game.vocabulary);
  const pile = piles.find((it) => sameName(it.key, name));
  if (!pile)
    throw new Unusable(
      piles.length > 0 ? unknown("random table", name, keysOf(piles)) : `${game.name} has no random tables.`,
    );
  const { column } = flags;
  const columns = pile instanceof EntityType ? [] : pile.columns;
  if (column !== undefined && !choiceNamed(columns, column)) throw new Unusable(unknown("column", column, columns));

  const [actor, notes] = [loadActor(game, "", { name: "Someone" }), [] as Note[]];
  const [text, dice] = withDice(flags, (source) => {
    const recorded = recordedDice(source);
    const context = new RunContext(recorded, notes);
    const result =
      pile instanceof EntityType
        ? deal(context, pile, actor, 1)[0]?.name
        : drawnText(drawFrom(context, pile, actor, { column }));
    return [result ?? "", recorded.faces] as const;
  });
  const after = notes.slice(1).map((note) => noteText(note, { "": actor.name }));
  print(flags, { table: pile.key, text, dice }, () => [text, ...after].join("\n"));
}
