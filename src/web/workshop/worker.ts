import { review } from "../../character/review.ts";
import { surprise } from "../../character/surprise.ts";
import { readyMadeProblems } from "../../examples/ready-made.ts";
import { runExamples } from "../../examples/run.ts";
import { seededDice } from "../../formula/dice.ts";
import { buildGame, type Game } from "../../game/game.ts";
import { loadGame, readGame } from "../../game/read.ts";
import { loadActor } from "../../rules/load.ts";
import { previewCheck } from "../../rules/preview.ts";
import { safely } from "../sheet/reading.ts";
import { memoryReader } from "./reader.ts";
import type { Job, Playable, Verdict } from "./verdict.ts";

/** Milliseconds. A real game takes a few dozen. */
const SLOW = 500;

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

/** Does here, and times, what the page will do to show the game. */
function rehearse(game: Game): Playable {
  const made = game.characters[0]?.data ?? safely(() => surprise(game, seededDice(1)));
  const sample = { name: "Sample", ...made };
  const start = performance.now();
  buildGame(game.doc);
  safely(() => {
    const actor = loadActor(game, "", sample);
    review(actor);
    for (const check of game.checks) safely(() => previewCheck({ check, actor, inputs: [] }));
  });
  return { doc: game.doc, sample, slow: performance.now() - start > SLOW };
}
