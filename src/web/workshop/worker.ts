import { review } from "../../character/review.ts";
import { surprise } from "../../character/surprise.ts";
import { readyMadeProblems } from "../../examples/ready-made.ts";
import { runExamples } from "../../examples/run.ts";
import { seededDice } from "../../formula/dice.ts";
import { charge, metered } from "../../formula/meter.ts";
import type { DataMap } from "../../game/data.ts";
import { buildGame, type Game } from "../../game/game.ts";
import { loadGame, readGame } from "../../game/read.ts";
import { loadActor } from "../../rules/load.ts";
import { previewCheck } from "../../rules/preview.ts";
import { fieldsOf, reading, safely } from "../sheet/reading.ts";
import { memoryReader } from "./reader.ts";
import type { Job, Playable, Verdict } from "./verdict.ts";

/** Milliseconds. A real game takes a few dozen. */
const SLOW = 750;

addEventListener("message", ({ data: { files, main, shelf, served } }: MessageEvent<Job>) => {
  const reader = memoryReader(files, main, shelf);
  const loaded = loadGame(main, reader);
  const game = !loaded.ok && served ? buildGame(served) : loaded;
  if (game.ok) {
    const { doc } = game.value;
    const verdict: Verdict = { problems: [], doc, playable: rehearse(game.value) };
    postMessage(verdict);
    postMessage({ problems: readyMadeProblems(game.value), examples: runExamples(game.value) } satisfies Verdict);
  } else {
    const read = readGame(main, reader);
    postMessage({ problems: game.problems, ...(read.ok && { doc: read.value }), examples: [] } satisfies Verdict);
  }
});

function rehearse(game: Game): Playable {
  const made = game.characters[0]?.data ?? safely(() => metered(() => surprise(game, seededDice(1))));
  const sample = { name: "Sample", ...made };
  // The first try also pays for warming up, which the page does only once.
  return { doc: game.doc, sample, slow: isSlow(game, sample) && isSlow(game, sample) };
}

/** Does here, and times, what the page will do to show the game. */
function isSlow(game: Game, sample: DataMap): boolean {
  const start = performance.now();
  buildGame(game.doc);
  const withinLimit = safely(() =>
    metered(() => {
      const actor = safely(() => loadActor(game, "", sample));
      if (actor) {
        for (const thing of actor.everything) for (const field of fieldsOf(thing)) reading(thing, field);
        for (const check of game.checks) safely(() => previewCheck({ check, actor, inputs: [] }));
        review(actor);
      }
      // Throws if the limit was passed above, where a rule's faults are let go.
      charge(0);
      return true;
    }),
  );
  return !withinLimit || performance.now() - start > SLOW;
}
