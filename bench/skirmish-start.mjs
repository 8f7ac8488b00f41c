// How long a fresh process takes to give its first results, compiled and interpreted. Loading the game is in neither.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { dist } from "../scripts/launch.mjs";
import { figure } from "./support/race.mjs";

const FIGHTS = 1000;
const [id, how] = process.argv.slice(2);

if (id === undefined) {
  const timeOf = (...args) =>
    JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), ...args], { encoding: "utf8" }));
  const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
  for (const game of ["death-and-dinosaurs", "alea-iacta-est"]) {
    const rounds = Array.from({ length: 3 }, () => [...timeOf(game, "compiled"), ...timeOf(game, "interpreted")]);
    const [compiling, ours, , theirs] = rounds[0].map((_, column) =>
      figure(median(rounds.map((round) => round[column]))),
    );
    console.log(
      `${game}: compiled in ${compiling} ms; ${figure(FIGHTS)} fights by ${ours} ms, beside the interpreter's ${theirs}`,
    );
  }
} else {
  const built = (path) => import(pathToFileURL(join(dist, path)));
  const { diskReader } = await built("files/disk.js");
  const { loadGame } = await built("game/load/read.js");
  const { Arena } = await built("lab/run/arena.js");
  const { CompiledArena } = await built("lab/run/compiled-arena.js");
  const { playBatch } = await built("lab/run/recorder.js");
  const game = loadGame(id, diskReader, {}).value;
  const began = performance.now();
  const arena = new (how === "compiled" ? CompiledArena : Arena)(game, game.encounters[0], 1);
  const ready = performance.now() - began;
  playBatch(arena, 1, FIGHTS);
  console.log(JSON.stringify([ready, performance.now() - began]));
}
