// The playtest report on the two large games, by the clock: its exact findings, and the whole of it on two threads.
import { execFileSync } from "node:child_process";
import { cli } from "../scripts/launch.mjs";

const EXACT = ["impossible", "unreachable", "gap", "order", "unused", "dominated"].flatMap((kind) => ["--only", kind]);
const reportPeak = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

function timed(...args) {
  const began = performance.now();
  const output = execFileSync(process.execPath, ["--import", reportPeak, cli, ...args], { encoding: "utf8" });
  return { seconds: (performance.now() - began) / 1000, megabytes: output.trim().split("\n").at(-1) / 1024 };
}

function median(rounds, ...args) {
  const runs = Array.from({ length: rounds }, () => timed(...args));
  const middle = (key) => runs.map((run) => run[key]).sort((a, b) => a - b)[rounds >> 1];
  return { seconds: middle("seconds"), megabytes: middle("megabytes") };
}

const against = (value, limit, unit) =>
  `${value.toFixed(unit === "s" ? 1 : 0)} ${unit} (${value <= limit ? "within" : "OVER"} ${limit})`;

for (const game of ["death-and-dinosaurs", "alea-iacta-est"]) {
  const baseline = median(5, "new", game, "--seed", "1");
  const exact = median(5, "report", game, "--json", ...EXACT);
  const whole = median(3, "report", game, "--json", "--seed", "1", "--threads", "2");
  const ratio = ({ seconds }) => `${(seconds / baseline.seconds).toFixed(1)} times the baseline`;
  console.log(`${game}: the baseline, which starts up and makes one character, takes ${baseline.seconds.toFixed(2)} s`);
  console.log(`  Exact findings: ${against(exact.seconds, 2, "s")}, ${ratio(exact)}`);
  console.log(
    `  Whole report: ${against(whole.seconds, 60, "s")}, ${ratio(whole)}, ${against(whole.megabytes, 500, "MB")}`,
  );
}
