// The lab's time for each fight of test/fixtures/skirmish.yaml, beside a hand-written loop that knows no other fight.
// The lab's time includes everything that `sim` counts: rounds, harm, flags and the fights worth reading.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist } from "../scripts/launch.mjs";
import { root } from "../scripts/shell.mjs";
import { figure, race } from "./support/race.mjs";
import { redWinsOf } from "./support/skirmish-loop.mjs";

const built = (path) => import(pathToFileURL(join(dist, path)));
const { readEncounterFile } = await built("cli/input/encounter-file.js");
const { Arena } = await built("lab/run/arena.js");
const { playBatch } = await built("lab/run/recorder.js");

const BATCH = 500;
const TARGET = 10;

/** Plays one more batch at each call, and keeps the first side's wins. */
function runner(winsOf) {
  const run = () => {
    run.wins += winsOf(run.fights);
    run.fights += BATCH;
  };
  return Object.assign(run, { wins: 0, fights: 0 });
}

function lab(file) {
  const { game, encounter } = readEncounterFile(join(root, "test", "fixtures", file)).value;
  const arena = new Arena(game, encounter, 1);
  return runner((played) => playBatch(arena, played + 1, played + BATCH).sides[0].wins);
}

function report(runners, warmUp) {
  for (const run of Object.values(runners)) while (run.fights < warmUp) run();
  const times = race(Object.values(runners), { rounds: 7, least: 200 }).map((time) => (time * 1000) / BATCH);
  for (const [index, [name, { wins, fights }]] of Object.entries(runners).entries()) {
    const speed = `${figure(times[index])} µs a fight, ${figure(1e6 / times[index])} a second`;
    console.log(`${name}: ${speed}; the first side wins ${(wins / fights).toFixed(4)} of ${figure(fights)}`);
  }
  return times;
}

// Many small closures take longer than one loop to be compiled at their best.
const [loop, ours] = report({ "Hand-written loop": runner(() => redWinsOf(BATCH)), Lab: lab("skirmish.yaml") }, 50_000);
const ratio = ours / loop;
console.log(`The lab takes ${figure(ratio)}× the loop's time (${ratio <= TARGET ? "meets" : "MISSES"} ${TARGET}×)`);

report({ "Alea Iacta Est gunfight, four against four": lab("gunfight.yaml") }, 5000);
