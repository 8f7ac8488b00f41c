// The lab's time for each fight, on one thread, beside a hand-written loop that can play only test/fixtures/skirmish.yaml,
// and beside the interpreter. The lab's time includes everything that `sim` counts.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/shell.mjs";
import { Arena, CompiledArena, fileOf, gameOf, loop, runner, timesOf } from "./support/lab.mjs";
import { figure, verdict } from "./support/race.mjs";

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
  const game = gameOf(name.endsWith(".yaml") ? join(recipes, name) : name);
  const [encounter] = game.encounters;
  const runners = [runner(new CompiledArena(game, encounter, 1), 100), runner(new Arena(game, encounter, 1), 10)];
  const [ours, theirs] = timesOf(runners, { rounds: 3, least: 100 });
  console.log(`${name}: ${figure(ours)} µs a fight, beside ${figure(theirs)}: ${verdict(theirs / ours, 6)}`);
}
