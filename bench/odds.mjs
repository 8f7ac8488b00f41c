// Exact odds, from the text to the finished distribution, beside Icepool and @yipe/dice. No result is cached.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { builderPMFCache, d10, d20, roll } from "@yipe/dice/builder";
import { dist } from "../scripts/launch.mjs";
import { root } from "../scripts/shell.mjs";
import { figure, race, verdict } from "./support/race.mjs";

const { odds } = await import(pathToFileURL(join(dist, "index.js")));

// Icepool stops after 9 explosions, or after 4 where more could not matter, so it has less to do than we have.
// @yipe/dice is timed through its builder, since its parser does not read these keeps.
const TARGET = 100;
const cases = [
  { formula: "100d6", icepool: "100 @ d(6)", yipe: () => roll(100, 6) },
  { formula: "50d20kh10", icepool: "d(20).highest(50, 10)", yipe: () => d20.keepHighest(50, 10) },
  { formula: "100d10kh50", icepool: "d(10).highest(100, 50)", yipe: () => d10.keepHighest(100, 50) },
  {
    formula: "10d10!!kh5",

    icepool: "d(10).explode().highest(10, 5)",
    yipe: () => d10.explode(9).keepHighest(10, 5),
  },
  { formula: "30d12kh20", icepool: "d(12).highest(30, 20)" },
  { formula: "20d6!!kh10", icepool: "d(6).explode().highest(20, 10)" },
  { formula: "10d10!kh5", icepool: "d(10).explode_to_pool(10, depth=4).highest(5).sum()" },
  { formula: "30d10!>=10>=8", icepool: "30 @ Die([0] * 7 + [1, 1, 1 + Again], again_depth=9)" },
  { formula: "1000d6", icepool: "1000 @ d(6)", yipe: () => roll(1000, 6) },
  { formula: "100d100", icepool: "100 @ d(100)", yipe: () => roll(100, 100) },
];

const python = ["python3", "python"].find((name) => spawnSync(name, ["-c", "import icepool"]).status === 0);

function icepoolResult(expression) {
  const script = join(root, "bench", "support", "icepool_times.py");
  const { status, stdout, stderr } = spawnSync(python, [script, expression], { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

function yipeResult(builder) {
  // The builder has its own copy of the PMF class, whose cache can be reached only through an instance.
  const { constructor: PMF } = roll(1, 6).toPMF();
  const solve = () => {
    PMF.clearCache();
    builderPMFCache.clear();
    return builder().toPMF();
  };
  return { mean: solve().mean(), time: race([solve], { rounds: 3 })[0] };
}

function compared(peer, ours, target) {
  const agrees = Math.abs(peer.mean - ours.mean) < 1e-7 * ours.mean;
  if (!agrees) return `disagrees (mean ${peer.mean.toFixed(4)}, not ${ours.mean.toFixed(4)})`;
  return `${figure(peer.time)} ms, ${verdict(peer.time / ours.time, target)}`;
}

console.log(
  python
    ? "Icepool returns exact fractions and Rulewright returns doubles, so Icepool's answer holds more."
    : "Python cannot import Icepool, so it is left out. To include it: pip install icepool",
);
for (const { formula, icepool, yipe } of cases) {
  const ours = { mean: odds(formula).mean, time: race([() => odds(formula)])[0] };
  const line = [`${formula}: ${figure(ours.time)} ms`];
  if (python) {
    const result = icepoolResult(icepool);
    line.push(`Icepool ${result.version} ${compared(result, ours, TARGET)}`);
  }
  line.push(`@yipe/dice ${yipe ? compared(yipeResult(yipe), ours, 1) : "is not asked"}`);
  console.log(line.join("; "));
}

// No peer is timed on these, which have a limit on time instead.
const names = [..."abcefg"];
const named = `${names.map((name) => `let ${name} = d6 in`).join(" ")} ({${names}}>=6) + ({${names}}<=1)`;
for (const formula of ["10000d100", "100d100kh50", "1000d6dl1", "(100d6)d6", named]) {
  const [time] = race([() => odds(formula)], { rounds: 3 });
  console.log(`${formula}: ${figure(time)} ms (${time <= 2000 ? "meets" : "MISSES"} 2,000 ms)`);
}
