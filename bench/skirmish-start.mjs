// The CPU time that a fresh process takes to give its first results, compiled and interpreted. Loading the game is in neither.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Arena, CompiledArena, gameOf, playBatch } from "./support/lab.mjs";
import { figure, median } from "./support/race.mjs";

const FIGHTS = 1000;
const [id, how] = process.argv.slice(2);

function cpuSince(began) {
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

if (id === undefined) {
  const timeOf = (...args) =>
    JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), ...args], { encoding: "utf8" }));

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
  const game = gameOf(id);
  const began = process.cpuUsage();
  const arena = new (how === "compiled" ? CompiledArena : Arena)(game, game.encounters[0], 1);
  const ready = cpuSince(began);
  playBatch(arena, 1, FIGHTS);
  console.log(JSON.stringify([ready, cpuSince(began)]));
}
