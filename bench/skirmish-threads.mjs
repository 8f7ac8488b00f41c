// `sim` on one thread and on two, by the clock, and its memory at two sizes of run.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cli, dist } from "../scripts/launch.mjs";
import { root } from "../scripts/shell.mjs";
import { figure, verdict } from "./support/race.mjs";

const built = (path) => import(pathToFileURL(join(dist, path)));
const { startWorkers } = await built("cli/worker-pool.js");
const { readTrial } = await built("cli/input/trial.js");
const { simulate } = await built("lab/run/simulate.js");

const FIGHTS = 500_000;
const ROUNDS = 3;
const file = join(root, "test", "fixtures", "skirmish.yaml");
const { trial } = readTrial(file, {});

async function rate(crew) {
  const began = performance.now();
  await simulate([trial], { fights: FIGHTS, seed: 1 }, crew);
  return FIGHTS / ((performance.now() - began) / 1000);
}

// The first round starts the threads and warms them up, and does not count.
const crews = [await startWorkers(1), await startWorkers(2)];
const rates = crews.map(() => []);
for (let round = 0; round <= ROUNDS; round++) {
  for (const [index, crew] of crews.entries()) rates[index].push(await rate(crew));
}
await Promise.all(crews.map((crew) => crew.dismiss()));
const [one, two] = rates.map((list) => list.slice(1).toSorted((a, b) => a - b)[ROUNDS >> 1]);
console.log(`Fights a second: ${figure(one)} on one thread, ${figure(two)} on two; ${verdict(two / one, 1.7)}`);

const reportPeak = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
const peaks = [10_000, 10_000_000].map((fights) => {
  const args = ["--import", reportPeak, cli, "sim", file, "--json", "--threads", "1", "--fights", String(fights)];
  const kilobytes = execFileSync(process.execPath, args, { encoding: "utf8" }).trim().split("\n").at(-1);
  return `${figure(kilobytes / 1024)} MB for ${figure(fights)} fights`;
});
console.log(`Peak memory: ${peaks.join(", ")}`);
