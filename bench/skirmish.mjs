// The lab's time for each fight, on one thread, beside a hand-written loop that can play only test/fixtures/skirmish.yaml,
// and beside the interpreter. The lab's time includes everything that `sim` counts.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist } from "../scripts/launch.mjs";
import { root } from "../scripts/shell.mjs";
import { figure, race, verdict } from "./support/race.mjs";
import { redWinsOf } from "./support/skirmish-loop.mjs";

const built = (path) => import(pathToFileURL(join(dist, path)));
const { readEncounterFile } = await built("cli/input/encounter-file.js");
const { diskReader } = await built("files/disk.js");
const { loadGame } = await built("game/load/read.js");
const { Arena } = await built("lab/run/arena.js");
const { CompiledArena } = await built("lab/run/compiled-arena.js");
const { playBatch } = await built("lab/run/recorder.js");

const fileOf = (...path) => readEncounterFile(join(root, ...path)).value;

/** Plays one more batch at each call. */
function runner(arena, size) {
  let played = 0;
  const run = () => {
    playBatch(arena, played + 1, played + size);
    played += size;
  };
  return Object.assign(run, { size });
}

const loop = Object.assign(() => redWinsOf(200), { size: 200 });

/** The median microseconds of CPU for one fight of each. */
function timesOf(runners, settings) {
  return race(runners, settings).map((time, index) => (time * 1000) / runners[index].size);
}

const within = (ratio, target) => `${figure(ratio)}× (${ratio <= target ? "meets" : "MISSES"} ${target}×)`;

for (const [name, target] of [
  ["skirmish", 3],
  ["gunfight", 12],
]) {
  const { game, encounter } = fileOf("test", "fixtures", `${name}.yaml`);
  const [theirs, ours] = timesOf([loop, runner(new CompiledArena(game, encounter, 1), 200)], { rounds: 7, least: 200 });
  console.log(
    `The ${name}: ${figure(ours)} µs a fight, beside the loop's ${figure(theirs)}: ${within(ours / theirs, target)}`,
  );
}

console.log("\nTimes as fast as the interpreter");
const recipes = join(root, "test", "fixtures", "fights");
for (const name of ["death-and-dinosaurs", "alea-iacta-est", "barrow-road", "lamplighters", ...readdirSync(recipes)]) {
  const game = loadGame(name.endsWith(".yaml") ? join(recipes, name) : name, diskReader, {}).value;
  const [encounter] = game.encounters;
  const runners = [runner(new CompiledArena(game, encounter, 1), 100), runner(new Arena(game, encounter, 1), 10)];
  const [ours, theirs] = timesOf(runners, { rounds: 3, least: 100 });
  console.log(`${name}: ${figure(ours)} µs a fight, beside ${figure(theirs)}: ${verdict(theirs / ours, 6)}`);
}

console.log("\nThe ready-made party against itself, with everyone smart");
for (const id of ["death-and-dinosaurs", "alea-iacta-est"]) {
  const { game, encounter } = fileOf("docs", "lab", `mirror-${id}.yaml`);
  const smart = ({ members, name }) => ({ name, members: members.map((member) => ({ ...member, tactics: "smart" })) });
  const mirror = { ...encounter, sides: encounter.sides.map(smart) };
  const runners = [runner(new CompiledArena(game, mirror, 1), 5), runner(new Arena(game, mirror, 1), 1), loop];
  const [ours, theirs, plain] = timesOf(runners, { rounds: 5, least: 500 });
  const beside = `${figure(theirs / ours)}× as fast as the interpreter, and ${figure(ours / plain)} times the loop`;
  console.log(`${id}: ${figure(ours / 1000)} ms a fight, which is ${beside}`);
}
