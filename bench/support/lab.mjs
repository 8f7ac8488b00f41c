// What the lab's benchmarks share.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist } from "../../scripts/launch.mjs";
import { root } from "../../scripts/shell.mjs";
import { race } from "./race.mjs";
import { redWinsOf } from "./skirmish-loop.mjs";

const built = (path) => import(pathToFileURL(join(dist, path)));
const { readEncounterFile } = await built("cli/input/encounter-file.js");
const { diskReader } = await built("files/disk.js");
const { loadGame } = await built("game/load/read.js");
export const { Arena } = await built("lab/run/arena.js");
export const { CompiledArena } = await built("lab/run/compiled-arena.js");
export const { playBatch } = await built("lab/run/recorder.js");

export const fileOf = (...path) => readEncounterFile(join(root, ...path)).value;

/** Plays one more batch at each call. */
export function runner(arena, size) {
  let played = 0;
  const run = () => {
    playBatch(arena, played + 1, played + size);
    played += size;
  };
  return Object.assign(run, { size });
}

export const loop = Object.assign(() => redWinsOf(200), { size: 200 });

/** The median microseconds of CPU for one fight of each. */
export function timesOf(runners, settings) {
  return race(runners, settings).map((time, index) => (time * 1000) / runners[index].size);
}

export const gameOf = (name) => loadGame(name, diskReader, {}).value;
