import { contentProblems, gameWarnings } from "../../../../examples/content.ts";
import { runExamples } from "../../../../examples/run.ts";
import { buildGame } from "../../../../game/load/game.ts";
import { loadGame, readGame } from "../../../../game/load/read.ts";
import { memoryReader } from "../drafts/reader.ts";
import { rehearse } from "./rehearse.ts";
import type { Job, Verdict } from "./verdict.ts";

addEventListener("message", ({ data: { files, main, shelf, served } }: MessageEvent<Job>) => {
  const reader = memoryReader(files, main, shelf);
  const loaded = loadGame(main, reader);
  const game = !loaded.ok && served ? buildGame(served) : loaded;
  if (game.ok) {
    const { doc } = game.value;
    const verdict: Verdict = { problems: [], doc, playable: rehearse(game.value) };
    postMessage(verdict);
    const [problems, warnings] = [contentProblems(game.value), gameWarnings(game.value)];
    postMessage({ problems, warnings, examples: runExamples(game.value) } satisfies Verdict);
  } else {
    const read = readGame(main, reader);
    postMessage({ problems: game.problems, ...(read.ok && { doc: read.value }), examples: [] } satisfies Verdict);
  }
});
