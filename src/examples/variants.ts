import { nameKey } from "../formula/suggest.ts";
import type { DocCursor } from "../game/document/doc-cursor.ts";
import { withoutKeys } from "../game/document/merge.ts";
import { buildGame } from "../game/load/game.ts";
import type { Game } from "../game/model/game.ts";

/** Each setting means building the game again. */
const MOST_SETTINGS = 200;

/** A game under each setting of its options that the examples ask for, each built once. */
export class Variants {
  private readonly built = new Map<string, Game>();

  constructor(private readonly game: Game) {
    if (game.options.every((option) => option.value === option.default)) this.built.set("[]", game);
  }

  /** A later section's options replace an earlier one's. */
  with(...sections: readonly DocCursor[]): Game | undefined {
    const { doc, options } = this.game;
    const given = sections.flatMap((section) => section.pairs());
    if (given.filter((cursor) => !cursor.keyPart().pick(options, "option")).length > 0) return undefined;
    const values = new Map(given.map((cursor) => [nameKey(cursor.key), cursor.text() ?? ""]));
    const key = JSON.stringify([...values].sort());
    const known = this.built.get(key);
    if (known) return known;
    if (this.built.size >= MOST_SETTINGS) {
      return sections
        .at(-1)
        ?.failKey(`a game's examples are limited to ${MOST_SETTINGS} different settings of options`);
    }
    const result = buildGame(withoutKeys(doc, ["characters", "creatures", "encounters"]), Object.fromEntries(values));
    const game = sections[0]?.problems.take(result, given.at(-1)?.doc?.at);
    if (game) this.built.set(key, game);
    return game;
  }
}
