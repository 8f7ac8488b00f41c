import { expose } from "comlink";
import { contentProblems, gameWarnings } from "../../../../examples/content.ts";
import { runExamples } from "../../../../examples/run.ts";
import { buildGame } from "../../../../game/load/game.ts";
import { memoryReader } from "../../../../game/load/memory-reader.ts";
import { loadGame, readGame } from "../../../../game/load/read.ts";
import type { Game } from "../../../../game/model/game.ts";
import { rehearse } from "./rehearse.ts";
import type { Job, Verdict } from "./verdict.ts";

/** The game that `load` last read, if it had no problems. */
let loaded: Game | undefined;

const validator = {
  load({ files, main, shelf, served }: Job): Verdict {
    const reader = memoryReader(files, main, shelf);
    const own = loadGame(main, reader);
    const game = !own.ok && served ? buildGame(served) : own;
    loaded = game.ok ? game.value : undefined;
    if (game.ok) return { problems: [], doc: game.value.doc, playable: rehearse(game.value) };
    const read = readGame(main, reader);
    return { problems: game.problems, ...(read.ok && { doc: read.value }), examples: [] };
  },

  playExamples(): Verdict | undefined {
    return (
      loaded && { problems: contentProblems(loaded), warnings: gameWarnings(loaded), examples: runExamples(loaded) }
    );
  },
};

export type Validator = typeof validator;

expose(validator);
